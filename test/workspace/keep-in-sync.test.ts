import { describe, expect, it } from 'vitest';
import { Merge, type MergeInput } from '../../src/engine/edits/merge';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { KEYS, P } from '../support/samples';
import { Project } from './project';

const BASELINE = '.duplens-baseline.json';
const SIXTY = P.replace('30 days', '60 days');
const SENTENCE = ' Tell the whole team when you are done.';

const page = (title: string, copy = P) => `# ${title}\n\nAbout ${title}.\n\n${copy}\n\nMore on ${title}.\n\nThe end.\n`;
const variant = (system: string, text = P) => text.replace('server', `${system} server`);

/** A project in which the first paragraphs of all the files are accepted as one group. */
async function accepted(files: Record<string, string>, keepInSync = true) {
  const project = new Project(files);
  const workspace = await project.scan();
  const baseline = await workspace.openBaseline();
  baseline.accept(
    workspace.index.documents().map(({ paragraphs }) => paragraphs[0]),
    keepInSync,
  );
  return project;
}

/** Leaves only the fields that release 0.1.0 wrote. */
function dropAddedFields(project: Project) {
  const withoutAdded = (key: string, value: unknown) => (['source', 'neighbours'].includes(key) ? undefined : value);
  project.write({ [BASELINE]: JSON.stringify(JSON.parse(project.read(BASELINE), withoutAdded)) });
}

async function states(project: Project) {
  const workspace = await project.scan();
  const described = workspace.outOfSync().map(({ place, lacking, owed, lostIn }) => {
    const state = lostIn ? `misses ${lostIn}` : `lacks ${lacking.length}, owes ${owed.length}`;
    return `${place.document.path} ${state}`;
  });
  return described.sort();
}

const B_IS_EDITED = ['a.md lacks 1, owes 0', 'b.md lacks 0, owes 1'];

function apply(project: Project, input: MergeInput) {
  const { path, text } = input.stale.document;
  project.write({ [path]: applyEdits(text, new Merge(input).result().edits!) });
}

async function takeEdit(project: Project, path: string) {
  const workspace = await project.scan();
  apply(project, workspace.outOfSync(path)[0].lacking[0]);
}

async function renewAll(project: Project) {
  const { baseline } = await project.scan();
  baseline!.renewAll();
}

describe('an edit', () => {
  it.each([
    ['See [the guide](old.md).', 'See [the guide](new.md).'],
    ['Supported: ❌', 'Supported: ✅'],
    ['Pass -force to it.', 'Pass --force to it.'],
    ['It takes 5 Mb.', 'It takes 5 MB.'],
  ])('from "%s" to "%s" is out of sync, and can be carried over', async (before, after) => {
    const project = await accepted({ 'a.md': `${P} ${before}`, 'b.md': `${P} ${before}` });
    project.write({ 'b.md': `${P} ${after}` });
    expect(await states(project)).toEqual(B_IS_EDITED);
    await takeEdit(project, 'a.md');
    expect(project.read('a.md')).toBe(`${P} ${after}`);
    expect(await states(project)).toEqual([]);
  });

  it('is not seen in rewrapping', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'b.md': P.replaceAll(', ', ',\n') });
    expect(await states(project)).toEqual([]);
  });

  it('is not seen in moving a file and fixing its relative links', async () => {
    const project = await accepted({ 'a.md': `${P} See [more](c.md).`, 'b.md': `${P} See [more](c.md).` });
    project.delete('b.md');
    project.write({ 'guide/b.md': `${P} See [more](../c.md).` });
    expect(await states(project)).toEqual([]);
  });

  it('stands beside another edit to the other copy', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'a.md': P + SENTENCE, 'b.md': SIXTY });
    expect(await states(project)).toEqual(['a.md lacks 1, owes 1', 'b.md lacks 1, owes 1']);
    await takeEdit(project, 'a.md');
    await takeEdit(project, 'b.md');
    expect([project.read('a.md'), project.read('b.md')]).toEqual([SIXTY + SENTENCE, SIXTY + SENTENCE]);
    expect(await states(project)).toEqual([]);
  });

  it.each([
    ['this release', () => undefined],
    ['0.1.0', dropAddedFields],
  ])('leaves the accepted differences, with a baseline of %s', async (_, prepare) => {
    const project = await accepted({ 'a.md': variant('Linux'), 'b.md': variant('macOS') });
    prepare(project);
    project.write({ 'b.md': variant('macOS', SIXTY) });
    await takeEdit(project, 'a.md');
    expect(project.read('a.md')).toBe(variant('Linux', SIXTY));
    expect(await states(project)).toEqual([]);
  });

  it('that a thousand copies have is lacked once by each of a thousand others', async () => {
    const filesOf = (count: number, text: string) =>
      Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.md`, text]));
    const project = await accepted(filesOf(2000, P));
    project.write(filesOf(1000, SIXTY));
    const workspace = await project.scan();
    expect(workspace.outOfSync().flatMap(({ lacking }) => lacking)).toHaveLength(1000);
    expect(workspace.outOfSync('0.md')[0].owed).toHaveLength(1000);
  });

  it('of its own in each of many copies has every one of them reported', async () => {
    const filesOf = (textOf: (i: number) => string) =>
      Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`${i}.md`, textOf(i)]));
    const project = await accepted(filesOf(() => P));
    project.write(filesOf((i) => P.replace('30', `${100 + i}`)));
    expect(await states(project)).toHaveLength(50);
  });
});

describe.each([
  ['rewritten', KEYS],
  ['cut to a few words', 'Back up first.'],
])('a copy that is %s', (_, rewrite) => {
  async function rewritten() {
    const project = await accepted({ 'a.md': page('Apples'), 'b.md': page('Pears') });
    project.write({ 'b.md': page('Pears', rewrite) });
    return project;
  }

  async function acceptedAsItIs() {
    const project = await rewritten();
    const workspace = await project.scan();
    workspace.baseline!.accept([workspace.outOfSync('b.md')[0].place]);
    return project;
  }

  it('owes its rewrite to the other', async () => {
    const project = await rewritten();
    expect(await states(project)).toEqual(B_IS_EDITED);
    await takeEdit(project, 'a.md');
    expect(project.read('a.md')).toBe(page('Apples', rewrite));
    expect(await states(project)).toEqual([]);
  });

  it('is recognised although the block before it was edited too', async () => {
    const project = await rewritten();
    project.write({ 'b.md': project.read('b.md').replace('About', 'All about') });
    expect(await states(project)).toEqual(B_IS_EDITED);
  });

  it('can be accepted as it is, and is followed from there', async () => {
    const project = await acceptedAsItIs();
    expect(await states(project)).toEqual([]);
    project.write({ 'b.md': page('Pears', rewrite + SENTENCE) });
    expect(await states(project)).toEqual(B_IS_EDITED);
  });

  it('stays accepted when its file is renamed', async () => {
    const project = await acceptedAsItIs();
    project.fileSystem.moveFile(project.fileOf('b.md'), project.fileOf('c.md'));
    expect(await states(project)).toEqual([]);
  });
});

describe('a copy that is removed', () => {
  it('is not mistaken for the block that moves up', async () => {
    const project = await accepted({ 'a.md': page('Apples'), 'b.md': page('Pears') });
    project.write({ 'b.md': page('Pears', '') });
    expect(await states(project)).toEqual(['a.md misses b.md']);
  });
});

describe('after a rename and a further copy whose name sorts first, the further copy is reported', () => {
  it('by the neighbours', async () => {
    const project = await accepted({ 'a.md': page('Apples'), 'b.md': page('Pears') }, false);
    project.fileSystem.moveFile(project.fileOf('b.md'), project.fileOf('z.md'));
    project.write({ 'b-new.md': page('Plums') });
    expect(await project.reported()).toEqual(['b-new.md']);
  });

  it.each([
    ['name', 'old/setup.md', 'new/setup-guide.md'],
    ['folder', 'guide/b.md', 'guide/z.md'],
  ])('by the %s, with a baseline of 0.1.0', async (_, from, to) => {
    const project = await accepted({ 'a.md': P, [from]: P }, false);
    dropAddedFields(project);
    project.fileSystem.moveFile(project.fileOf(from), project.fileOf(to));
    project.write({ 'added.md': P });
    expect(await project.reported()).toEqual(['added.md']);
  });

  it('among hundreds of renamed copies', async () => {
    const titles = Array.from({ length: 200 }, (_, i) => `Page${i}`);
    const project = await accepted(Object.fromEntries(titles.map((title) => [`${title}.md`, page(title)])), false);
    for (const title of titles) {
      project.fileSystem.moveFile(project.fileOf(`${title}.md`), project.fileOf(`z${title}.md`));
    }
    project.write({ 'added.md': page('Plums') });
    expect(await project.reported()).toEqual(['added.md']);
  });
});

it('reports the copy that was pasted above an accepted one', async () => {
  const project = await accepted({ 'a.md': page('Apples'), 'b.md': page('Pears') }, false);
  project.write({ 'b.md': `${P}\n\n${page('Pears')}` });
  const workspace = await project.scan();
  expect(workspace.findings('b.md').map(({ place }) => place.start)).toEqual([0]);
});

describe('renewing all', () => {
  it('has later edits measured from the text that the copies agree on', async () => {
    const project = await accepted({ 'a.md': P, 'b.md': P });
    project.write({ 'a.md': SIXTY, 'b.md': SIXTY });
    await renewAll(project);
    project.write({ 'b.md': P });
    expect(await states(project)).toEqual(B_IS_EDITED);
  });

  it.each([
    ['the copies are only rewrapped', { 'a.md': P.replaceAll(', ', ',\n') }],
    ['a copy is excluded', { 'a.md': SIXTY, 'b.md': SIXTY, '.duplens.json': '{ "exclude": ["c.md"] }' }],
  ])('writes nothing if %s', async (_, changes) => {
    const project = await accepted({ 'a.md': P, 'b.md': P, 'c.md': P });
    const stored = `${project.read(BASELINE)}// Any write drops this comment.`;
    project.write({ ...changes, [BASELINE]: stored });
    await renewAll(project);
    expect(project.read(BASELINE)).toBe(stored);
  });
});

it('accepts several groups at once, and joins those that share a copy', async () => {
  const project = new Project({ 'a.md': P, 'b.md': P, 'c.md': P, 'd.md': KEYS, 'e.md': KEYS });
  const workspace = await project.scan();
  const baseline = await workspace.openBaseline();
  const copiesIn = (...names: string[]) => names.map((name) => workspace.index.document(`${name}.md`)!.paragraphs[0]);
  baseline.acceptGroups([copiesIn('a', 'b'), copiesIn('d', 'e'), copiesIn('b', 'c')], true);
  expect(baseline.entries.map(({ copies }) => copies[0].paths.join()).sort()).toEqual(['a.md,b.md,c.md', 'd.md,e.md']);
});

it('lists the copies of all groups in the order of their paths', async () => {
  const project = new Project({ 'a.md': P, 'b.md': KEYS, 'c.md': P, 'd.md': KEYS });
  const workspace = await project.scan();
  const baseline = await workspace.openBaseline();
  const [a, b, c, d] = workspace.index.documents().map(({ paragraphs }) => paragraphs[0]);
  baseline.accept([a, c], true);
  baseline.accept([b, d], true);
  project.write({ 'c.md': SIXTY, 'd.md': KEYS + SENTENCE });
  const copies = (await project.scan()).outOfSync();
  expect(copies.map(({ place }) => place.document.path)).toEqual(['a.md', 'b.md', 'c.md', 'd.md']);
});
