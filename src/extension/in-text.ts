/** The commands that act on the duplicate at the cursor. */
import { commands, Disposable, l10n, Location, Range, Uri, window, workspace } from 'vscode';
import {
  COMPARE_PLACES_COMMAND,
  DIFF_PLACES_COMMAND,
  OPEN_PLACE_COMMAND,
  PEEK_COPIES_COMMAND,
} from '../protocol/commands';
import type { PlainLocation } from '../protocol/locations';
import { COPIES_REQUEST, STEP_REQUEST } from '../protocol/messages';
import { OUTERMOST_REQUEST } from '../protocol/navigation';
import type { LanguageServer } from './language-server';
import { reveal, toPlainRange, toRange } from './locations';
import { showBriefly } from './prompts';
import { registerCommand } from './register-command';

/** The copies come closest first, and there is at least one. */
type ShowCopies = (here: PlainLocation, copies: PlainLocation[]) => Thenable<unknown>;

function cursor(): PlainLocation | undefined {
  const editor = window.activeTextEditor;
  if (!editor) return undefined;
  const { start } = editor.selection;
  return { uri: editor.document.uri.toString(), range: toPlainRange(new Range(start, start)) };
}

const peek: ShowCopies = (here, copies) => {
  const locations = copies.map(({ uri, range }) => new Location(Uri.parse(uri), toRange(range)));
  const anchor = toRange(here.range).end;
  return commands.executeCommand('editor.action.peekLocations', Uri.parse(here.uri), anchor, locations, 'peek');
};

const diffWithClosest: ShowCopies = (here, [closest]) => commands.executeCommand(DIFF_PLACES_COMMAND, here, closest);

const compareWithClosest: ShowCopies = (here, [closest]) =>
  commands.executeCommand(COMPARE_PLACES_COMMAND, here, closest);

async function showCopiesAtCursor(server: LanguageServer, show: ShowCopies): Promise<void> {
  const location = cursor();
  const [here, ...copies] = location ? await server.request(COPIES_REQUEST, location) : [];
  if (copies.length > 0) await show(here, copies);
  else showBriefly(l10n.t('There is no duplicate at the cursor.'));
}

async function step(server: LanguageServer, { backwards }: { backwards: boolean }): Promise<void> {
  const location = cursor();
  const fromCursor = location && (await server.request(STEP_REQUEST, { ...location, backwards }));
  // A preview or the walkthrough has no cursor, and the cursor's root may have no duplicates while another has.
  const next = fromCursor ?? (await server.request(OUTERMOST_REQUEST, { backwards }));
  if (!next) {
    const hasFolder = workspace.workspaceFolders !== undefined;
    void window.showInformationMessage(
      hasFolder ? l10n.t('No duplicates were found.') : l10n.t('Open a folder of documents first.'),
    );
    return;
  }
  const { start } = next.range;
  await reveal({ uri: next.uri, range: { start, end: start } });
}

export function registerInTextCommands(server: LanguageServer): Disposable {
  return Disposable.from(
    registerCommand(OPEN_PLACE_COMMAND, (location: PlainLocation) => reveal(location)),
    registerCommand(PEEK_COPIES_COMMAND, () => showCopiesAtCursor(server, peek)),
    registerCommand('duplens.diffWithCopy', () => showCopiesAtCursor(server, diffWithClosest)),
    registerCommand('duplens.compareWithCopy', () => showCopiesAtCursor(server, compareWithClosest)),
    registerCommand('duplens.nextDuplicate', () => step(server, { backwards: false })),
    registerCommand('duplens.previousDuplicate', () => step(server, { backwards: true })),
  );
}
