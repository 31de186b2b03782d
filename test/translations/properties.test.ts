import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestPairs } from '../../src/engine/translations/best-pairs';
import { SEEDED } from '../support/prose';
import { code, differencesOf, page, table } from './pages';

const RUNS = { ...SEEDED, numRuns: 150 };

const ENGLISH = { code: 'en', topic: 'Topic', header: 'Name | Default', says: '`NAME` keeps at most COUNT jars.' };
const LANGUAGES = [
  { code: 'zh', topic: '主题', header: '名称 | 默认值', says: '`NAME` 最多保存 COUNT 个罐子。' },
  { code: 'de', topic: 'Thema', header: 'Name | Vorgabe', says: '`NAME` behält höchstens COUNT Gläser.' },
  { code: 'fr', topic: 'Sujet', header: 'Nom | Défaut', says: '`NAME` garde au plus COUNT pots.' },
  { code: 'ru', topic: 'Тема', header: 'Имя | Значение', says: '`NAME` хранит не более COUNT банок.' },
  { code: 'ja', topic: '話題', header: '名前 | 既定値', says: '`NAME` は最大 COUNT 個の瓶を保持します。' },
];
const KINDS = ['paragraphs', 'list', 'table', 'code'] as const;

interface Setting {
  name: string;
  count: number;
}
interface Topic {
  kind: (typeof KINDS)[number];
  settings: Setting[];
}

const letterOf = (index: number) => String.fromCharCode('a'.charCodeAt(0) + index);
const counts = fc.array(fc.integer({ min: 2, max: 50_000 }), { minLength: 2, maxLength: 5 });
const outlines = fc
  .array(fc.record({ kind: fc.constantFrom(...KINDS), counts }), { minLength: 2, maxLength: 7 })
  .map((topics) =>
    topics.map(({ kind, counts }, t): Topic => {
      return { kind, settings: counts.map((count, s) => ({ name: `shelf_${letterOf(t)}${letterOf(s)}`, count })) };
    }),
  );
const cases = fc.record({ topics: outlines, language: fc.constantFrom(...LANGUAGES), pick: fc.nat(), other: fc.nat() });

function sentenceOf({ name, count }: Setting, language: typeof ENGLISH) {
  return language.says.replace('NAME', name).replace('COUNT', count.toLocaleString(language.code));
}

function bodyOf({ kind, settings }: Topic, language: typeof ENGLISH) {
  const sentences = settings.map((setting) => sentenceOf(setting, language));
  if (kind === 'paragraphs') return sentences.join('\n\n');
  if (kind === 'list') return sentences.map((sentence) => `- ${sentence}`).join('\n');
  if (kind === 'table') return table(language.header, ...settings.map(({ name, count }) => `${name} | ${count}`));
  return code(...settings.map(({ name, count }) => `${name}: ${count} # ${language.topic}`));
}

function written(topics: Topic[], language = ENGLISH) {
  const headingOf = (index: number) => (language === ENGLISH ? `Topic ${letterOf(index)}` : language.topic);
  return page('# Larder', ...topics.flatMap((topic, i) => [`## ${headingOf(i)}`, bodyOf(topic, language)]));
}

it('finds nothing in a faithful translation', () => {
  const property = fc.property(cases, ({ topics, language }) => {
    expect(differencesOf(written(topics), written(topics, language))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

it('reports exactly the section that was removed', () => {
  const property = fc.property(cases, ({ topics, language, pick }) => {
    const removed = pick % topics.length;
    const translation = written(topics.toSpliced(removed, 1), language);
    expect(differencesOf(written(topics), translation)).toEqual([`section: Topic ${letterOf(removed)}`]);
  });
  fc.assert(property, RUNS);
});

it.each(['table', 'list'] as const)('reports exactly the entry that was removed from a %s', (kind) => {
  const property = fc.property(cases, ({ topics, language, pick, other }) => {
    const at = pick % topics.length;
    const { settings } = topics[at];
    const removed = settings[other % settings.length];
    const source = written(topics.with(at, { kind, settings }));
    const translation = written(
      topics.with(at, { kind, settings: settings.filter((each) => each !== removed) }),
      language,
    );
    const expected = kind === 'table' ? `row: ${removed.name}` : `item: ${sentenceOf(removed, ENGLISH)}`;
    expect(differencesOf(source, translation)).toEqual([expected]);
  });
  fc.assert(property, RUNS);
});

it('reports exactly the value that was changed', () => {
  const property = fc.property(cases, ({ topics, language, pick, other }) => {
    const at = pick % topics.length;
    const { kind, settings } = topics[at];
    const changed = other % settings.length;
    const withCount = (count: number) =>
      topics.with(at, { kind, settings: settings.with(changed, { ...settings[changed], count }) });
    expect(differencesOf(written(withCount(731)), written(withCount(519), language))).toEqual(['731 ≠ 519']);
  });
  fc.assert(property, RUNS);
});

it('pairs two sequences for the highest sum that trying every way gives', () => {
  const scoreRows = fc.array(fc.array(fc.integer({ min: -3, max: 9 }), { minLength: 5, maxLength: 5 }), {
    maxLength: 6,
  });
  const property = fc.property(scoreRows, (scores) => {
    const best = (a: number, b: number): number => {
      if (a === scores.length || b === 5) return 0;
      return Math.max(best(a + 1, b), best(a, b + 1), scores[a][b] + best(a + 1, b + 1));
    };
    const pairs = [...bestPairs(scores.length, 5, (a, b) => scores[a][b])];
    expect(pairs.reduce((sum, [a, b]) => sum + scores[a][b], 0)).toBe(best(0, 0));
  });
  fc.assert(property, RUNS);
});

it('pairs long sequences across a gap that is wider than its band', () => {
  const pairs = bestPairs(500, 300, (a, b) => Number(a === (b < 100 ? b : b + 200)));
  expect([pairs.size, pairs.get(99), pairs.get(300)]).toEqual([300, 99, 100]);
});
