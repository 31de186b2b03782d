import * as l10n from '@vscode/l10n';
import { clip } from '../../engine/matching/abridge';
import { printableLine } from '../../engine/text/printable';
import { InputError } from '../../platform/errors';
import type { Baseline } from '../../workspace/baseline/baseline';
import { createWorkspace } from '../../workspace/open-workspace';
import { notice, print } from '../terminal';

export interface BaselineFlags {
  folder: string;
}

const EXCERPT_LENGTH = 100;

async function openBaseline({ folder }: BaselineFlags): Promise<Baseline> {
  const workspace = await createWorkspace([folder]);
  return workspace.openBaseline();
}

export async function list(flags: BaselineFlags): Promise<void> {
  const { entries } = await openBaseline(flags);
  if (entries.length === 0) notice(l10n.t('No group is accepted.'));
  for (const { id, keepInSync, copies } of entries) {
    const state = keepInSync ? l10n.t('kept in sync') : l10n.t('accepted');
    const paths = copies.flatMap((copy) => copy.paths).join(', ');
    await print(printableLine(`${id}  ${state}  ${clip(paths, EXCERPT_LENGTH)}`));
    await print(printableLine(`    ${clip(copies[0].text, EXCERPT_LENGTH)}`));
  }
}

export async function restore(ids: string[], flags: BaselineFlags): Promise<void> {
  const baseline = await openBaseline(flags);
  const unknown = ids.filter((id) => !baseline.entries.some((entry) => entry.id === id));
  if (unknown.length > 0) throw new InputError(l10n.t('No accepted group has the id {0}.', unknown.join(', ')));
  for (const id of ids) baseline.restore(id);
}
