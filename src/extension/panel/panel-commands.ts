import { commands, Disposable, env, l10n, Uri, window, workspace } from 'vscode';
import { type PlainLocation, SETTINGS_SECTION } from '../../protocol/messages';
import { asText } from '../extracted-text';
import type { LanguageServer } from '../language-server';
import { toRange } from '../locations';
import { ComparedPair } from './compared-pair';
import { PANEL_VIEW, PanelView } from './panel-view';
import { selectedText } from './selection';
import { TrackedText } from './tracked-text';

async function textAt({ uri, range }: PlainLocation): Promise<TrackedText> {
  return TrackedText.in(await workspace.openTextDocument(Uri.parse(uri)), toRange(range));
}

/** Registers the panel, and every way of filling it. */
export function registerPanel(server: LanguageServer, extension: Uri): Disposable {
  const pair = new ComparedPair(server);
  let isWaitingForB = false;

  const show = async (sides: { a?: TrackedText; b?: TrackedText }): Promise<void> => {
    isWaitingForB = sides.b?.text === '' && !sides.b.uri;
    pair.set(sides);
    await commands.executeCommand('setContext', 'duplens.hasSelectedForCompare', true);
    await commands.executeCommand(`${PANEL_VIEW}.focus`, { preserveFocus: true });
  };
  const withSelection = (use: (selected: TrackedText) => Promise<void>) => async (): Promise<void> => {
    const selected = selectedText();
    if (selected) await use(selected);
  };
  const selectForCompare = (a: TrackedText): Promise<void> => show({ a, b: TrackedText.plain('') });

  /** Two selections fill both sides. One fills A, and the next B, so that one key does it all. */
  const compareSelections = withSelection((selected) => {
    const editor = window.activeTextEditor;
    const [a, b] =
      editor?.selections
        .filter(({ isEmpty }) => !isEmpty)
        .slice(0, 2)
        .map((each) => TrackedText.in(editor.document, each)) ?? ([] as (TrackedText | undefined)[]);
    if (a && b) return show({ a, b });
    return isWaitingForB ? show({ b: selected }) : selectForCompare(selected);
  });

  const compareFiles = async (_clicked?: Uri, chosen?: Uri[]): Promise<void> => {
    const uris = chosen ?? (await window.showOpenDialog({ canSelectMany: true, title: l10n.t('Choose two files') }));
    if (uris?.length === 2) {
      const [a, b] = await Promise.all(
        uris.map(async (uri) => TrackedText.in(await workspace.openTextDocument(asText(uri)))),
      );
      await show({ a, b });
    } else if (uris) void window.showInformationMessage(l10n.t('Choose two files'));
  };

  return Disposable.from(
    pair,
    workspace.onDidChangeConfiguration((event) => {
      // The server hears of the change a moment later.
      if (event.affectsConfiguration(SETTINGS_SECTION)) setTimeout(pair.renew.bind(pair), 500);
    }),
    window.registerWebviewViewProvider(PANEL_VIEW, new PanelView(extension, pair)),
    commands.registerCommand('duplens.compareSelections', compareSelections),
    commands.registerCommand('duplens.selectForCompare', withSelection(selectForCompare)),
    commands.registerCommand(
      'duplens.compareWithSelected',
      withSelection((b) => show({ b })),
    ),
    commands.registerCommand(
      'duplens.compareWithClipboard',
      withSelection(async (a) =>
        show({ a, b: TrackedText.plain(await env.clipboard.readText(), l10n.t('Clipboard')) }),
      ),
    ),
    commands.registerCommand('duplens.compareFiles', compareFiles),
    commands.registerCommand('duplens.comparePlaces', async (a: PlainLocation, b: PlainLocation) =>
      show({ a: await textAt(a), b: await textAt(b) }),
    ),
  );
}
