/** The commands that act on the duplicate at the cursor. */
import { commands, Disposable, l10n, Location, Range, Uri, window, workspace } from 'vscode';
import { oneLine } from '../protocol/markdown';
import { COPIES_REQUEST, type PlainLocation, STEP_REQUEST, type StepParams } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { reveal, toPlainRange, toRange } from './locations';

const EXCERPT_SCHEME = 'duplens-excerpt';

function cursor(): PlainLocation | undefined {
  const editor = window.activeTextEditor;
  return (
    editor && {
      uri: editor.document.uri.toString(),
      range: toPlainRange(new Range(editor.selection.start, editor.selection.start)),
    }
  );
}

/** A read-only document of one paragraph, a sentence a line, so that wrapping is no difference. */
async function excerptOf({ uri, range }: PlainLocation): Promise<{ uri: Uri; name: string }> {
  const document = await workspace.openTextDocument(Uri.parse(uri));
  const name = `${document.uri.path.split('/').at(-1) ?? ''}:${range.start.line + 1}`;
  const query = oneLine(document.getText(toRange(range))).replace(/(?<=[。！？])(?=.)|(?<=[.!?]) /g, '\n');
  return { uri: Uri.from({ scheme: EXCERPT_SCHEME, path: `/${name}`, query }), name };
}

async function diffPlaces(here: PlainLocation, there: PlainLocation): Promise<void> {
  const [a, b] = await Promise.all([here, there].map(excerptOf));
  await commands.executeCommand('vscode.diff', a.uri, b.uri, `${a.name} ↔ ${b.name}`);
}

export function registerInTextCommands(server: LanguageServer): Disposable {
  const withCopies =
    (use: (here: PlainLocation, copies: PlainLocation[]) => Thenable<unknown>) => async (): Promise<void> => {
      const at = cursor();
      const [here, ...copies] = at ? await server.request<PlainLocation[]>(COPIES_REQUEST, at) : [];
      if (copies.length > 0) await use(here, copies);
      else window.setStatusBarMessage(l10n.t('There is no duplicate at the cursor.'), 3000);
    };
  const step = (backwards: boolean) => async (): Promise<void> => {
    const at = cursor();
    const next =
      at && (await server.request<PlainLocation | null>(STEP_REQUEST, { ...at, backwards } satisfies StepParams));
    if (next) await reveal({ uri: next.uri, range: { start: next.range.start, end: next.range.start } });
    else window.setStatusBarMessage(l10n.t('No duplicates'), 3000);
  };
  const peek = (here: PlainLocation, copies: PlainLocation[]): Thenable<unknown> =>
    commands.executeCommand(
      'editor.action.peekLocations',
      Uri.parse(here.uri),
      toRange(here.range).end,
      copies.map(({ uri, range }) => new Location(Uri.parse(uri), toRange(range))),
      'peek',
    );

  return Disposable.from(
    workspace.registerTextDocumentContentProvider(EXCERPT_SCHEME, { provideTextDocumentContent: ({ query }) => query }),
    commands.registerCommand('duplens.diffPlaces', diffPlaces),
    commands.registerCommand('duplens.peekCopies', withCopies(peek)),
    commands.registerCommand(
      'duplens.diffWithCopy',
      withCopies((here, [closest]) => diffPlaces(here, closest)),
    ),
    commands.registerCommand(
      'duplens.compareWithCopy',
      withCopies((here, [closest]) => commands.executeCommand('duplens.comparePlaces', here, closest)),
    ),
    commands.registerCommand('duplens.nextDuplicate', step(false)),
    commands.registerCommand('duplens.previousDuplicate', step(true)),
  );
}
