/** What can be done with a row of the Duplicates view. */
import { commands, Disposable, l10n, Uri, ViewColumn } from 'vscode';
import {
  ACCEPT_COMMAND,
  ACCEPT_DIFFERENCE_COMMAND,
  COMPARE_PLACES_COMMAND,
  DIFF_PLACES_COMMAND,
  EXTRACT_COMMAND,
  RESTORE_COMMAND,
} from '../../protocol/commands';
import type { PlainLocation } from '../../protocol/locations';
import type { Row } from '../../protocol/overview';
import { reveal } from '../locations';
import { showBriefly } from '../prompts';
import { registerCommand } from '../register-command';
import { REVEAL_COMMAND, SIDE_BY_SIDE_COMMAND } from './tree';

async function accept({ location }: Row): Promise<void> {
  await commands.executeCommand(ACCEPT_COMMAND, location);
}

async function acceptAndKeepInSync({ location }: Row): Promise<void> {
  await commands.executeCommand(ACCEPT_COMMAND, location, true);
}

async function acceptDifference({ location }: Row): Promise<void> {
  await commands.executeCommand(ACCEPT_DIFFERENCE_COMMAND, location);
}

async function restore({ accepted }: Row): Promise<void> {
  if (accepted) await commands.executeCommand(RESTORE_COMMAND, ...accepted);
}

async function extract({ extraction }: Row): Promise<void> {
  if (!extraction) throw new Error(l10n.t('These copies disagree. Make them the same first.'));
  await commands.executeCommand(EXTRACT_COMMAND, ...extraction);
}

async function compare({ location, counterpart }: Row): Promise<void> {
  await commands.executeCommand(COMPARE_PLACES_COMMAND, location, counterpart);
}

async function revealSideBySide(left: PlainLocation, right: PlainLocation): Promise<void> {
  await reveal(left, { viewColumn: ViewColumn.One, preserveFocus: true });
  await reveal(right, { viewColumn: ViewColumn.Two, preserveFocus: true });
}

/** Documents that are near copies are compared whole. */
async function diff({ type, location, counterpart }: Row): Promise<void> {
  if (type === 'nearCopies' && location && counterpart) {
    await commands.executeCommand('vscode.diff', Uri.parse(location.uri), Uri.parse(counterpart.uri));
  } else {
    await commands.executeCommand(DIFF_PLACES_COMMAND, location, counterpart);
  }
}

/** VS Code passes no row if the click comes while the view is being refreshed. */
function registerRowCommand(command: string, run: (row: Row) => Promise<void>): Disposable {
  return registerCommand(command, async (row: Row | undefined) => {
    if (row) await run(row);
    else showBriefly(l10n.t('The list has changed. Try again.'));
  });
}

export function registerRowCommands(): Disposable {
  return Disposable.from(
    registerCommand(REVEAL_COMMAND, (location: PlainLocation) => reveal(location, { preserveFocus: true })),
    registerCommand(SIDE_BY_SIDE_COMMAND, revealSideBySide),
    registerRowCommand('duplens.row.accept', accept),
    registerRowCommand('duplens.row.keepInSync', acceptAndKeepInSync),
    registerRowCommand('duplens.row.acceptDifference', acceptDifference),
    registerRowCommand('duplens.row.restore', restore),
    registerRowCommand('duplens.row.extract', extract),
    registerRowCommand('duplens.row.compare', compare),
    registerRowCommand('duplens.row.diff', diff),
  );
}
