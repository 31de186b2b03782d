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

export async function accept(ids: string[], flags: AcceptFlags): Promise<void> {
  const workspace = await open(flags);
  noticeSkipped(workspace);
  const baseline = await workspace.openBaseline();
  const groups = groupsNamed(workspace, ids).map(({ paragraphs }) => paragraphs);
  baseline.acceptGroups(groups, flags.keepInSync);
  notice(`${counted(groups.length, 'group')} accepted in ${workspace.pathOf(workspace.config.baselineFile)}.`);
}
