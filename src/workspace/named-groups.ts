/** The groups that a user names by their ids, from a report or from the baseline. */
import * as l10n from '@vscode/l10n';
import { type Group, paragraphsOf } from '../engine/findings/groups';
import type { Paragraph } from '../engine/index/document';
import type { Section } from '../engine/sections/section';
import { sectionsOf } from '../engine/sections/sections';
import { InputError } from '../platform/errors';
import type { Workspace } from './workspace';

export interface NamedGroup {
  id: string;
  /** The paragraphs of the scan's group that has the id, and those of the accepted one. There is at least one. */
  paragraphs: Paragraph[];
  /** Missing if the accepted copies have ceased to be duplicates. */
  group: Group | undefined;
}

/** A CSV report puts one before an id. */
export function withoutNumberSign(id: string): string {
  return id.replace(/^#/, '');
}

/** Nearly every group is named after the key of its representative, and so is found without grouping all the others. */
function groupLedBy({ index, view }: Workspace, id: string): Group | undefined {
  const key = Number.parseInt(id, 16) | 0;
  const groups = index.distinctTextsWithKey(key).flatMap((text) => view.groupOf(index.copiesOf(text)[0]) ?? []);
  return groups.find((group) => group.id === id);
}

function groupsById(workspace: Workspace, wantedIds: readonly string[]): Map<string, Group> {
  const { index, view } = workspace;
  const led = wantedIds.flatMap((id) => groupLedBy(workspace, id) ?? []);
  if (led.length === wantedIds.length) return new Map(led.map((group) => [group.id, group]));
  const paragraphs = index.documents().flatMap(({ path }) => view.paragraphsIn(path));
  const groups = paragraphs.flatMap((paragraph) => view.groupOf(paragraph) ?? []);
  return new Map(groups.map((group) => [group.id, group]));
}

/** It is an error if any of the ids names no paragraph. */
export function groupsNamed(workspace: Workspace, ids: readonly string[]): NamedGroup[] {
  const bareIds = [...new Set(ids.map(withoutNumberSign))];
  const found = groupsById(workspace, bareIds);
  const accepted = new Map(Array.from(workspace.baseline?.paragraphs() ?? [], ([{ id }, copies]) => [id, copies]));
  const unknown = bareIds.filter((id) => !found.has(id) && !accepted.has(id));
  if (unknown.length > 0)
    throw new InputError(l10n.t('No group in the scanned files has the id {0}.', unknown.join(', ')));

  return bareIds.map((id) => {
    const group = found.get(id);
    const paragraphs = [...new Set([...(accepted.get(id) ?? []), ...(group ? paragraphsOf(group) : [])])];
    return { id, paragraphs, group: group ?? workspace.view.groupOf(paragraphs[0]) };
  });
}

/** The sections that have one of some ids. Finding any takes all groups, so that is spared if each id is a group's. */
export function sectionsNamed(workspace: Workspace, ids: readonly string[]): Section[] {
  const otherIds = new Set(ids.map(withoutNumberSign).filter((id) => !groupLedBy(workspace, id)));
  return otherIds.size === 0 ? [] : sectionsOf(workspace).filter(({ id }) => otherIds.has(id));
}
