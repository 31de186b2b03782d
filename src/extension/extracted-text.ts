/** Word and PDF files, shown as read-only text so that their findings can be underlined. */
import { commands, Disposable, EventEmitter, l10n, type Uri, window, workspace } from 'vscode';
import { EXTRACTED_SCHEME, EXTRACTED_SUFFIX, EXTRACTED_TEXT_REQUEST } from '../protocol/messages';
import type { LanguageServer } from './language-server';

/** The URI under which a file's text can be opened. */
export function asText(uri: Uri): Uri {
  return /\.(?:docx|pdf)$/i.test(uri.path)
    ? uri.with({ scheme: EXTRACTED_SCHEME, path: uri.path + EXTRACTED_SUFFIX })
    : uri;
}

export function registerExtractedText(server: LanguageServer): Disposable {
  const changed = new EventEmitter<Uri>();
  return Disposable.from(
    changed,
    workspace.registerTextDocumentContentProvider(EXTRACTED_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: (uri) => server.request<string>(EXTRACTED_TEXT_REQUEST, { uri: uri.toString() }),
    }),
    // The file may have been saved again. Text that is the same changes nothing.
    server.onDidChangeState((state) => {
      if (typeof state !== 'string' && !state.progress)
        for (const { uri } of workspace.textDocuments) if (uri.scheme === EXTRACTED_SCHEME) changed.fire(uri);
    }),
    commands.registerCommand('duplens.openAsText', async (clicked?: Uri) => {
      const file =
        clicked ?? (await window.showOpenDialog({ filters: { [l10n.t('Documents')]: ['docx', 'pdf'] } }))?.at(0);
      if (file) await window.showTextDocument(asText(file));
    }),
  );
}
