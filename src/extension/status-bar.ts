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

function iconOfCounts(duplicated: number, outOfSync: number): string {
  if (outOfSync > 0) return 'sync-ignored';
  return duplicated > 0 ? 'copy' : 'check';
}

function describeCounts({ duplicated, groups, files, outOfSync, skipped }: Status): Appearance {
  const counts = [
    duplicated > 0 && l10n.t('{0} duplicated', duplicated),
    outOfSync > 0 && l10n.t('{0} out of sync', outOfSync),
  ];
  const label = counts.filter(Boolean).join(', ') || l10n.t('No duplicates');
  const detail = l10n.t('Duplicated paragraphs: {0}. Groups: {1}. Files checked: {2}.', duplicated, groups, files);
  if (skipped === 0) {
    return {
      icon: iconOfCounts(duplicated, outOfSync),
      label,
      detail,
      command: SHOW_DUPLICATES_COMMAND,
    };
  }
  return {
    icon: 'warning',
    label: l10n.t('{0}, {1} skipped', label, skipped),
    detail: `${detail}\n${l10n.t('Files skipped: {0}. Select to see why.', skipped)}`,
    command: SHOW_LOG_COMMAND,
  };
}
