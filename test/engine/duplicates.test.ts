import { describe, expect, it } from 'vitest';
import {
  distinctTextsOf,
  findingsIn,
  groupCountOf,
  viewOf,
  findingsOf,
  indexOf,
  kindsBetween,
  snapshotOf,
  textAt,
} from '../support/in-memory';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P, QUOTA_ZH, RESTORE, Z, Z_TRADITIONAL } from '../support/samples';

describe('kinds', () => {
  const russian =
    'Перед обновлением сервера остановите планировщик и скопируйте папку данных на другой диск, ' +
    'потому что обновление нельзя отменить.';
  const sentences = P.split(/(?<=\.) /);
  const thai = 'ก่อนอัปเกรดเซิร์ฟเวอร์ให้หยุดตัวจัดกำหนดการและคัดลอกโฟลเดอร์ข้อมูลไปยังดิสก์อื่น';

  it.each([
    ['Traditional characters', Z_TRADITIONAL, Z],
    ['half-width punctuation', Z.replaceAll('，', ',').replaceAll('。', '.'), Z],
    ['rewrapping', P.replaceAll('the ', 'the\n'), P],
    ['bold', `**${P}**`, P],
    ['a list', `1. ${P}`, P],
    ['a quote', `> ${P.replace('. ', '.\n> ')}`, P],
    ['capitals', russian.toUpperCase(), russian],
    ['a link', P.replace('data folder', '[data folder](../folders.md "Folders")'), P],
    ['decomposed accents', `${P} Café`.normalize('NFD'), `${P} Café`],
  ])('sees through %s', (_, a, b) => expect(kindsBetween(a, b)).toEqual(['identical']));

  it.each([
    ['one word', Z.replace('磁盘', '硬盘'), Z],
    ['an added character and a source line', `${Z.replace('请先', '请您先')}\n来源：运维手册`, Z],
    ['the order of sentences', sentences.toReversed().join(' '), P],
    ['a sign', P.replace('30', '-30'), P],
    ['a decimal point', P.replace('30', '3.0'), P],
    ['a Thai word', thai.replace('อื่น', 'ใหม่'), thai],
  ])('calls a change of %s an edit', (_, a, b) => expect(kindsBetween(a, b)).toEqual(['edited']));

  it('marks only the shared passage of a contained paragraph', () => {
    const [finding] = findingsIn(indexOf({ 'a.md': `${KEYS} ${P} ${NETWORK} ${RESTORE}`, 'b.md': P }), 'a.md');
    const [match] = finding.matches;
    expect(match.kind).toBe('contained');
    expect(textAt(finding.place)).toBe(P);
    expect(textAt(match.place)).toBe(P);
  });

  it('asks more of two paragraphs in one file', () => {
    const parallel = P.replace('stop the scheduler', 'drain all queues')
      .replace('rewrites the index', 'drops old logs')
      .replace('for 30 days', 'until Monday');
    expect(kindsBetween(P, parallel)).toEqual(['edited']);
    expect(findingsOf(indexOf({ 'a.md': `${P}\n\n${parallel}` }))).toEqual([]);
  });

  it('finds nothing in front matter, code or link targets', () => {
    const page = (text: string) =>
      `---\nnote: ${P}\n---\n\n\`\`\`\n${P}\n\`\`\`\n\n[${text}](${P.replaceAll(' ', '-')})\n`;
    expect(kindsBetween(page(KEYS), page(NETWORK))).toEqual([]);
  });

  const indexOfTinyTexts = () =>
    indexOf({ 'a.md': 'cat\n\n好\n\n……\n\n🙂', 'b.md': 'dog\n\n……\n\n🙂' }, { minLength: 1 });

  it('does not match different tiny texts', () => {
    expect(findingsOf(indexOfTinyTexts())).toEqual([]);
  });

  it('does not count one Han character, punctuation or an emoji as a word', () => {
    expect(indexOfTinyTexts().document('a.md')?.paragraphs.map(textAt)).toEqual(['cat']);
  });
});

describe('ranges', () => {
  it.each([
    [
      'CRLF lines and surrogate pairs',
      `${'\r\n'.repeat(100)}😀𠮷 ${P}\r\n`,
      { line: 101, column: 1 },
      { line: 101, column: 6 + P.length },
    ],
    [
      'a byte order mark, front matter and a bullet',
      `\ufeff---\ntitle: A\n---\n- ${P}`,
      { line: 4, column: 3 },
      { line: 4, column: 3 + P.length },
    ],
    [
      'code that looks like front matter',
      `\`\`\`\n---\n---\n\`\`\`\n${P}`,
      { line: 5, column: 1 },
      { line: 5, column: 1 + P.length },
    ],
  ])('are exact after %s', (_, text, start, end) => {
    const [{ place }] = findingsIn(indexOf({ 'a.md': text, 'b.md': P }), 'a.md');
    expect([place.start, place.end].map((offset) => place.document.positionAt(offset))).toEqual([start, end]);
  });
});

describe('groups', () => {
  it('never join the two ends of a chain', () => {
    const writer = new Writer(1);
    const words = writer.words(40);
    const files: Record<string, string> = {};
    for (let step = 0; step < 20; step++) {
      files[`${step}.md`] = words.join(' ');
      words.splice((step * 4) % 40, 4, ...writer.words(4));
    }
    const index = indexOf(files);
    const [first] = findingsIn(index, '0.md');
    const [last] = findingsIn(index, '19.md');
    expect(first.matches.map(({ place }) => place.document.path)).toEqual(['1.md', '2.md', '3.md', '4.md']);
    expect(viewOf(index).groupOf(first.paragraph)).not.toBe(viewOf(index).groupOf(last.paragraph));
  });

  const tenCopies = Array.from({ length: 10 }, (_, i) => [`${i}.md`, P]);

  it('hold all the copies of a text in one', () => {
    expect(groupCountOf(indexOf(Object.fromEntries(tenCopies)))).toBe(1);
  });

  it('are the same in any order of reading', () => {
    const forward = indexOf(Object.fromEntries(tenCopies));
    const backward = indexOf(Object.fromEntries(tenCopies.toReversed()));
    expect(snapshotOf(backward)).toEqual(snapshotOf(forward));
  });

  it('keep their id when a file moves and a variant changes', () => {
    const idIn = (files: Record<string, string>) => snapshotOf(indexOf(files)).findings[0].group;
    expect(idIn({ 'x.md': P, 'y.md': P, 'z.md': P.replace('30', '90') })).toBe(
      idIn({ 'a.md': P, 'b.md': P, 'c.md': P.replace('30', '60') }),
    );
  });
});

describe.each([
  ['copies', () => P],
  ['variants', (i: number) => P.replace('30', String(i))],
])('10,000 %s of a paragraph', (_, paragraphAt) => {
  const count = 10_000;
  const index = indexOf({ 'a.md': Array.from({ length: count }, (_, i) => paragraphAt(i)).join('\n\n') });

  it('each list ten matches', () => {
    expect(findingsOf(index).map(({ matches }) => matches.length)).toEqual(new Array(count).fill(10));
  });

  it('make one group', () => {
    expect(groupCountOf(index)).toBe(1);
  });

  it('have a bounded number of links', () => {
    const links = new Set(distinctTextsOf(index).flatMap((text) => index.linksOf(text, 'alignment')));
    expect(links.size).toBeLessThan(500_000);
  });
});

it('lists documents that are near-copies', () => {
  const page = [P, KEYS, NETWORK, RESTORE, Z].join('\n\n');
  const index = indexOf({ 'a.md': page, 'b.md': page.replace('30', '60'), 'c.md': `${P}\n\n${QUOTA_ZH}` });
  expect(snapshotOf(index).nearCopies).toEqual([{ representative: 'a.md', copies: ['b.md'] }]);
});
