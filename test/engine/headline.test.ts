import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { finish } from '../../src/engine/math/steps';
import { normalise } from '../../src/engine/math/vectors';
import { embeddedTextOf } from '../../src/engine/meaning/embedded-text';
import { sentencesIn } from '../../src/engine/meaning/sentences';
import { compareTexts } from '../../src/engine/scoring/compare-texts';
import { REASONS } from '../../src/engine/scoring/comparison';
import { MODEL_METRIC } from '../../src/engine/scoring/metric-names';
import { Rarity } from '../../src/engine/scoring/rarity';
import { Vocabulary } from '../../src/engine/semantic/vocabulary';
import { icuSegmenter } from '../../src/engine/tokenizers/segmenter';
import { SEEDED } from '../support/prose';
import { KEYS, P, QUOTA_ZH, Z } from '../support/samples';

const vocabulary = new Vocabulary(icuSegmenter());
const context = { settings: DEFAULT_MATCH_SETTINGS, vocabulary, rarity: finish(Rarity.count([], vocabulary)) };

const compare = (a: string, b: string, more = {}) => compareTexts({ a, b }, { ...context, ...more });

/** Vectors by which every sentence of A has this cosine with every sentence of B. */
function embeddedAt(a: string, b: string, cosine: number) {
  const embed = (text: string, ...values: number[]) =>
    embeddedTextOf(sentencesIn(text).map((each) => ({ ...each, vector: normalise(Float32Array.from(values)) })));
  return { a: embed(a, 1, 0), b: embed(b, cosine, Math.sqrt(1 - cosine ** 2)) };
}

const compareAt = (a: string, b: string, cosine: number, more = {}) =>
  compare(a, b, { embedded: embeddedAt(a, b, cosine), ...more });

/** A classifier that gives every pair the same score. */
const constantScorer = (bias: number, signal = 'length') => ({
  version: 1,
  method: 'logistic',
  signals: [signal],
  weights: [0],
  bias,
});

describe('for any two texts, with or without the model, and with any classifier', () => {
  /** As docs/comparing.md lists them, in hundredths. */
  const SCORES = {
    identical: [100, 100],
    edited: [50, 100],
    contained: [50, 100],
    reworded: [50, 100],
    translated: [50, 100],
    'same meaning': [60, 100],
    'similar words': [60, 100],
    'partly alike': [40, 59],
    'changed copy': [0, 49],
    'passage only': [0, 49],
    'loosely reworded': [0, 49],
    'loosely translated': [0, 49],
    'other roles': [0, 49],
    different: [0, 39],
  };
  const HEADLINES = {
    identical: ['identical'],
    edited: ['edited', 'changed copy', 'other roles', 'too short'],
    contained: ['contained', 'passage only', 'other roles', 'too short'],
    reworded: ['reworded', 'loosely reworded', 'other roles', 'too short'],
    translated: ['translated', 'loosely translated', 'other roles', 'too short'],
  };
  const pieces = fc.constantFrom(P, KEYS, Z, QUOTA_ZH, 'Dogs chase cats.', 'Cats chase dogs.', '猫', 'not', '30 days');
  const texts = fc.array(pieces, { minLength: 1, maxLength: 3 }).map((list) => list.join(' '));
  const cases = fc.record({
    a: texts,
    b: texts,
    sameFile: fc.boolean(),
    cosine: fc.constantFrom(null, null, -0.2, 0.1, 0.4, 0.55, 0.62, 0.68, 0.72, 0.74, 0.85, 1),
    bias: fc.option(
      fc.integer({ min: -150, max: 150 }).map((hundredths) => hundredths / 100),
      { freq: 2 },
    ),
    reported: fc.constantFrom(undefined, undefined, undefined, 'reworded', 'translated'),
  });
  const comparisons = fc.sample(cases, { ...SEEDED, numRuns: 600 }).map(({ a, b, sameFile, cosine, bias, reported }) =>
    compareTexts(
      { a, b, sameFile, reported: reported && { kind: reported, similarity: 0.8 } },
      {
        ...context,
        embedded: cosine === null ? REASONS.noModel : embeddedAt(a, b, cosine),
        scorer: bias === null ? undefined : constantScorer(bias),
      },
    ),
  );

  it('the printed score is in the range of the headline', () => {
    for (const { headline, score } of comparisons.filter(({ notice }) => notice !== 'too short')) {
      const printed = Number(score.toFixed(2).replace('.', ''));
      expect(printed, headline).toBeGreaterThanOrEqual(SCORES[headline][0]);
      expect(printed, headline).toBeLessThanOrEqual(SCORES[headline][1]);
    }
  });

  it('the headline names the match that the verdict does', () => {
    for (const { headline, verdict } of comparisons.filter(({ verdict }) => verdict !== 'different')) {
      expect(HEADLINES[verdict]).toContain(headline);
    }
  });

  it('meaning is said to be compared only if the model was asked', () => {
    for (const { compared, headline, sentences } of comparisons) {
      if (!sentences) expect(compared).toBe('words');
      if (compared === 'words') expect(headline).not.toBe('same meaning');
    }
  });

  it('the sample reaches every headline', () => {
    const reached = new Set(comparisons.map(({ headline }) => headline));
    expect([...reached].sort()).toEqual([...Object.keys(SCORES), 'too short'].sort());
  });
});

describe('without the model', () => {
  it('does not call texts different that have a high score', () => {
    const { headline, verdict } = compare('他把作业写完了以后就出去踢足球了。', '写完作业之后，他就出门踢球去了。');
    expect({ headline, verdict }).toEqual({ headline: 'similar words', verdict: 'different' });
  });

  it.each(['猫吃鱼', 'Yes'])('calls %s identical with itself, short as it is', (text) => {
    expect(compare(text, text)).toMatchObject({ headline: 'identical', score: 1, notice: 'below minimum' });
  });

  it('leaves the score to the shipped classifier if the user’s needs the model', () => {
    expect(compare(P, KEYS, { scorer: constantScorer(3, MODEL_METRIC) }).score).toBe(compare(P, KEYS).score);
  });
});

describe('with the model', () => {
  const RESTAURANT = '这家餐厅的菜很好吃，价格也不贵。';

  it('finds the same meaning in texts that share no word', () => {
    const comparison = compareAt(RESTAURANT, '这个饭馆味道不错，而且很便宜。', 0.735);
    expect(comparison).toMatchObject({ headline: 'same meaning', compared: 'meaning' });
  });

  it('finds a translation, whatever a classifier of words makes of it', () => {
    const english = 'The food here is good and cheap.';
    expect(compareAt(RESTAURANT, english, 0.9, { scorer: constantScorer(-3) }).headline).toBe('translated');
  });

  it('does not take short English without “the” for another language', () => {
    expect(compareAt('Cats chase mice', 'The feline hunts rodents', 0.95).headline).toBe('reworded');
  });

  it('quotes both numbers where a translation states another', () => {
    const { conflicts } = compareAt('Backups are kept for 30 days.', '备份会保留六十天。', 0.9);
    expect(conflicts).toEqual([{ here: '30 days', there: '六十天' }]);
  });

  it('lists sentences that have no counterpart', () => {
    expect(compareAt(RESTAURANT, 'It rains.', 0.1).sentences).toEqual([{ a: RESTAURANT }, { b: 'It rains.' }]);
  });
});

describe('roles', () => {
  it.each([
    ['警察抓住了小偷。', '小偷抓住了警察。', { a: '警察', b: '小偷' }],
    ['The big dog bit the old man.', 'The old man bit the big dog.', { a: 'big dog', b: 'old man' }],
    [
      'Copy it from the server to a laptop.',
      'Copy it from a laptop to the server.',
      { a: 'the server', b: 'a laptop' },
    ],
  ])('are swapped in %s and %s', (a, b, swappedRoles) => {
    expect(compare(a, b)).toMatchObject({ headline: 'other roles', swappedRoles });
    expect(compareAt(a, b, 0.99)).toMatchObject({ headline: 'other roles', swappedRoles });
  });

  it.each([
    ['Tom and Ann went home.', 'Ann and Tom went home.'],
    ['Paris is the capital.', 'The capital is Paris.'],
    ['We run in the park in the morning.', 'We run in the morning in the park.'],
    ['老师和学生都来了。', '学生和老师都来了。'],
    ['警察抓住了小偷。', '小偷被警察抓住了。'],
    ['Dogs chase cats. Cats chase dogs.', 'Cats chase dogs. Dogs chase cats.'],
  ])('stay as they are in %s and %s', (a, b) => {
    expect(compare(a, b).swappedRoles).toBeUndefined();
  });

  it('leave a long copy a copy when one of its clauses swaps them', () => {
    const comparison = compare(`${P} Dogs chase cats.`, `${P} Cats chase dogs.`);
    expect(comparison).toMatchObject({ headline: 'edited', swappedRoles: { a: 'dogs', b: 'cats' } });
  });
});
