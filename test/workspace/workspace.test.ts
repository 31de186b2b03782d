import { describe, expect, it } from 'vitest';
import { KEYS, P } from '../support/samples';
import { BINARY, Project } from './project';

const draftOf = (text: string, standalone = false) => ({ text, format: undefined, standalone });

describe('opening', () => {
  it('names a path that does not exist', async () => {
    await expect(new Project({ 'a.md': P }).scan(['b.md'])).rejects.toThrow('b.md: no such file or directory');
  });

  it('says what was skipped when no file can be read', async () => {
    const project = new Project({ 'a.md': BINARY });
    await expect(project.scan()).rejects.toThrow('There is no file to scan in ..\n  a.md: binary, not text');
  });

  it('refuses a library with no document', async () => {
    const project = new Project({ 'a.md': P, 'library/picture.png': '' });
    await expect(project.scan(['a.md'], { against: ['library'] })).rejects.toThrow('no other file to check against');
  });
});

describe('syncing', () => {
  it('reads new files and forgets deleted ones', async () => {
    const project = new Project({ 'a.md': P, 'b.md': P });
    const workspace = await project.scan();
    project.delete('a.md');
    project.write({ 'c.md': P });
    await workspace.sync();
    expect(workspace.index.paths().sort()).toEqual(['b.md', 'c.md']);
  });

  it('reads again only the files that are stale', async () => {
    const project = new Project({ 'a.md': P, 'b.md': P });
    const workspace = await project.scan();
    project.write({ 'a.md': KEYS, 'b.md': KEYS });
    await workspace.sync({ isStale: (file) => file === project.fileOf('b.md') });
    expect(['a.md', 'b.md'].map((path) => workspace.index.document(path)?.text)).toEqual([P, KEYS]);
  });

  it('stops calling a file skipped once it is deleted', async () => {
    const project = new Project({ 'a.md': P, 'b.md': BINARY });
    const workspace = await project.scan();
    expect(workspace.skipped()).toHaveLength(1);
    project.delete('b.md');
    await workspace.sync();
    expect(workspace.skipped()).toEqual([]);
  });
});

describe('a draft', () => {
  it('stands in for its file until it is taken away', async () => {
    const project = new Project({ 'a.md': P });
    const workspace = await project.scan();
    workspace.setDraft(project.fileOf('a.md'), draftOf(KEYS));
    expect(workspace.index.document('a.md')?.text).toBe(KEYS);
    workspace.setDraft(project.fileOf('a.md'), undefined);
    expect(workspace.index.document('a.md')?.text).toBe(P);
  });

  it('of an excluded file counts only if it is standalone', async () => {
    const project = new Project({ 'a.md': P, '.duplens.json': '{ "exclude": ["b.md", "c.md"] }' });
    const workspace = await project.scan();
    workspace.setDraft(project.fileOf('b.md'), draftOf(P));
    workspace.setDraft(project.fileOf('c.md'), draftOf(P, true));
    expect(workspace.index.paths().sort()).toEqual(['a.md', 'c.md']);
  });
});

it('reports no text that an excluded boilerplate folder holds', async () => {
  const config = '{ "boilerplate": ["legal"], "exclude": ["legal"] }';
  const project = new Project({ 'a.md': P, 'b.md': P, 'legal/notice.md': P, '.duplens.json': config });
  expect(await project.reported()).toEqual([]);
});

it('compares an isolated folder, with those in it, only within itself', async () => {
  const project = new Project({ 'a.md': P, 'versions/1/a.md': P, 'versions/2/a.md': P, 'versions/2/more/b.md': P });
  const overrides = { isolated: ['versions/*'] };
  expect(await project.reported([], { overrides })).toEqual(['versions/2/a.md', 'versions/2/more/b.md']);
});

it('reports only what matches a library, and nothing in the library', async () => {
  const project = new Project({ 'a.md': P, 'b.md': KEYS, 'c.md': KEYS, 'library/d.md': P, 'library/e.md': P });
  expect(await project.reported([], { against: ['library'] })).toEqual(['a.md']);
});
