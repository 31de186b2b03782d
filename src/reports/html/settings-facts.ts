/** The settings of a scan, as a report states them. */
import { basename } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Workspace } from '../../workspace/workspace';
import { percentOf } from '../numbers';
import { listOf } from '../rate-messages';
import type { Scan } from '../scan';
import type { Fact } from './page';

/** A reader must not take a kind that was never looked for to be absent. */
function describeSought({ index }: Workspace): string {
  if (index.wasSearchedBy('meaning')) return l10n.t('Copied, edited, reworded and translated text');
  if (index.wasSearchedBy('lsa')) {
    return l10n.t('Copied, edited and reworded text. Free paraphrases and translations were not looked for.');
  }
  return l10n.t('Copied and edited text. Rewordings and translations were not looked for.');
}

function describeSettings({ workspace, only }: Scan): string {
  const { config, baseline, changes } = workspace;
  const switchedOff = Object.entries(config.severity).flatMap(([kind, level]) => (level === 'off' ? kind : []));
  const settings = [l10n.t('Two texts match if {0}% of them is the same.', percentOf(config.threshold))];
  if (only) settings.push(l10n.t('Only these kinds are reported: {0}.', only.join(', ')));
  if (switchedOff.length > 0) settings.push(l10n.t('These kinds are switched off: {0}.', switchedOff.join(', ')));
  if (config.boilerplate.length > 0) {
    settings.push(l10n.t('Text from {0} does not count as a match.', describeTargets(config.boilerplate, workspace)));
  }
  if (baseline) settings.push(l10n.t('Duplicates that the baseline accepts are left out.'));
  if (changes) settings.push(l10n.t('Only what the change touched is reported.'));
  return settings.join(' ');
}

/** A report is handed on, so it names a folder outside the project without the way to it. */
export function describeTargets(targets: readonly string[], workspace: Workspace): string {
  const nameOf = (target: string): string => {
    const path = workspace.pathOf(target);
    return path === '' || path.startsWith('..') ? basename(target) : path;
  };
  return listOf(targets.map(nameOf));
}

export function settingsFacts(scan: Scan): Fact[] {
  return [
    { name: l10n.t('Looked for'), value: describeSought(scan.workspace) },
    { name: l10n.t('Settings'), value: describeSettings(scan) },
  ];
}
