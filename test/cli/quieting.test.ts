import { describe, expect, it } from 'vitest';
import { folderWith, once, scanJson, scannedPlaces } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

describe('comments', () => {
  const ALL = [P, KEYS, NETWORK, RESTORE].join('\n\n');
  const FILES = {
    'all.md': ALL,
    'stretches.md': [
      `<!-- duplens-disable -->\n\n${P}`,
      `<!-- duplens-enable -->\n${KEYS}`,
      `<!-- duplens-disable-next: it is a quote -->\n${NETWORK}`,
      RESTORE,
    ].join('\n\n'),
    'whole.mdx': `${ALL}\n\n{/* duplens-disable-file */}`,
    'code.md': ['```\n<!-- duplens-disable-file -->\n```', '`<!-- duplens-disable -->`', P].join('\n\n'),
    'plain.txt': `# duplens-disable-next\n${P}\n${KEYS}`,
  };
  const places = once(() => scannedPlaces(folderWith(FILES)));
  const placesIn = (name: string) => places().filter((place) => place.startsWith(name));

  it('quiet a stretch, or the next paragraph', () => {
    expect(placesIn('stretches.md')).toEqual(['stretches.md:6', 'stretches.md:11']);
  });

  it('quiet a whole file from anywhere in it', () => {
    expect(placesIn('whole.mdx')).toEqual([]);
  });

  it('quiet the next line of plain text', () => {
    expect(placesIn('plain.txt')).toEqual(['plain.txt:3']);
  });

  it('do nothing in code', () => {
    expect(placesIn('code.md')).toEqual(['code.md:7']);
  });
});

it('never counts the text of a boilerplate file', () => {
  const pages = Array.from({ length: 50 }, (_, i) => [`${i}.md`, P.replace('30', String(i))]);
  const cwd = folderWith({
    ...Object.fromEntries(pages),
    LICENSE: `${P}\n`,
    'x.md': KEYS,
    'y.md': KEYS,
    '.duplens.json': '{ "boilerplate": ["LICENSE"] }',
  });
  expect(scannedPlaces(cwd)).toEqual(['x.md:1', 'y.md:1']);
});

it('keeps isolated folders apart, and still compares inside each', () => {
  const cwd = folderWith({
    'docs/a.md': P,
    'docs/b.md': P,
    'versioned_docs/v1/a.md': P,
    'versioned_docs/v1/deep/b.md': `${P} More.`,
    'versioned_docs/v2/a.md': P,
    '.duplens.json': '{ "isolated": ["versioned_docs/*"] }',
  });
  const { findings } = scanJson(cwd);
  const pairs = findings.map(({ path, matches }) => [path, ...matches.map((match) => match.path)].join(' '));
  expect(pairs).toEqual([
    'docs/a.md docs/b.md',
    'docs/b.md docs/a.md',
    'versioned_docs/v1/a.md versioned_docs/v1/deep/b.md',
    'versioned_docs/v1/deep/b.md versioned_docs/v1/a.md',
  ]);
});

it.each([
  ['identical', ['a.md:1', 'b.md:1']],
  ['edited', ['a.md:3', 'b.md:3']],
])('leaves out %s copies when that kind is off', (kind, remaining) => {
  const cwd = folderWith({
    'a.md': `${P}\n\n${KEYS}`,
    'b.md': `${P} More.\n\n${KEYS}`,
    '.duplens.json': JSON.stringify({ severity: { [kind]: 'off' } }),
  });
  expect(scannedPlaces(cwd)).toEqual(remaining);
});

it('reports conflicts when their kind is switched off', () => {
  const config = JSON.stringify({ severity: { identical: 'off', edited: 'off', contained: 'off' } });
  const folder = folderWith({
    '.duplens.json': config,
    'a.md': `${P}\n\n${KEYS}`,
    'b.md': `${P.replace('30', '60')}\n\n${KEYS} Really.`,
  });
  expect(scanJson(folder).summary).toMatchObject({ duplicated: 2, conflicts: 2, groups: 1 });
});
