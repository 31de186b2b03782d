/** Results go to stdout, and notices to stderr. */
import * as l10n from '@vscode/l10n';
import picocolors from 'picocolors';
import { skippedLines } from '../documents/skipped-lines';
import { printableLine } from '../engine/text/printable';
import type { Workspace } from '../workspace/workspace';

/** Colour is for a terminal, and follows `NO_COLOR` and `FORCE_COLOR`. */
export function showsColour(): boolean {
  return picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env);
}

/** Writes lines to stdout, and waits until they are taken. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(`${text}\n`, () => {
      resolve();
    });
  });
}

export function notice(message: string): void {
  const lines = message.split('\n').map(printableLine);
  console.error(`duplens: ${lines.join('\n')}`);
}

export function noticeSkipped(workspace: Workspace): void {
  for (const { text } of skippedLines(workspace.skipped())) notice(l10n.t('skipped {0}', text));
}
