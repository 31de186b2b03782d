import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeWhole, writeWholeFrom } from '../../src/platform/write-file';
import { folderWith } from '../support/on-disk';

/** Writes `new` to a file in a process that runs `beforeRename` each time it is about to rename. */
function writeInProcess(file: string, beforeRename: string, afterWrite = '') {
  const script = `
    import fs from 'node:fs';
    const { renameSync } = fs;
    let attempts = 0;
    fs.renameSync = (from, to) => { attempts++; ${beforeRename}; renameSync(from, to); };
    const { writeWhole } = await import('./src/platform/write-file.ts');
    writeWhole(process.argv[1], 'new');
    ${afterWrite}`;
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  return spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '--eval', script, file], { env });
}

it('keeps the permissions of the file that it replaces', () => {
  const file = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
  chmodSync(file, 0o600);
  writeWhole(file, 'new');
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('writes through a link', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  symlinkSync('a.txt', join(folder, 'link.txt'));
  writeWhole(join(folder, 'link.txt'), 'new');
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('new');
});

it('names the file and the cause when it cannot write', () => {
  const file = join(folderWith(), 'missing', 'a.txt');
  expect(() => writeWhole(file, 'new')).toThrow(`Cannot write ${file}: no such file or directory`);
});

it('tries a refused rename again', () => {
  const file = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
  writeInProcess(file, `if (attempts < 3) throw Object.assign(new Error('refused'), { code: 'EPERM' })`);
  expect(readFileSync(file, 'utf8')).toBe('new');
});

it('leaves no temporary file, and still ends the process, on a signal during the write', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  const keepRunning = 'setTimeout(() => {}, 10_000)';
  const { signal } = writeInProcess(join(folder, 'a.txt'), `process.kill(process.pid, 'SIGINT')`, keepRunning);
  expect(signal).toBe('SIGINT');
  expect(readdirSync(folder)).toEqual(['a.txt']);
});

it('keeps the old file until the last chunk is written', async () => {
  const file = join(folderWith({ 'a.txt': 'old' }), 'a.txt');
  function* chunks() {
    yield 'was ';
    yield readFileSync(file, 'utf8');
  }
  await writeWholeFrom(file, chunks());
  expect(readFileSync(file, 'utf8')).toBe('was old');
});

it('leaves only the old file, and passes the fault on, when a chunk cannot be made', async () => {
  const folder = folderWith({ 'a.txt': 'old' });
  function* chunks() {
    yield 'new';
    throw new RangeError('no chunk');
  }
  await expect(writeWholeFrom(join(folder, 'a.txt'), chunks())).rejects.toThrow(RangeError);
  expect(readdirSync(folder)).toEqual(['a.txt']);
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('old');
});

it('writes nothing and leaves no temporary file on a signal between two chunks', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  const writeUntilStopped = `
    const { writeWholeFrom } = await import('./src/platform/write-file.ts');
    function* chunks() {
      process.kill(process.pid, 'SIGINT');
      for (let i = 0; i < 10_000; i++) yield 'x';
    }
    await writeWholeFrom(process.argv[1], chunks());`;
  const { signal } = writeInProcess(join(folder, 'a.txt'), '', writeUntilStopped);
  expect(signal).toBe('SIGINT');
  expect(readdirSync(folder)).toEqual(['a.txt']);
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).not.toContain('x');
});
