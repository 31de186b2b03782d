import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { diskFileSystem } from '../../src/platform/file-system';
import { changeBaseline, readBaseline } from '../../src/workspace/baseline/baseline-file';
import { MemoryFileSystem } from '../support/memory-file-system';
import { folderWith } from '../support/on-disk';

const entry = (id: string, text = 'Some text') => ({ id, copies: [{ text, paths: ['a.md'] }] });

/** Starts a process that runs some statements, with `changeBaseline`, `disk` and `file` at hand. */
async function writer(file: string, statements: string) {
  const contents = `
    import { diskFileSystem as disk } from './src/platform/file-system';
    import { changeBaseline } from './src/workspace/baseline/baseline-file';
    const file = ${JSON.stringify(file)};
    ${statements}`;
  const outfile = join(folderWith({}), 'writer.cjs');
  const stdin = { contents, resolveDir: resolve('.') };
  await build({ stdin, outfile, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
  return () => once(spawn(process.execPath, [outfile], { stdio: 'inherit' }), 'exit');
}

it('opens a baseline that is larger than any document may be', () => {
  const fileSystem = new MemoryFileSystem();
  const length = 42 * 2 ** 20;
  changeBaseline('/baseline.json', fileSystem, () => ({ groups: [entry('large', 'a'.repeat(length))] }));
  expect(readBaseline('/baseline.json', fileSystem).groups[0].copies[0].text).toHaveLength(length);
});

describe('writers', () => {
  it('keep a change that was written while they worked out their own', () => {
    const fileSystem = new MemoryFileSystem();
    changeBaseline('/baseline.json', fileSystem, (stored) => {
      if (stored.groups.length === 0)
        changeBaseline('/baseline.json', fileSystem, () => ({ groups: [entry('first')] }));
      return { groups: [...stored.groups, entry('second')] };
    });
    expect(readBaseline('/baseline.json', fileSystem).groups).toEqual([entry('first'), entry('second')]);
  });

  it('in two processes lose nothing, and leave only the file', async () => {
    const folder = folderWith({});
    const file = join(folder, 'baseline.json');
    const run = await writer(
      file,
      `for (let i = 0; i < 40; i++) {
        const added = { id: process.pid + '-' + i, copies: [{ text: 'Some text', paths: ['a.md'] }] };
        changeBaseline(file, disk, ({ groups }) => ({ groups: [...groups, added] }));
      }`,
    );
    await Promise.all([run(), run()]);
    expect(readBaseline(file, diskFileSystem).groups).toHaveLength(80);
    expect(readdirSync(folder)).toEqual(['baseline.json']);
  });

  it('take over the lock of a process that was killed', () => {
    const folder = folderWith({});
    const file = join(folder, 'baseline.json');
    mkdirSync(`${file}.lock`);
    utimesSync(`${file}.lock`, 0, 0);
    changeBaseline(file, diskFileSystem, () => ({ groups: [entry('first')] }));
    expect(readdirSync(folder)).toEqual(['baseline.json']);
  });

  it('leave no lock after a failure', () => {
    const folder = folderWith({});
    const fail = () => {
      throw new Error('no space left');
    };
    expect(() => diskFileSystem.withLock(join(folder, 'baseline.json'), fail)).toThrow('no space left');
    expect(readdirSync(folder)).toEqual([]);
  });

  // On Windows, a process that sends itself a signal is killed outright.
  it.runIf(process.platform !== 'win32')('finish the write on Ctrl+C, leave only the file, and end', async () => {
    const folder = folderWith({});
    const file = join(folder, 'baseline.json');
    const run = await writer(
      file,
      `disk.withLock(file, () => {
        process.kill(process.pid, 'SIGINT');
        disk.writeFile(file, 'whole');
      });`,
    );
    expect(await run()).toEqual([null, 'SIGINT']);
    expect(readFileSync(file, 'utf8')).toBe('whole');
    expect(readdirSync(folder)).toEqual(['baseline.json']);
  });
});
