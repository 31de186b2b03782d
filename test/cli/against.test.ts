import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

describe('--against', () => {
  const FILES = {
    'thesis.md': [P, KEYS, NETWORK, NETWORK].join('\n\n'),
    'sources/a.md': `${P}\n\n${RESTORE}`,
    'sources/b.md': `${KEYS}\n\n${RESTORE}`,
  };

  it('reports only on the checked documents, with their rate and ranked sources', () => {
    const { documents, findings } = scanJson(folderWith(FILES), '.', '--against', 'sources');
    expect(findings.map(({ path }) => path)).toEqual(['thesis.md', 'thesis.md']);
    const sources = [
      { path: 'sources/a.md', words: 32, rate: 0.2991 },
      { path: 'sources/b.md', words: 25, rate: 0.2336 },
    ];
    const body = { units: 107, duplicatedUnits: 57, rate: 0.5327, rateWithoutQuotes: 0.5327 };
    const chapters = [{ title: '', ...body }];
    expect(documents).toEqual([
      { path: 'thesis.md', words: 107, duplicatedWords: 57, ...body, sources, chapters, leftOut: [] },
    ]);
  });

  it('counts one borrowed sentence, and no more', () => {
    const cwd = folderWith({ 'a.md': `${KEYS} ${P.split('. ')[0]}. ${NETWORK}`, 'b.md': P });
    expect(scanJson(cwd, 'a.md', '--against', '.').documents[0].duplicatedWords).toBe(16);
  });

  describe('with a paragraph that is pieced together', () => {
    const [first, second] = P.split('. ');
    const TWO_SOURCES = { 't.md': `${first}. ${NETWORK} ${KEYS}`, 'src/a.md': P, 'src/b.md': `${KEYS} ${RESTORE}` };
    const rateOf = (files) => scanJson(folderWith(files), 't.md', '--against', 'src').documents[0];
    const report = (format: string) =>
      duplens(folderWith(TWO_SOURCES), 'scan', 't.md', '--against', 'src', '--format', format).stdout;

    it('credits each source with its own passage', () => {
      expect(rateOf(TWO_SOURCES)).toMatchObject({ duplicatedWords: 41, sources: [{ words: 25 }, { words: 16 }] });
    });

    it('marks and numbers each passage in HTML', () => {
      const number = '<sup id="d1-mark2"><a href="#d1-passage2">2</a></sup>';
      expect(report('html')).toContain(`${first}.</mark> ${NETWORK} ${number}<mark class="copied">${KEYS}</mark>`);
    });

    it('shows each passage with its source as text', () => {
      expect(report('text')).toMatch(/src\/a\.md:1\n +Before you[^]*src\/b\.md:1/);
    });

    it('leaves what is not borrowed out of CSV', () => {
      expect(report('csv')).not.toContain(NETWORK.slice(0, 20));
    });

    it('gives each passage from one source its own likeness', () => {
      const edited = second.replace('that copy', 'the copy');
      const cwd = folderWith({ 't.md': `${KEYS} ${NETWORK} ${edited}`, 'src/a.md': `${second} ${RESTORE} ${KEYS}` });
      const { stdout } = duplens(cwd, 'scan', 't.md', '--against', 'src');
      expect(stdout.match(/\d+(?=% the same)/g)).toEqual(['100', '93']);
    });

    it('counts two sentences from one source paragraph', () => {
      const files = { 't.md': `${first}. ${NETWORK} ${KEYS} ${second}`, 'src/a.md': `${second} ${RESTORE} ${first}.` };
      expect(rateOf(files)).toMatchObject({ duplicatedWords: 32, sources: [{ words: 32 }] });
    });
  });

  it('credits a source that is not among the ten listed matches', () => {
    const copies = Array.from({ length: 12 }, (_, i) => [`src/${i}.md`, P]);
    const cwd = folderWith({ 't.md': `${P}\n\n${KEYS}`, 'src/z.md': `${P}\n\n${KEYS}`, ...Object.fromEntries(copies) });
    expect(scanJson(cwd, 't.md', '--against', 'src').documents[0].sources[0]).toMatchObject({
      path: 'src/z.md',
      rate: 1,
    });
  });

  it.each([
    ['no conflict with a lesser source, if one is the same', { 'src/b.md': P }, 0],
    ['no conflict with a lesser source, if a closer one agrees', { 'src/b.md': P.replace('so keep', 'keep') }, 0],
    ['a conflict with its closest source', {}, 1],
  ])('reports %s', (_, otherSources, conflicts) => {
    const lesser = P.replace('30', '60').replace('Before', 'When');
    const cwd = folderWith({ 't.md': P, 'src/a.md': lesser, ...otherSources });
    expect(scanJson(cwd, 't.md', '--against', 'src').summary.conflicts).toBe(conflicts);
  });

  it('reads all of the library, whatever the project leaves out', () => {
    const cwd = folderWith({
      '.git/HEAD': '',
      '.gitignore': '*.txt',
      'src/.gitignore': 'a.*',
      '.duplens.json': '{ "include": ["*.md"] }',
      't.md': P,
      'src/a.txt': P,
      'src/b.md': KEYS,
    });
    expect(scanJson(cwd, '.', '--against', 'src').summary.rate).toBe(1);
  });

  it.each([
    ['54', 0],
    ['53%', 1],
    ['101', 2],
  ])('ends --max-rate %s with code %i for a document that is 53.27 percent duplicated', (maxRate, code) => {
    const { status } = duplens(folderWith(FILES), 'scan', 'thesis.md', '--against', 'sources', '--max-rate', maxRate);
    expect(status).toBe(code);
  });

  it('cannot rebuild the baseline', () => {
    const result = duplens(folderWith(FILES), 'scan', '--against', 'sources', '--update-baseline');
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be used with') });
  });
});
