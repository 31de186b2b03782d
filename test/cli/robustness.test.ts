import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, environment, folderWith } from '../support/on-disk';
import { Writer } from '../support/prose';
import { P } from '../support/samples';

/** Runs the CLI from a shell line, with its heap capped. `$DUPLENS` is the command. */
function shell(cwd: string, line: string) {
  const env = { ...environment(), DUPLENS: `${process.execPath} --max-old-space-size=700 ${CLI}` };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', line], { cwd, env, encoding: 'utf8' });
  return { status, stdout, stderr };
}

function thousandsOfCopies() {
  const text = new Writer(1).paragraphs(2000).join('\n\n');
  return { 'a.md': text, 'b.md': text };
}

/** Scans a file for each text, and expects one group with so many paragraphs. */
function expectOneGroup(texts: string[], size: string) {
  const cwd = folderWith(Object.fromEntries(texts.map((text, i) => [`${i}.md`, text])));
  expect(shell(cwd, '$DUPLENS scan')).toMatchObject({
    status: 1,
    stderr: '',
    stdout: expect.stringContaining(`${size} duplicated paragraphs in 1 group`),
  });
}

it('finishes a 5 MB paragraph on one line, and its near-copy', () => {
  const text = new Writer(1).words(1_250_000).join(' ');
  const nearCopy = text.replace(/(.{3000})\S+/g, '$1x');
  expectOneGroup([text, nearCopy], '2');
});

it('finishes 20,000 variants of one paragraph', () => {
  const variants = Array.from({ length: 20_000 }, (_, i) => P.replace('30', String(i)));
  expectOneGroup([variants.join('\n\n')], '20,000');
});

it('finishes lists and quotes nested thousands deep', () => {
  const deepQuote = '> '.repeat(5000) + P;
  const deepList = '- '.repeat(5000) + P;
  const indentedItems = Array.from({ length: 2000 }, (_, i) => `${'  '.repeat(i)}- x`).join('\n');
  expectOneGroup([deepQuote, deepList, `${indentedItems}\n\n${P}`], '3');
});

it('reads lone surrogates', () => {
  const bytes = Buffer.from(`\ufeff\ud800 ${P} \udc00`, 'utf16le');
  expect(shell(folderWith({ 'a.md': bytes, 'b.md': P }), '$DUPLENS scan --reworded')).toMatchObject({
    status: 1,
    stderr: '',
  });
});

it.each([
  ['report.json', '--format json --output report.json'],
  ['.duplens-baseline.json', '--update-baseline'],
])('leaves the old %s whole when the disk fills up', (name, flags) => {
  const old = '{ "version": 1, "groups": [] }';
  const cwd = folderWith({ ...thousandsOfCopies(), [name]: old });
  // A limit on the size of files stands in for a full disk.
  expect(shell(cwd, `trap '' XFSZ; ulimit -f 50; $DUPLENS scan ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write'),
  });
  expect(readFileSync(join(cwd, name), 'utf8')).toBe(old);
  expect(readdirSync(cwd).sort()).toEqual(['a.md', 'b.md', name].sort());
});

it('works, and says so, when the cache cannot be written', () => {
  expect(shell(folderWith(thousandsOfCopies()), 'DUPLENS_CACHE=a.md/cache $DUPLENS scan --reworded')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('was not cached'),
  });
});

it('ends quietly when its reader closes early', () => {
  expect(shell(folderWith(thousandsOfCopies()), '$DUPLENS scan --format json | head -c 9')).toEqual({
    status: 0,
    stdout: '{"schema"',
    stderr: '',
  });
});
