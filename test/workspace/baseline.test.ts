import { describe, expect, it } from 'vitest';
import { KEYS, P } from '../support/samples';
import { BINARY, Project } from './project';

const BASELINE = '.duplens-baseline.json';
const EDITED = P.replace('another disk', 'a different disk');
const CONFLICTING = P.replace('30 days', '60 days');
/** Still a duplicate of `P`, but less than 80% the same. */
const HEAVILY_EDITED = P.replace('so keep that copy for 30 days', 'which is why you should hold on to it');

/** What is stored of the surroundings of a file's only block. */
const NO_NEIGHBOURS = '97f798f705fc04fc';

const entriesOf = (project: Project) => JSON.parse(project.read(BASELINE)).groups;

/** Accepts the first paragraph of each of these files, as one group. */
async function accept(project: Project, files: string[], keepInSync?: boolean, scanned: string[] = []) {
  const workspace = await project.scan(scanned);
  const baseline = await workspace.openBaseline();
  baseline.accept(
    files.map((path) => workspace.index.document(path)!.paragraphs[0]),
    keepInSync,
  );
  return baseline;
}

async function acceptAll(project: Project, scanned: string[] = [], includesReworded = false) {
  const workspace = await project.scan(scanned);
  const baseline = await workspace.openBaseline();
  baseline.acceptAll(includesReworded);
}

/** A project in which the first paragraphs of all the files are accepted. */
async function accepted(files: Record<string, string>, keepInSync?: boolean) {
  const project = new Project(files);
  await accept(project, Object.keys(files), keepInSync);
  return project;
}

const keptInSync = (files: Record<string, string>) => accepted(files, true);

async function outOfSync(project: Project, scanned: string[] = []) {
  const workspace = await project.scan(scanned);
  const copies = workspace.outOfSync().map(({ place, isEdited, others, lostIn }) => ({
    path: place.document.path,
    isEdited,
    others: others.map(({ document }) => document.path).sort(),
    lostIn,
  }));
  return copies.sort((a, b) => a.path.localeCompare(b.path));
}

describe('accepting a group', () => {
  it('hides its findings and no others', async () => {
    const project = new Project({ 'a.md': P, 'b.md': P, 'c.md': KEYS, 'd.md': KEYS });
    await accept(project, ['a.md', 'b.md']);
    expect(await project.reported()).toEqual(['c.md', 'd.md']);
  });

  it('writes version 1 of the file, with its keys and paths in order', async () => {
    const project = await keptInSync({ 'c.md': CONFLICTING, 'b.md': P, 'a.md': P });
    const group = {
      id: entriesOf(project)[0].id,
      keepInSync: true,
      copies: [
        { text: P, source: P, paths: ['a.md', 'b.md'], neighbours: [NO_NEIGHBOURS, NO_NEIGHBOURS] },
        { text: CONFLICTING, source: CONFLICTING, paths: ['c.md'], neighbours: [NO_NEIGHBOURS] },
      ],
      conflicts: [['30 days', '60 days']],
    };
    expect(project.read(BASELINE)).toBe(`${JSON.stringify({ version: 1, groups: [group] }, undefined, 2)}\n`);
  });

  it('leaves a further copy reported', async () => {
    const project = await accepted({ 'b.md': P, 'c.md': P });
    project.write({ 'a.md': P });
    expect(await project.reported()).toEqual(['a.md']);
  });

  it('leaves a further copy in the same file reported', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'a.md': `${P}\n\n${P}` });
    expect(await project.reported()).toEqual(['a.md']);
  });

  it('hides the conflicts that it has', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': CONFLICTING });
    expect(await project.reported()).toEqual([]);
  });

  it('leaves a new conflict reported', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': CONFLICTING });
    project.write({ 'b.md': P.replace('30 days', '90 days') });
    expect(await project.reported()).toEqual(['a.md', 'b.md']);
  });

  it('takes in the entry that one of its copies was in, and stays in sync if that was', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write({ 'c.md': P });
    await accept(project, ['b.md', 'c.md']);
    expect(entriesOf(project)).toMatchObject([{ keepInSync: true, copies: [{ paths: ['a.md', 'b.md', 'c.md'] }] }]);
  });

  it('gives two entries of one group different ids', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'c.md': P, 'd.md': P });
    await accept(project, ['c.md', 'd.md']);
    const [first, second] = entriesOf(project);
    expect(second.id).toBe(`${first.id}-2`);
  });

  it('keeps what was written to the file since it was read', async () => {
    const project = new Project({ 'a.md': P, 'b.md': P, 'c.md': KEYS, 'd.md': KEYS });
    const workspace = await project.scan();
    const baseline = await workspace.openBaseline();
    await accept(project, ['c.md', 'd.md']);
    baseline.accept(['a.md', 'b.md'].map((path) => workspace.index.document(path)!.paragraphs[0]));
    expect(await project.reported()).toEqual([]);
  });
});

describe('an accepted copy', () => {
  it.each([
    ['is lightly edited', { 'b.md': EDITED }],
    ['moves within its file', { 'b.md': `${KEYS}\n\n${P}` }],
    ['moves to another file', { 'b.md': KEYS, 'c.md': P }],
    ['moves and is lightly edited', { 'b.md': KEYS, 'c.md': EDITED }],
  ])('stays accepted when it %s', async (_, changes) => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write(changes);
    expect(await project.reported()).toEqual([]);
  });

  it('stays accepted when its file is renamed', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.fileSystem.moveFile(project.fileOf('b.md'), project.fileOf('guide/c.md'));
    expect(await project.reported()).toEqual([]);
  });

  it('is reported again when it is heavily edited', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'b.md': HEAVILY_EDITED });
    expect(await project.reported()).toEqual(['b.md']);
  });

  it('does not pass its acceptance to a further copy when it is edited', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'b.md': EDITED, 'c.md': P });
    expect(await project.reported()).toEqual(['c.md']);
  });

  it('is recognised anew after a change to a draft', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    const workspace = await project.scan();
    expect(workspace.findings('b.md')).toHaveLength(0);
    workspace.setDraft(project.fileOf('b.md'), { text: `${P}\n\n${P}`, format: undefined, standalone: false });
    expect(workspace.findings('b.md')).toHaveLength(1);
  });
});

describe('restoring', () => {
  it('has a group reported again', async () => {
    const project = new Project({ 'a.md': P, 'b.md': P });
    const baseline = await accept(project, ['a.md', 'b.md']);
    baseline.restore(baseline.entries[0].id);
    expect(await project.reported()).toEqual(['a.md', 'b.md']);
  });

  it('writes no file for an unknown id', async () => {
    const project = new Project({ 'a.md': P });
    const workspace = await project.scan();
    const baseline = await workspace.openBaseline();
    baseline.restore('unknown');
    expect(project.fileSystem.exists(project.fileOf(BASELINE))).toBe(false);
  });
});

describe('accepting all', () => {
  it('makes an entry of each group', async () => {
    const project = new Project({ 'a.md': `${P}\n\n${KEYS}`, 'b.md': P, 'c.md': KEYS });
    await acceptAll(project);
    expect(entriesOf(project)).toHaveLength(2);
    expect(await project.reported()).toEqual([]);
  });

  it('changes nothing the second time', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': CONFLICTING });
    project.write({ 'c.md': KEYS, 'd.md': KEYS });
    await acceptAll(project);
    const first = project.read(BASELINE);
    await acceptAll(project);
    expect(project.read(BASELINE)).toBe(first);
  });

  it('drops a group that is gone', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.delete('b.md');
    await acceptAll(project);
    expect(entriesOf(project)).toEqual([]);
  });

  it('adds an identical copy to a group that is kept in sync', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write({ 'c.md': P });
    await acceptAll(project);
    expect(entriesOf(project)).toMatchObject([{ keepInSync: true, copies: [{ paths: ['a.md', 'b.md', 'c.md'] }] }]);
  });

  const rewordings = { id: 'reworded', reworded: true, copies: [{ text: P, paths: ['a.md'] }] };
  it.each([
    ['keeps an entry of rewordings if none were looked for', false, [rewordings]],
    ['drops an entry of rewordings that were looked for and not found', true, []],
  ])('%s', async (_, includesReworded, expected) => {
    const project = new Project({ 'a.md': P, [BASELINE]: JSON.stringify({ version: 1, groups: [rewordings] }) });
    await acceptAll(project, [], includesReworded);
    expect(entriesOf(project)).toEqual(expected);
  });
});

describe('a group that is kept in sync', () => {
  it.each([
    ['lightly', EDITED],
    ['heavily', HEAVILY_EDITED],
  ])('is out of sync when one copy is %s edited', async (_, text) => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write({ 'b.md': text });
    expect(await outOfSync(project)).toEqual([
      { path: 'a.md', isEdited: false, others: ['b.md'] },
      { path: 'b.md', isEdited: true, others: ['a.md'] },
    ]);
  });

  it('is in sync when every copy has the edit', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write({ 'a.md': EDITED, 'b.md': EDITED });
    expect(await outOfSync(project)).toEqual([]);
  });

  it('is in sync when edited copies differ only as they did when accepted', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': CONFLICTING });
    project.write({ 'a.md': EDITED, 'b.md': EDITED.replace('30 days', '60 days') });
    expect(await outOfSync(project)).toEqual([]);
  });

  it('takes the edit that most copies have for the older one', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P, 'c.md': P });
    project.write({ 'a.md': EDITED, 'b.md': EDITED, 'c.md': EDITED.replace('30 days', '60 days') });
    expect(await outOfSync(project)).toMatchObject([{ isEdited: false }, { isEdited: false }, { isEdited: true }]);
  });

  it('names the file whose copy was removed', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': `${P}\n\n${KEYS}` });
    project.write({ 'b.md': KEYS });
    expect(await outOfSync(project)).toEqual([{ path: 'a.md', isEdited: false, others: [], lostIn: 'b.md' }]);
  });

  it('names a file that was deleted', async () => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.delete('b.md');
    expect(await outOfSync(project)).toEqual([{ path: 'a.md', isEdited: false, others: [], lostIn: 'b.md' }]);
  });

  it.each([
    ['excluded', { '.duplens.json': '{ "exclude": ["b.md"] }' }],
    ['unreadable', { 'b.md': BINARY }],
  ])('does not miss a copy whose file is %s', async (_, changes) => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write(changes);
    expect(await outOfSync(project)).toEqual([]);
  });

  it.each([
    ['is renewed when its copies agree', { 'a.md': EDITED, 'b.md': EDITED }, EDITED],
    ['is not renewed while it is out of sync', { 'a.md': EDITED }, P],
  ])('%s', async (_, changes, storedText) => {
    const project = await keptInSync({ 'a.md': P, 'b.md': P });
    project.write(changes);
    const { baseline } = await project.scan();
    baseline!.renew(baseline!.entries[0].id);
    expect(entriesOf(project)[0].copies).toEqual([
      { text: storedText, source: storedText, paths: ['a.md', 'b.md'], neighbours: [NO_NEIGHBOURS, NO_NEIGHBOURS] },
    ]);
  });
});

it('lets the copies of a group that is only accepted change apart', async () => {
  const project = await accepted({ 'a.md': P, 'b.md': P });
  project.write({ 'b.md': EDITED });
  expect(await outOfSync(project)).toEqual([]);
});

describe('a copy in a folder that the scan does not see', () => {
  const spanningTwoFolders = () => keptInSync({ 'seen/a.md': P, 'unseen/b.md': P });

  it('is not missed', async () => {
    expect(await outOfSync(await spanningTwoFolders(), ['seen'])).toEqual([]);
  });

  it('is not taken to have moved to a further copy', async () => {
    const project = await spanningTwoFolders();
    project.write({ 'seen/c.md': P });
    expect(await project.reported(['seen'])).toEqual(['seen/c.md']);
  });

  it('stays when all groups are accepted', async () => {
    const project = await spanningTwoFolders();
    const before = project.read(BASELINE);
    await acceptAll(project, ['seen']);
    expect(project.read(BASELINE)).toBe(before);
  });

  it('stays when its group is accepted again', async () => {
    const project = await spanningTwoFolders();
    project.write({ 'seen/c.md': P });
    await accept(project, ['seen/a.md', 'seen/c.md'], undefined, ['seen']);
    expect(entriesOf(project)).toMatchObject([{ copies: [{ paths: ['seen/a.md', 'seen/c.md', 'unseen/b.md'] }] }]);
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['is damaged', 'groups', /baseline\.json:1:1: not valid JSON/],
    ['has merge markers', '{\r\n<<<<<<< HEAD\r\n=======\r\n>>>>>>> other\r\n}', /json:2:1: .*merge conflict/],
    ['is empty', '\n', /baseline\.json is empty/],
    ['is of a later version', '{ "version": 2 }', /has version 2.*Upgrade DupLens/],
  ])('is not overwritten if it %s', async (_, content, message) => {
    const project = new Project({ 'a.md': P, 'b.md': P });
    const baseline = await accept(project, ['a.md', 'b.md']);
    project.write({ [BASELINE]: content });
    expect(() => baseline.acceptAll(false)).toThrow(message);
    expect(project.read(BASELINE)).toBe(content);
  });
});
