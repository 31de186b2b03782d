/** What the `encoding` option and an exported report do to each front end. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { scan } from '../../src/api';
import { commit, repositoryWith } from '../git/real-git';
import { MemoryClient } from '../support/memory-client';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { P } from '../support/samples';

const gbk = (text: string) => iconv.encode(text, 'gbk');

describe('a GBK file with too little Chinese to be detected', () => {
  const TEXT = `${P} 磁盘\n`;
  const EDITED = TEXT.replace('scheduler', 'worker');
  const FILES = { 'a.md': TEXT, 'b.md': gbk(TEXT) };
  const kindsIn = ({ findings }) => findings.map(({ matches }) => matches[0].kind);

  it('is misread unless its encoding is named', () => {
    expect(kindsIn(scanJson(folderWith(FILES)))).toEqual(['edited', 'edited']);
  });

  it('is read by the flag', () => {
    expect(kindsIn(scanJson(folderWith(FILES), '--encoding', 'gbk'))).toEqual(['identical', 'identical']);
  });

  it('is read by the option of the library', async () => {
    expect(kindsIn(await scan('.', { cwd: folderWith(FILES), encoding: 'gbk' }))).toEqual(['identical', 'identical']);
  });

  it('is read by the setting of the editor', async () => {
    const client = await MemoryClient.start(FILES, { settings: { encoding: 'gbk' } });
    await client.open('a.md');
    await client.expectMessages('a.md', ['Identical to b.md:1']);
  });

  it('is read by the config in a comparison', () => {
    const cwd = folderWith({ ...FILES, '.duplens.json': '{ "encoding": "gbk" }' });
    expect(duplens(cwd, 'compare', 'a.md', 'b.md').stdout).toMatch(/^identical/);
  });

  it.each([
    ['--changed', write],
    ['--history', commit],
  ])('stays in GBK through fix %s', (flag, save) => {
    const cwd = repositoryWith({ 'a.md': gbk(TEXT), 'b.md': gbk(TEXT) });
    save(cwd, { 'a.md': gbk(EDITED.replace('磁盘', '硬盘')) });
    duplens(cwd, 'fix', '--encoding', 'gbk', '--write', flag);
    expect(readFileSync(join(cwd, 'b.md'))).toEqual(gbk(EDITED.replace('磁盘', '硬盘')));
  });
});

describe.each(['html', 'text'])('a report in %s that lies in the workspace', (format) => {
  function folderWithReport() {
    const cwd = folderWith({ 'a.md': P, 'b.md': P });
    duplens(cwd, 'scan', '--format', format, '--output', format === 'html' ? 'report.html' : 'report.txt');
    return cwd;
  }

  it('is not checked', () => {
    const { documents, skipped } = scanJson(folderWithReport());
    expect([...documents, ...skipped].map(({ path }) => path)).toEqual(['a.md', 'b.md']);
  });

  it('is not trained on', () => {
    const cwd = folderWithReport();
    const train = (output: string, ...paths: string[]) => {
      duplens(cwd, 'vectors', 'train', ...paths, '--output', output, '--min-count', '1', '--threads', '1');
      return readFileSync(join(cwd, output), 'utf8');
    };
    expect(train('all.vec', '.')).toBe(train('documents.vec', 'a.md', 'b.md'));
  });
});

it('gives the files of a kind that is not read one line in a text report', () => {
  const { stdout } = duplens(folderWith({ 'a.md': P, 'de.po': P, 'fr.po': P }), 'scan');
  expect(stdout.match(/^Skipped .*?:/gm)).toEqual(['Skipped 2 .po files, such as de.po:']);
});
