/** Leads from the stand-in for a cell of a closed notebook to the cell itself. */
import {
  Disposable,
  l10n,
  type NotebookCell,
  type Tab,
  TabInputText,
  type TextDocument,
  type TextDocumentShowOptions,
  type TextEditor,
  Uri,
  window,
  workspace,
} from 'vscode';
import { CELL_SCHEME, parseCellPath } from '../protocol/locations';

/** The document at a URI. For the stand-in of a cell it is the cell, whose notebook is loaded for that. */
export async function documentAt(uri: Uri): Promise<TextDocument> {
  const named = uri.scheme === CELL_SCHEME ? parseCellPath(uri.path) : undefined;
  if (!named) return workspace.openTextDocument(uri);
  const notebook = await workspace.openNotebookDocument(uri.with({ scheme: 'file', path: named.path }));
  if (named.cell > notebook.cellCount) throw new Error(l10n.t('The paragraph has changed. Try again.'));
  return notebook.cellAt(named.cell - 1).document;
}

function asCell(document: TextDocument): NotebookCell | undefined {
  const cells = workspace.notebookDocuments.flatMap((notebook) => notebook.getCells());
  return cells.find((cell) => cell.document === document);
}

/** The file that a document shows, wholly or as one of its cells. */
export function fileBehind(document: TextDocument): Uri {
  return asCell(document)?.notebook.uri ?? document.uri.with({ scheme: 'file' });
}

/** The number of a document among the cells of its notebook, from 1, if it is a cell. */
export function cellNumberOf(document: TextDocument): number | undefined {
  const cell = asCell(document);
  return cell && cell.index + 1;
}

/** Shows a document, or a cell in its notebook. */
export async function showPlace(uri: Uri, options: TextDocumentShowOptions): Promise<void> {
  const shown = uri.scheme === CELL_SCHEME ? (await documentAt(uri)).uri : uri;
  await window.showTextDocument(shown, options);
}

function tabsShowing(uri: Uri): Tab[] {
  const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter(({ input }) => input instanceof TabInputText && input.uri.toString() === uri.toString());
}

/** The editor opens a related place by itself, so a stand-in gets a tab for a moment. */
async function replaceByCell(standIn: TextEditor): Promise<void> {
  const { uri } = standIn.document;
  // A peek has no tab, and goes on showing the text.
  if (tabsShowing(uri).length === 0) return;
  const cell = await documentAt(uri);
  const editor = await window.showTextDocument(cell, { selection: standIn.selection, viewColumn: standIn.viewColumn });
  // An editor is announced before it has its selection, so this is read once more.
  editor.selection = standIn.selection;
  await window.tabGroups.close(tabsShowing(uri), true);
}

export function registerNotebookCells(): Disposable {
  return Disposable.from(
    workspace.registerTextDocumentContentProvider(CELL_SCHEME, {
      provideTextDocumentContent: async (uri) => (await documentAt(uri)).getText(),
    }),
    window.onDidChangeVisibleTextEditors(async (editors) => {
      for (const editor of editors.filter(({ document }) => document.uri.scheme === CELL_SCHEME)) {
        await replaceByCell(editor);
      }
    }),
  );
}
