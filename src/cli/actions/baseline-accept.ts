import * as l10n from '@vscode/l10n';
import type { Paragraph } from '../../engine/index/document';
import { acceptableCopiesOf } from '../../engine/sections/sections';
import { InputError } from '../../platform/errors';
import { counted } from '../../reports/numbers';
import { groupsNamed, sectionsNamed, withoutNumberSign } from '../../workspace/named-groups';
import type { Workspace } from '../../workspace/workspace';
import type { WorkspaceFlags } from '../flags';
import { openWithLinks } from '../opening';
import { notice, noticeSkipped } from '../terminal';
import type { BaselineFlags } from './baseline';

export interface AcceptFlags extends BaselineFlags, WorkspaceFlags {
  keepInSync?: boolean;
  reworded?: boolean;
}

/** A section stands for the copies of each of its paragraphs. */
function copiesNamed(workspace: Workspace, ids: readonly string[]): Paragraph[][] {
  const otherIds = new Set(ids.map(withoutNumberSign));
  const sections = sectionsNamed(workspace, ids);
  for (const { id } of sections) otherIds.delete(id);
  return [
    ...sections.flatMap((section) => acceptableCopiesOf(workspace, section)),
    ...groupsNamed(workspace, [...otherIds]).map(({ paragraphs }) => paragraphs),
  ];
}

export async function accept(ids: string[], flags: AcceptFlags): Promise<void> {
  const { workspace, isComplete } = await openWithLinks([flags.folder], flags);
  if (!isComplete) throw new InputError(l10n.t('Nothing was accepted.'));
  noticeSkipped(workspace);
  const baseline = await workspace.openBaseline();
  const groups = copiesNamed(workspace, ids);
  baseline.acceptGroups(groups, flags.keepInSync);
  notice(
    l10n.t('{0} accepted in {1}.', counted(groups.length, 'group'), workspace.pathOf(workspace.config.baselineFile)),
  );
}
