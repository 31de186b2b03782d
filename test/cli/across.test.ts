import { strToU8, unzipSync, zipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { docxOf, paragraphXml } from '../support/binary-files';
import { duplens, type Files, folderWith, once, scanJson } from '../support/on-disk';
import { KEYS, NETWORK, P, P_REWORDED, RESTORE } from '../support/samples';

/** Words that no other text has. */
const ownWords = (name: string, count: number) => Array.from({ length: count }, (_, i) => `${name}w${i}`).join(' ');
const acrossOf = (files: Files, ...args: string[]) => scanJson(folderWith(files), '--across', ...args).across;
const namesOf = (across) => across.parties.map(({ name }) => name);

function docxBy(author: string, lastEditor: string, text: string) {
  const names = `<dc:creator>${author}</dc:creator><cp:lastModifiedBy>${lastEditor}</cp:lastModifiedBy>`;
  const properties = strToU8(`<cp:coreProperties>${names}</cp:coreProperties>`);
  return zipSync({ ...unzipSync(docxOf(paragraphXml(text))), 'docProps/core.xml': properties });
}

/** P has 32 words, and KEYS 25. */
const BIDS = {
  'bids/north/offer.md': `# Upkeep\n\n${P}\n\n${KEYS}`,
  'bids/north/annex.md': `${KEYS}\n\n${ownWords('north', 18)}`,
  'bids/south.md': `${ownWords('south', 32)}\n\n# Service\n\n${P}`,
  'bids/west.md': NETWORK,
};

describe('--across', () => {
  const report = once(() => scanJson(folderWith(BIDS), '--across', 'bids'));

  it('takes the entries of one folder as the parties', () => {
    expect(report().across.parties).toMatchObject([
      { name: 'north', files: ['bids/north/annex.md', 'bids/north/offer.md'], length: 100, rate: 0.32 },
      { name: 'south.md', length: 64, rate: 0.5 },
      { name: 'west.md', rate: 0 },
    ]);
  });

  it('gives the share of each row that each column has', () => {
    expect(report().across.matrix).toEqual([
      [null, 0.32, 0],
      [0.5, null, 0],
      [0, 0, null],
    ]);
  });

  it('has no finding for what one party repeats', () => {
    expect(report().findings.map(({ path, matchCount }) => [path, matchCount])).toEqual([
      ['bids/north/offer.md', 1],
      ['bids/south.md', 1],
    ]);
  });

  it('gives each passage of a pair on both sides', () => {
    const a = { path: 'bids/north/offer.md', start: { line: 3 } };
    const b = { path: 'bids/south.md', start: { line: 5 } };
    expect(report().across.pairs).toMatchObject([{ a: 'north', b: 'south.md', passages: [{ kind: 'copied', a, b }] }]);
  });

  it('takes several paths as the parties, in their order', () => {
    expect(namesOf(acrossOf(BIDS, 'bids/west.md', 'bids/north'))).toEqual(['west.md', 'north']);
  });

  it('puts the pair that shares most first', () => {
    const { pairs } = acrossOf({ 'a.md': `${P}\n\n${KEYS}`, 'b.md': `${KEYS}\n\n${NETWORK}`, 'c.md': NETWORK });
    expect(pairs.map(({ a, b }) => a + b)).toEqual(['b.mdc.md', 'a.mdb.md']);
  });

  it('calls a table with other prices edited', () => {
    const table = (price: number) =>
      `| Part | Price |\n|-|-|\n| Pump housing of cast iron | ${price} |\n| Inlet valve with two seals | 86 |`;
    expect(acrossOf({ 'a.md': table(1250), 'b.md': table(1290) }).pairs[0].passages).toMatchObject([
      { kind: 'edited' },
    ]);
  });

  it('finds rewordings with --reworded', () => {
    const files = { 'a.md': `${P}\n\n${KEYS}`, 'b.md': `${P_REWORDED}\n\n${NETWORK}`, 'c.md': RESTORE };
    expect(acrossOf(files, '--reworded').pairs).toMatchObject([{ a: 'a.md', passages: [{ kind: 'reworded' }] }]);
  });

  it('keeps to a --min-length that is given', () => {
    const files = { 'a.md': ownWords('same', 10), 'b.md': ownWords('same', 10) };
    expect(acrossOf(files).pairs).toHaveLength(1);
    expect(acrossOf(files, '--min-length', '15').pairs).toEqual([]);
  });

  it('compares parties that are named like locales or versions', () => {
    const files = { 'en/a.md': P, 'zh/a.md': P, 'v1.0/CHANGELOG.md': P, '.duplens.json': '{ "isolated": ["en"] }' };
    expect(acrossOf(files).pairs).toHaveLength(3);
  });

  it('takes no notice of a baseline', () => {
    const cwd = folderWith({ 'a.md': P, 'b.md': P });
    duplens(cwd, 'scan', '--update-baseline');
    expect(scanJson(cwd).findings).toEqual([]);
    expect(scanJson(cwd, '--across').across.pairs).toHaveLength(1);
  });

  it('lets no submission switch its text off', () => {
    expect(acrossOf({ 'a.md': P, 'b.md': `<!-- duplens-disable-file -->\n\n${P}` }).matrix[1][0]).toBe(1);
  });

  it.each(['text', 'html'])('says in %s that references are left out', (format) => {
    const essay = `${P}\n\n# References\n\n[1] Pumps and Valves. Second edition. 2019.`;
    const { stdout } = duplens(folderWith({ 'a.md': essay, 'b.md': KEYS }), 'scan', '--across', '-f', format);
    expect(stdout).toContain('Found and left out: the references (in a.md).');
  });

  it('takes an earlier report for no party', () => {
    const cwd = folderWith({ 'a.md': P, 'b.md': P });
    duplens(cwd, 'scan', '--across', '-f', 'html', '-o', 'report.html');
    duplens(cwd, 'scan', '--across', '-o', 'report.txt');
    expect(namesOf(scanJson(cwd, '--across').across)).toEqual(['a.md', 'b.md']);
  });

  it.each(['csv', 'sarif'])('lists the findings as %s', (format) => {
    const { stdout } = duplens(folderWith(BIDS), 'scan', '--across', 'bids', '--format', format);
    expect(stdout).toContain('bids/south.md');
    expect(stdout).not.toContain('annex.md');
  });

  it.each([
    [[], 1],
    [['--max-rate', '50'], 0],
    [['--max-rate', '49'], 1],
  ])('ends with %j in code %i, where one party shares half of its text', (flags, code) => {
    expect(duplens(folderWith(BIDS), 'scan', '--across', 'bids', ...flags).status).toBe(code);
  });
});

describe('many parties that all copy one text', () => {
  it('give the whole matrix for an identical paragraph', () => {
    const essays = Array.from({ length: 60 }, (_, i) => [`${i}.md`, `${P}\n\n${ownWords(`e${i}`, 32)}`]);
    const { matrix, pairs } = acrossOf(Object.fromEntries(essays));
    expect(matrix).toEqual(essays.map((row) => essays.map((column) => (row === column ? null : 0.5))));
    expect(pairs).toHaveLength(1770);
    expect(pairs[0].passages[0].otherParties).toBe(58);
  });

  it('give the whole matrix for a sentence in over 500 different paragraphs', () => {
    const paragraph = (name: string) => `${ownWords('all', 10)}. ${ownWords(name, 30)}.`;
    const essay = (i: number, length: number) => Array.from({ length }, (_, n) => paragraph(`e${i}p${n}`)).join('\n\n');
    const essays = [500, 1, 1, 1].map((length, i) => [`${i}.md`, essay(i, length)]);
    const { matrix } = acrossOf(Object.fromEntries(essays));
    expect(matrix).toEqual(essays.map((row) => essays.map((column) => (row === column ? null : 0.25))));
  });
});

describe('--across with --boilerplate', () => {
  const FILES = {
    'tender.md': `${P}\n\nQuestions go to 010-55550100 or office@example.org.`,
    'a.md': `${P} ${KEYS}\n\nBuyer: 010-55550100\n\n# Us\n\nsales@example.com\n\n# Call\n\n139 0000 1111`,
    'b.md': `${P} ${NETWORK}\n\n# Contact\n\n(010) 5555 0100, １３９００００１１１１, Sales@Example.com`,
  };
  const across = once(() => acrossOf(FILES, '--boilerplate', 'tender.md'));

  it('takes the tender for no party', () => {
    expect(namesOf(across())).toEqual(['a.md', 'b.md']);
  });

  it('counts no clause that both quote', () => {
    expect(across().pairs).toEqual([]);
  });

  it('lists the contacts that they share, but not those of the tender', () => {
    expect(across().details).toMatchObject([
      { kind: 'telephone', value: '13900001111', places: [{ party: 'a.md' }, { party: 'b.md', start: { line: 5 } }] },
      { kind: 'email', value: 'sales@example.com' },
    ]);
  });

  it('leaves the quoted words out of the length', () => {
    const files = { 'tender.md': P, 'a.md': `${P} ${KEYS}`, 'b.md': KEYS };
    expect(acrossOf(files, '--boilerplate', 'tender.md').parties[0]).toMatchObject({ length: 25, rate: 1 });
  });

  it('does not read the tender where a party has it in its folder', () => {
    const files = { 'a/tender.md': P, 'a/offer.md': KEYS, 'b.md': NETWORK };
    expect(acrossOf(files, '--boilerplate', 'a/tender.md').parties[0].files).toEqual(['a/offer.md']);
  });
});

it('finds a contact in the footers of Word files', () => {
  const footer = { 'word/footer1.xml': `<w:ftr>${paragraphXml('Write to desk@example.com')}</w:ftr>` };
  const { details } = acrossOf({
    'a.docx': docxOf(paragraphXml(P), footer),
    'b.docx': docxOf(paragraphXml(KEYS), footer),
  });
  expect(details).toMatchObject([
    { kind: 'email', value: 'desk@example.com', places: [{ property: 'margins' }, { property: 'margins' }] },
  ]);
});

it('lists any file of a party that is not read, such as an archive or a picture', () => {
  const { parties } = acrossOf({ 'a/1.md': P, 'a/2.zip': 'x', 'a/3.jpg': 'x', 'a/Thumbs.db': 'x', 'b/1.md': KEYS });
  expect(parties.map(({ skipped }) => skipped.length)).toEqual([2, 0]);
});

describe('the names in file properties', () => {
  it('are shared where the author of one is the last editor of another', () => {
    const { details } = acrossOf({ 'a.docx': docxBy('desk-7', 'x', P), 'b.docx': docxBy('y', 'Desk-7', KEYS) });
    const places = [
      { party: 'a.docx', path: 'a.docx', property: 'author' },
      { party: 'b.docx', path: 'b.docx', property: 'lastEditor' },
    ];
    expect(details).toEqual([{ kind: 'name', value: 'desk-7', places }]);
  });

  it('mean little if they are stock names, and fail no scan', () => {
    const cwd = folderWith({ 'a.docx': docxBy('Administrator', '', P), 'b.docx': docxBy('Administrator', '', KEYS) });
    expect(duplens(cwd, 'scan', '--across')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('means little'),
    });
  });

  it('mean little if the file of the tender has them', () => {
    const files = {
      't.docx': docxBy('agent', '', P),
      'a.docx': docxBy('agent', '', KEYS),
      'b.docx': docxBy('agent', '', NETWORK),
    };
    expect(acrossOf(files, '--boilerplate', 't.docx').details).toMatchObject([{ weakness: 'inBoilerplate' }]);
  });
});

describe('a party that cannot be read', () => {
  const FILES = { 'a.md': P, 'b.docx': 'damaged', 'c.md': KEYS, 'd.zip': 'packed' };

  it('has no figure', () => {
    const { parties, matrix } = acrossOf(FILES);
    expect(parties.map(({ rate }) => rate)).toEqual([0, null, 0, null]);
    expect(matrix[0]).toEqual([null, null, 0, null]);
    expect(matrix[1]).toEqual([null, null, null, null]);
  });

  it('has no figure either if it has just a title among its pictures', () => {
    expect(acrossOf({ 'a.md': P, 'b.md': 'Our offer\n\n![](scan.png)', 'c.md': KEYS }).parties[1].rate).toBeNull();
  });

  it.each(['text', 'html'])('is named as such in %s', (format) => {
    expect(duplens(folderWith(FILES), 'scan', '--across', '-f', format).stdout).toMatch(/b\.docx\W+could not be read/);
  });
});

describe('the page on submissions', () => {
  const pageOf = (files: Files, ...args: string[]) =>
    parseDocument(duplens(folderWith(files), 'scan', '--across', '-f', 'html', ...args).stdout);
  const textsOf = (page, tag: string) => DomUtils.getElementsByTagName(tag, page).map(DomUtils.textContent);

  it('names each place by its file and heading', () => {
    expect(textsOf(pageOf(BIDS, 'bids'), 'small')).toEqual(
      expect.arrayContaining(['offer.md › Upkeep, line 3', 'Service, line 5']),
    );
  });

  it('marks no word of the tender', () => {
    const page = pageOf({ 't.md': P, 'a.md': `${P} ${KEYS}`, 'b.md': `${P} ${KEYS}` }, '--boilerplate', 't.md');
    expect(textsOf(page, 'mark')).toEqual(['Copied', KEYS, KEYS]);
  });

  it('has a target for every link', () => {
    const page = pageOf(Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`${i}.md`, P])));
    const targets = DomUtils.getElementsByTagName('a', page).map(({ attribs }) => attribs.href.slice(1));
    expect(new Set(targets.filter((id) => id.startsWith('pair') && id !== 'pairs')).size).toBe(45);
    expect(targets.filter((id) => !DomUtils.getElementById(id, page))).toEqual([]);
  });

  it('shows markup in a text or a name as text', () => {
    const text = `${P} &lt;script&gt;`;
    const page = pageOf({ 'a.docx': docxBy('&lt;img&gt;', '', text), 'b.docx': docxBy('&lt;img&gt;', '', text) });
    expect([...textsOf(page, 'script'), ...textsOf(page, 'img')]).toEqual([]);
    expect(textsOf(page, 'b')).toContain('<img>');
  });

  it('is in Chinese with --lang', () => {
    expect(textsOf(pageOf(BIDS, 'bids', '--lang', 'zh-CN'), 'h1')).toEqual(['提交材料互相比对报告']);
  });
});

it.each([
  [['bids/west.md'], 'There is only one submission, west.md,'],
  [['bids/west.md', 'bids/west.md'], 'There is only one submission'],
  [['bids/west.md', 'bids/south.md', '--boilerplate', 'bids/south.md'], 'There is only one submission'],
  [['bids/west.md', 'broken.docx'], 'Fewer than two submissions could be read.\n  broken.docx: '],
  [['bids', '--boilerplate', 'missing.docx'], 'missing.docx: no such file'],
  [['bids', '--against', 'bids'], 'cannot be used with'],
  [['bids', '--update-baseline'], 'cannot be used with'],
  [['bids', '--history'], 'cannot be used with'],
  [['bids', '--changed'], 'cannot be used with'],
  [['bids', '--only', 'edited'], 'cannot be used with'],
])('refuses --across %j', (args, message) => {
  const result = duplens(folderWith({ ...BIDS, 'broken.docx': 'damaged' }), 'scan', '--across', ...args);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
