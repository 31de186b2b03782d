import type { Paragraph } from '../../engine/index/document';
import { acceptableCopiesOf, sectionsOf } from '../../engine/sections/sections';
import { counted } from '../../reports/numbers';
import { groupsNamed } from '../../workspace/named-groups';
import type { Workspace } from '../../workspace/workspace';
import type { WorkspaceFlags } from '../flags';
import { openWithFlags, withModel } from '../opening';
import { notice, noticeSkipped } from '../terminal';
import type { BaselineFlags } from './baseline';

export interface AcceptFlags extends BaselineFlags, WorkspaceFlags {
  keepInSync?: boolean;
  reworded?: boolean;
}

function open(flags: AcceptFlags): Promise<Workspace> {
  if (!flags.reworded) return openWithFlags([flags.folder], flags);
  return withModel([flags.folder], flags, async ({ workspace, model, task }) => {
    await model.fit(task);
    return workspace;
  });
}

/** A section stands for the copies of each of its paragraphs. */
function copiesNamed(workspace: Workspace, ids: readonly string[]): Paragraph[][] {
  const otherIds = new Set(ids.map((id) => id.replace(/^#/, '')));
  const sections = sectionsOf(workspace).filter(({ id }) => otherIds.has(id));
  for (const { id } of sections) otherIds.delete(id);
  return [
    ...sections.flatMap((section) => acceptableCopiesOf(workspace, section)),
    ...groupsNamed(workspace, [...otherIds]).map(({ paragraphs }) => paragraphs),
  ];
}

export async function accept(ids: string[], flags: AcceptFlags): Promise<void> {
  const workspace = await open(flags);
  noticeSkipped(workspace);
  const baseline = await workspace.openBaseline();
  const groups = copiesNamed(workspace, ids);
  baseline.acceptGroups(groups, flags.keepInSync);
  notice(`${counted(groups.length, 'group')} accepted in ${workspace.pathOf(workspace.config.baselineFile)}.`);
}
