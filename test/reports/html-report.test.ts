import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { htmlPieces } from '../../src/reports/html/html-report';
import { allFindings } from '../../src/reports/report';
import { linkByMeaning } from '../support/meaning-links';
import { KEYS, NETWORK, P, RESTORE, Z } from '../support/samples';
import { Project } from '../workspace/project';

const pageOf = (workspace) => parseDocument([...htmlPieces({ workspace, findings: allFindings(workspace) })].join(''));
const scanned = async (files, paths: string[] = [], against?: string[]) =>
  pageOf(await new Project(files).scan(paths, { against }));
const tags = (name: string, node) => DomUtils.getElementsByTagName(name, node);
const textsOf = (name: string, node) => tags(name, node).map((element) => DomUtils.textContent(element).trim());
const byId = (id: string, page) => DomUtils.getElementById(id, page);
const marksIn = (node) => tags('mark', node).map((mark) => [mark.attribs.class, DomUtils.textContent(mark)]);
const isFolded = (element) => element.name === 'details' || (element.parent !== null && isFolded(element.parent));

const THESIS = {
  't.md': ['# One', KEYS, `He says: "${RESTORE}" [1]`, '# Two', P.replace('30', '60'), NETWORK].join('\n\n'),
  'lib/a.md': `# Keys\n\n${KEYS}\n\n${RESTORE}`,
  'lib/b.md': P,
  'lib/broken.docx': 'not a Word file',
};
const MANY = Object.fromEntries(
  Array.from({ length: 40 }, (_, i) => [`${i}.md`, [KEYS, P.replace('30', String(30 + (i % 2)))].join('\n\n')]),
);

describe.each([
  ['a thesis', () => scanned(THESIS, ['t.md'], ['lib'])],
  ['several theses', () => scanned({ ...THESIS, 'u.md': KEYS, 'v.md': Z }, ['t.md', 'u.md', 'v.md'], ['lib'])],
  ['a few files', () => scanned(THESIS)],
  ['many files', () => scanned(MANY)],
])('the report on %s', (_, scan) => {
  it('has links that each lead to one place, which is not folded away', async () => {
    const page = await scan();
    const ids = DomUtils.findAll((element) => 'id' in element.attribs, page.children).map(({ attribs }) => attribs.id);
    const anchors = tags('a', page).map(({ attribs }) => attribs.href.slice(1));
    expect(anchors.length).toBeGreaterThan(10);
    expect(new Set(ids).size).toBe(ids.length);
    expect(anchors.filter((anchor) => !ids.includes(anchor) || isFolded(byId(anchor, page)))).toEqual([]);
  });

  it('lists its conflicts, and links to the list before any other section', async () => {
    const page = await scan();
    expect(textsOf('b', byId('conflicts', page))).toContain('30 days');
    expect(tags('a', page)[0].attribs.href).toBe('#conflicts');
  });
});

describe('the report on a thesis', () => {
  it('says what was checked against what, and how', async () => {
    const [date, ...facts] = textsOf('dd', await scanned(THESIS, ['t.md'], ['lib']));
    expect(date).toMatch(/^[A-Z][a-z]+ \d+, \d{4}/);
    expect(facts).toEqual([
      't.md',
      'lib, and nothing else. Documents there: 2',
      'Copied and edited text. Rewordings and translations were not looked for.',
      'Two texts match if 60% of them is the same.',
    ]);
  });

  it('names a skipped source before any figure', async () => {
    const text = DomUtils.textContent(tags('body', await scanned(THESIS, ['t.md'], ['lib'])));
    expect(text).toMatch(/^[^%]*60%[^%]*Skipped files\s*lib\/broken\.docx[^]*Overall similarity/);
  });

  it('marks each kind in its own way', async () => {
    const page = await scanned(THESIS, ['t.md'], ['lib']);
    const marks = marksIn(DomUtils.findOne(({ attribs }) => attribs.class === 'text', page.children));
    expect(marks).toEqual([
      ['copied', KEYS],
      ['quoted', `${RESTORE}"`],
      ['edited', P.replace('30', '60')],
    ]);
  });

  it.each(['reworded', 'translated'])('marks only the sentences that are %s', async (kind) => {
    const workspace = await new Project({ 't.md': P, 'lib/a.md': Z }).scan(['t.md'], { against: ['lib'] });
    linkByMeaning(workspace.index, 't.md', 'lib/a.md', { kind, pairs: [[0, 0]] });
    expect(marksIn(byId('d1-passage1', pageOf(workspace)))).toEqual([
      [kind, `${P.split('. ')[0]}.`],
      [kind, `${Z.split('。')[0]}。`],
    ]);
  });

  it('marks a passage as edited if it drops a word of its source', async () => {
    const shorter = KEYS.replace('encrypted ', '');
    const page = await scanned({ 't.md': shorter, 'lib/a.md': KEYS }, ['t.md'], ['lib']);
    expect(marksIn(byId('d1-passage1', page))[0]).toEqual(['edited', shorter]);
  });

  it('names both places of a passage by their headings', async () => {
    expect(textsOf('small', byId('d1-passage1', await scanned(THESIS, ['t.md'], ['lib'])))).toEqual([
      '1 · Copied · One, line 3',
      '[1] lib/a.md · Keys, line 3',
    ]);
  });

  it('marks a passage that starts inside a link, and shows no markup', async () => {
    const [first, ...rest] = KEYS.split(' ');
    const thesis = `${NETWORK} [Note: ${first}](other.md) **${rest.join(' ')}**`;
    const page = await scanned({ 't.md': thesis, 'lib/a.md': KEYS }, ['t.md'], ['lib']);
    expect(marksIn(byId('d1-passage1', page))[0]).toEqual(['copied', KEYS]);
  });

  it('lists all of fourteen sources', async () => {
    const sources = Object.fromEntries(Array.from({ length: 14 }, (_, i) => [`lib/${i}.md`, P]));
    const page = await scanned({ 't.md': P, ...sources }, ['t.md'], ['lib']);
    expect(tags('tr', tags('tbody', byId('d1-sources', page)))).toHaveLength(14);
  });

  it('shows markup and control characters in a text harmlessly', async () => {
    const text = `${KEYS} <img src=x> \u001b[31m \u202egnp.exe`;
    const page = await scanned({ 't.txt': text, 'lib/a.txt': text }, ['t.txt'], ['lib']);
    expect(tags('img', page)).toEqual([]);
    expect(marksIn(byId('d1-passage1', page))[0][1]).toBe(`${KEYS} <img src=x> \ufffd[31m \ufffdgnp.exe`);
  });
});

it('the heat map has every document, in one order down and across', async () => {
  const map = byId('map', await scanned({ 'a.md': `${P}\n\n${P}`, 'b.md': KEYS, 'c.md': P }));
  const rows = tags('tr', tags('tbody', map)).map((row) => [...textsOf('th', row), ...textsOf('td', row)]);
  expect(tags('th', tags('thead', map)).map(({ attribs }) => attribs.title)).toEqual(['a.md', 'b.md', 'c.md']);
  expect(rows).toEqual([
    ['1 a.md', '', '', '100'],
    ['2 b.md', '', '', ''],
    ['3 c.md', '100', '', ''],
  ]);
});
