import { describe, expect, it } from 'vitest';
import { linkTargetsOf } from '../../src/engine/edits/link-replacement';
import { paragraphsOf } from '../../src/engine/findings/groups';
import { fixOfGroup } from '../../src/workspace/carrying/group-fixes';
import { extractionPlanOf } from '../../src/workspace/extracting/extracting';
import type { Workspace } from '../../src/workspace/workspace';
import { linkByMeaning } from '../support/meaning-links';
import { P, P_REWORDED, Z } from '../support/samples';
import { Project } from './project';

const BASELINE = '.duplens-baseline.json';
const entriesOf = (project: Project) => JSON.parse(project.read(BASELINE)).groups;
const paragraphOf = ({ index }: Workspace, path: string) => index.document(path)!.paragraphs[0];

async function scanWithModel(project: Project, kind: 'reworded' | 'translated' = 'translated') {
  const workspace = await project.scan([], { overrides: { meaning: true } });
  linkByMeaning(workspace.index, 'a.md', 'b.md', { kind });
  return workspace;
}

async function acceptAll(workspace: Workspace, includesReworded: boolean) {
  const baseline = await workspace.openBaseline();
  baseline.acceptAll(includesReworded);
}

describe('an accepted group that only the sentence model finds', () => {
  async function accepted() {
    const project = new Project({ 'a.md': P, 'b.md': Z });
    await acceptAll(await scanWithModel(project), true);
    return project;
  }

  it('is marked so in a baseline of version 1, and is not reported again', async () => {
    const project = await accepted();
    expect(JSON.parse(project.read(BASELINE))).toMatchObject({ version: 1, groups: [{ meaning: true }] });
    expect((await scanWithModel(project)).findings('a.md')).toEqual([]);
  });

  it.each([
    ['no model', false],
    ['LSA alone', true],
  ])('is left alone by an update with %s', async (_, includesReworded) => {
    const project = await accepted();
    const before = project.read(BASELINE);
    await acceptAll(await project.scan(), includesReworded);
    expect(project.read(BASELINE)).toBe(before);
  });

  it('is dropped once the model looks for it and does not find it', async () => {
    const project = await accepted();
    await acceptAll(await project.scan([], { overrides: { meaning: true } }), true);
    expect(entriesOf(project)).toEqual([]);
  });
});

describe.each([
  ['translated', Z],
  ['reworded', P_REWORDED],
] as const)('a %s paragraph', (kind, text) => {
  async function linkedPair() {
    const project = new Project({ 'a.md': P, 'b.md': text, 'mkdocs.yml': 'site_name: x\ndocs_dir: .' });
    const workspace = await scanWithModel(project, kind);
    const group = workspace.view.groupOf(paragraphOf(workspace, 'a.md'))!;
    return { workspace, group, paragraphs: paragraphsOf(group) };
  }

  it('cannot be kept in sync', async () => {
    const { workspace, paragraphs } = await linkedPair();
    const baseline = await workspace.openBaseline();
    expect(() => baseline.accept(paragraphs, true)).toThrow('in other words cannot be kept in sync');
  });

  it('does not join the copies that are kept in sync when it is accepted with them', async () => {
    const project = new Project({ 'a.md': P, 'b.md': text, 'c.md': P });
    const workspace = await scanWithModel(project, kind);
    const baseline = await workspace.openBaseline();
    baseline.accept([paragraphOf(workspace, 'a.md'), paragraphOf(workspace, 'c.md')], true);
    baseline.accept(paragraphsOf(workspace.view.groupOf(paragraphOf(workspace, 'b.md'))!));
    expect(baseline.syncedFiles()).toEqual([project.fileOf('a.md'), project.fileOf('c.md')]);
    expect(workspace.findings('b.md')).toEqual([]);
  });

  it('is passed over when its group is fixed', async () => {
    const { workspace, group, paragraphs } = await linkedPair();
    const fix = fixOfGroup({ id: group.id, group, paragraphs }, workspace, undefined);
    expect(fix.merges).toEqual([]);
    expect(fix.passedOver).toEqual([paragraphs[1]]);
  });

  it('is not moved to a snippet', async () => {
    const { workspace, paragraphs } = await linkedPair();
    const plan = extractionPlanOf(workspace, { kind: 'paragraph', places: paragraphs }, () => undefined);
    expect(plan.extraction).toBeUndefined();
  });

  it('is no target for a link', async () => {
    const { workspace } = await linkedPair();
    const [{ paragraph, matches }] = workspace.findings('a.md');
    expect(matches).toHaveLength(1);
    expect(linkTargetsOf(paragraph, matches)).toEqual([]);
  });
});
