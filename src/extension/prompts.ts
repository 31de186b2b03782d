/** The editor's dialogs and passing messages, as several commands use them. */
import { type OpenDialogOptions, type Uri, window } from 'vscode';
import { printable } from '../protocol/markdown';

const BRIEF_MS = 3000;

/** Shows a message in the status bar for a moment. */
export function showBriefly(message: string): void {
  window.setStatusBarMessage(message, BRIEF_MS);
}

/** Asks for one file or folder. */
export async function chooseOne(options: OpenDialogOptions): Promise<Uri | undefined> {
  const chosen = await window.showOpenDialog(options);
  return chosen?.at(0);
}

/** A user's text for a quick pick, which would draw `$(name)` as an icon. */
export function withoutIcons(text: string): string {
  return printable(text).replaceAll('$(', '\\$(');
}
