import { l10n, StatusBarAlignment, ThemeColor, window, type Disposable } from 'vscode';
import type { Status } from '../protocol/messages';
import { RESCAN_COMMAND, SHOW_LOG_COMMAND } from './commands';
import type { ServerState } from './language-server';
import { DUPLICATES_VIEW } from './overview/duplicates-view';

const SHOW_DUPLICATES_COMMAND = `${DUPLICATES_VIEW}.focus`;

interface Appearance {
  icon: string;
  label: string;
  /** The tooltip, and what a screen reader says. */
  detail: string;
  command: string;
  failed?: boolean;
}

/** The status-bar item: progress while files are read, then the count, or what went wrong. */
export class StatusBar implements Disposable {
  readonly #item = window.createStatusBarItem('status', StatusBarAlignment.Left);

  constructor() {
    this.#item.name = 'DupLens';
  }

  show(state: ServerState): void {
    const { icon, label, detail, command, failed } = describe(state);
    this.#item.text = `$(${icon}) ${label}`;
    this.#item.tooltip = `DupLens\n${detail}`;
    this.#item.accessibilityInformation = { label: `DupLens: ${detail}`, role: 'button' };
    this.#item.command = command;
    this.#item.backgroundColor = failed ? new ThemeColor('statusBarItem.errorBackground') : undefined;
    this.#item.show();
  }

  dispose(): void {
    this.#item.dispose();
  }
}

function describe(state: ServerState): Appearance {
  if (state === 'starting') {
    return { icon: 'sync~spin', label: 'DupLens', detail: l10n.t('Starting.'), command: SHOW_LOG_COMMAND };
  }
  if (state === 'stopped') {
    return {
      icon: 'error',
      label: l10n.t('DupLens stopped'),
      detail: l10n.t('The server has stopped. Select to start it again.'),
      command: RESCAN_COMMAND,
      failed: true,
    };
  }
  if (state.progress) {
    const { done, total } = state.progress;
    return {
      icon: 'sync~spin',
      label: total > 0 ? `DupLens ${done}/${total}` : 'DupLens',
      detail: l10n.t('Reading files: {0} of {1}.', done, total),
      command: SHOW_LOG_COMMAND,
    };
  }
  if (state.error !== undefined) {
    return {
      icon: 'error',
      label: l10n.t('DupLens error'),
      detail: state.error,
      command: SHOW_LOG_COMMAND,
      failed: true,
    };
  }
  return describeCounts(state);
}

function iconOfCounts({ duplicated, reworded, translated, outOfSync, leftBehind, conflicts }: Status): string {
  if (leftBehind > 0) return 'history';
  if (outOfSync > 0) return 'sync-ignored';
  if (conflicts > 0) return 'warning';
  return duplicated + reworded + translated > 0 ? 'copy' : 'check';
}

/** What needs attention comes first. Rewordings and translations are counted only if there is nothing else. */
function labelOfCounts({ duplicated, reworded, translated, outOfSync, leftBehind, conflicts }: Status): string {
  const counts = [
    leftBehind > 0 && l10n.t('{0} left behind', leftBehind),
    outOfSync > 0 && l10n.t('{0} out of sync', outOfSync),
    conflicts === 1 && l10n.t('1 conflict'),
    conflicts > 1 && l10n.t('{0} conflicts', conflicts),
    duplicated > 0 && l10n.t('{0} duplicated', duplicated),
  ];
  if (counts.some(Boolean)) return counts.filter(Boolean).join(', ');
  const inOtherWords = reworded + translated;
  return inOtherWords > 0 ? l10n.t('{0} in other words', inOtherWords) : l10n.t('No duplicates');
}

function detailOfCounts(status: Status): string {
  const { duplicated, reworded, translated, groups, files, leftBehind, skipped, historyNote } = status;
  const lines = [
    leftBehind > 0 && l10n.t('Copies left behind: {0}', leftBehind),
    l10n.t('Duplicated paragraphs: {0}. Groups: {1}. Files checked: {2}.', duplicated, groups, files),
    reworded > 0 && l10n.t('Reworded paragraphs besides: {0}.', reworded),
    translated > 0 && l10n.t('Translated paragraphs besides: {0}.', translated),
    skipped > 0 && l10n.t('Files skipped: {0}. Select to see why.', skipped),
    historyNote,
  ];
  return lines.filter(Boolean).join('\n');
}

function describeCounts(status: Status): Appearance {
  const { skipped, whyEmpty } = status;
  const command = SHOW_DUPLICATES_COMMAND;
  if (whyEmpty !== undefined)
    return { icon: 'warning', label: l10n.t('No file was checked'), detail: whyEmpty, command };
  const label = labelOfCounts(status);
  const detail = detailOfCounts(status);
  if (skipped === 0) return { icon: iconOfCounts(status), label, detail, command };
  return { icon: 'warning', label: l10n.t('{0}, {1} skipped', label, skipped), detail, command };
}
