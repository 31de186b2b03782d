/** The groups that a user names by their ids, from a report or from the baseline. */
import * as l10n from '@vscode/l10n';
import { type Group, paragraphsOf } from '../engine/findings/groups';
import type { Paragraph } from '../engine/index/document';
import { InputError } from '../platform/errors';
import type { Workspace } from './workspace';

export interface NamedGroup {
  id: string;
  /** The paragraphs of the scan's group that has the id, and those of the accepted one. There is at least one. */
  paragraphs: Paragraph[];
  /** Missing if the accepted copies have ceased to be duplicates. */
  group: Group | undefined;
}

function groupsById({ index, view }: Workspace): Map<string, Group> {
  const paragraphs = index.documents().flatMap(({ path }) => view.paragraphsIn(path));
  const groups = paragraphs.flatMap((paragraph) => view.groupOf(paragraph) ?? []);
  return new Map(groups.map((group) => [group.id, group]));
}

/** An id may have the `#` that a CSV report puts before it. It is an error if any of them names no paragraph. */
export function groupsNamed(workspace: Workspace, ids: readonly string[]): NamedGroup[] {
  const found = groupsById(workspace);
  const accepted = new Map(Array.from(workspace.baseline?.paragraphs() ?? [], ([{ id }, copies]) => [id, copies]));
  const bareIds = [...new Set(ids.map((id) => id.replace(/^#/, '')))];
  const unknown = bareIds.filter((id) => !found.has(id) && !accepted.has(id));
  if (unknown.length > 0)
    throw new InputError(l10n.t('No group in the scanned files has the id {0}.', unknown.join(', ')));

  return bareIds.map((id) => {
    const group = found.get(id);
    const paragraphs = [...new Set([...(accepted.get(id) ?? []), ...(group ? paragraphsOf(group) : [])])];
    return { id, paragraphs, group: group ?? workspace.view.groupOf(paragraphs[0]) };
  });
}
