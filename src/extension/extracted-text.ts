/** Files such as Word and PDF files, shown as read-only text so that their findings can be underlined. */
import { Disposable, EventEmitter, l10n, languages, type TextDocument, type Uri, window, workspace } from 'vscode';
import { EXTRACTED_ENDINGS } from '../protocol/extracted-endings';
import { EXTRACTED_SCHEME, EXTRACTED_SUFFIX } from '../protocol/locations';
import { EXTRACTED_TEXT_REQUEST } from '../protocol/messages';
import type { LanguageServer } from './language-server';
import { chooseOne } from './prompts';
import { registerCommand } from './register-command';

/** The manifest makes it wrap its lines and colour its headings. */
const LANGUAGE_ID = 'duplens-text';

/** The URI under which a file's text can be opened. */
export function asText(uri: Uri): Uri {
  return [...EXTRACTED_ENDINGS, '.ipynb'].some((ending) => uri.path.toLowerCase().endsWith(ending))
    ? uri.with({ scheme: EXTRACTED_SCHEME, path: uri.path + EXTRACTED_SUFFIX })
    : uri;
}

async function openAsText(clicked?: Uri): Promise<void> {
  const filters = { [l10n.t('Documents')]: EXTRACTED_ENDINGS.map((ending) => ending.slice(1)) };
  const file = clicked ?? (await chooseOne({ filters }));
  if (file) await window.showTextDocument(asText(file));
}

async function setLanguage(document: TextDocument): Promise<void> {
  if (document.uri.scheme !== EXTRACTED_SCHEME || document.languageId === LANGUAGE_ID) return;
  await languages.setTextDocumentLanguage(document, LANGUAGE_ID);
}

export function registerExtractedText(server: LanguageServer): Disposable {
  const changed = new EventEmitter<Uri>();
  return Disposable.from(
    changed,
    workspace.registerTextDocumentContentProvider(EXTRACTED_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: (uri) => server.request(EXTRACTED_TEXT_REQUEST, { uri: uri.toString() }),
    }),
    workspace.onDidOpenTextDocument(setLanguage),
    server.onDidChangeState((state) => {
      if (typeof state === 'string' || state.progress) return;
      // A file may have been saved again. Text that is the same changes nothing.
      for (const { uri } of workspace.textDocuments) {
        if (uri.scheme === EXTRACTED_SCHEME) changed.fire(uri);
      }
    }),
    registerCommand('duplens.openAsText', openAsText),
  );
}
