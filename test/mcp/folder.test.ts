import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { FileStamps } from '../../src/mcp/file-stamps';
import { repositoryWith } from '../git/real-git';
import { cacheFolder, CLI, duplens, folderWith, write } from '../support/on-disk';
import { Writer } from '../support/prose';
import { KEYS, NETWORK, P } from '../support/samples';
import { agentIn } from './agent';

const P60 = P.replace('30', '60');

describe('the folder that an agent asks about', () => {
  it('has each file as it was written a moment before', async () => {
    const folder = folderWith({ 'a.md': P, 'b.md': KEYS });
    const agent = await agentIn(folder);
    expect(await agent.ask('search', { query: 'upgrade' })).toContain('30 days');
    write(folder, { 'a.md': P60, 'new/c.md': NETWORK });
    rmSync(join(folder, 'b.md'));
    const answer = await agent.ask('check_text', { text: [P60, KEYS, NETWORK].join('\n\n') });
    expect(answer.match(/Identical to \S+/g)).toEqual(['Identical to a.md:1', 'Identical to new/c.md:1']);
    expect(await agent.ask('search', { query: 'upgrade' })).toContain('60 days');
  });

  it('follows its config, and says what is wrong with one until it is mended', async () => {
    const folder = folderWith({ 'a.md': P, 'b.md': P, '.duplens.json': '{ "exclud": [] }' });
    const agent = await agentIn(folder);
    expect(await agent.errorOf('list_findings')).toContain('exclud');
    write(folder, { '.duplens.json': '{ "exclude": [] }' });
    expect(await agent.ask('list_findings')).toContain('1 group');
    write(folder, { '.duplens.json': '{ "exclude": ["b.md"] }' });
    expect(await agent.ask('list_findings')).toContain('0 groups');
  });

  it('is not cleared if it has no document', async () => {
    const agent = await agentIn(folderWith({ 'main.c': '' }));
    expect(await agent.errorOf('check_text', { text: P })).toMatch(/^No file was checked\./);
  });

  it('gives questions that come together the answers that they get alone', async () => {
    const folder = repositoryWith({ 'a.md': P, 'b.md': P, 'c.md': KEYS });
    write(folder, { 'a.md': P60 });
    const agent = await agentIn(folder);
    const questions = [
      () => agent.ask('check_text', { text: KEYS, path: 'a.md' }),
      () => agent.ask('check_changes'),
      () => agent.ask('list_findings'),
    ];
    const together = await Promise.all(questions.map((ask) => ask()));
    for (const [i, ask] of questions.entries()) expect(await ask()).toBe(together[i]);
  });

  it('is not written to, and neither is the cache', async () => {
    const long = new Writer(1).paragraphs(1000).join('\n\n');
    const folder = repositoryWith({ 'a.md': P, 'b.md': P, 'long.md': long });
    write(folder, { 'a.md': P60 });
    const state = () =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => [
        name,
        statSync(join(folder, name)).mtimeMs,
      ]);
    const before = state();
    const agent = await agentIn(folder);
    await agent.ask('check_changes');
    await agent.ask('search', { query: 'upgrade' });
    await agent.client.close();
    expect(state()).toEqual(before);
    expect(readdirSync(cacheFolder())).toEqual([]);
  });
});

describe('what lies outside the folder', () => {
  function inside(files = {}) {
    const parent = repositoryWith({ 'outside.md': P, 'docs/a.md': KEYS, ...files });
    symlinkSync(join(parent, 'outside.md'), join(parent, 'docs/link.md'));
    return join(parent, 'docs');
  }

  it('is not read through a link', async () => {
    const agent = await agentIn(inside());
    expect(await agent.ask('check_text', { text: P })).toMatch(/^No copy[^]*Skipped link\.md/);
  });

  it.each(['../outside.md', 'link.md'])('cannot be named as %s', async (path) => {
    const agent = await agentIn(inside());
    expect(await agent.errorOf('check_text', { text: P, path })).toContain('is outside the folder');
    expect(await agent.errorOf('list_findings', { path })).toContain('is outside the folder');
  });

  it('cannot be named by the config', async () => {
    const agent = await agentIn(inside({ 'docs/.duplens.json': '{ "boilerplate": ["../outside.md"] }' }));
    expect(await agent.errorOf('list_findings')).toMatch(/outside\.md is outside .*, and is not read/);
  });

  it('does not configure it, and the answer says so', async () => {
    const agent = await agentIn(inside({ '.duplens.json': '{ "exclude": ["a.md"] }' }));
    const answer = await agent.ask('check_text', { text: KEYS });
    expect(answer).toContain('Identical to a.md:1');
    expect(answer).toContain('../.duplens.json is outside the folder, and was not applied.');
  });
});

describe('the command', () => {
  it('ends with its input', () => {
    const { status, stdout } = spawnSync(process.execPath, [CLI, 'mcp', folderWith({ 'a.md': P })], { input: '' });
    expect({ status, stdout: stdout.toString() }).toEqual({ status: 0, stdout: '' });
  });

  it.each([
    ['missing', 'missing: no such file or directory'],
    ['a.md', 'a.md is not a folder.'],
  ])('refuses %s', (path, reason) => {
    expect(duplens(folderWith({ 'a.md': P }), 'mcp', path)).toMatchObject({
      status: 2,
      stderr: `duplens: ${reason}\n`,
    });
  });
});

describe('the stamps of files', () => {
  function stampedFile() {
    const folder = folderWith({ 'a.md': P });
    const stamps = new FileStamps();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const file = join(folder, 'a.md');
    stamps.hasChanged(file);
    return { folder, file, stamps };
  }

  it('spare a file that has long been left alone', () => {
    const { file, stamps } = stampedFile();
    expect(stamps.hasChanged(file)).toBe(false);
  });

  it('show an edit that keeps the size', () => {
    const { folder, file, stamps } = stampedFile();
    write(folder, { 'a.md': P60 });
    utimesSync(file, 1, 1);
    expect(stamps.hasChanged(file)).toBe(true);
  });

  it('do not vouch for a file that was written just now', () => {
    const file = join(folderWith({ 'a.md': P }), 'a.md');
    const stamps = new FileStamps();
    vi.useFakeTimers({ toFake: ['Date'], now: statSync(file).ctimeMs });
    onTestFinished(() => void vi.useRealTimers());
    expect([stamps.hasChanged(file), stamps.hasChanged(file)]).toEqual([true, true]);
  });
});
