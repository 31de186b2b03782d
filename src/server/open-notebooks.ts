/** The notebooks that the editor has open, and the way between their cells' URIs and the index. */
import {
  type Connection,
  type DidChangeNotebookDocumentParams,
  type DidOpenNotebookDocumentParams,
  Emitter,
  type NotebookCell,
  NotebookCellKind,
  type TextDocumentItem,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { joinCells } from '../engine/text/cells';
import type { FileSystem } from '../platform/file-system';
import { cellOfStandIn, fileOfUri } from './locations';

interface Notebook {
  uri: string;
  file: string;
  /** Counts its changes. */
  version: number;
  cells: NotebookCell[];
  /** The text of each cell, by its URI. */
  texts: Map<string, TextDocument>;
}

function addTexts({ texts }: Notebook, opened: readonly TextDocumentItem[]): void {
  for (const { uri, languageId, version, text } of opened) {
    texts.set(uri, TextDocument.create(uri, languageId, version, text));
  }
}

/** The protocol's library has a class for this, but it does not tell when a cell is moved. */
export class OpenNotebooks {
  readonly #notebooks = new Map<string, Notebook>();
  readonly #changes = new Emitter<string>();
  readonly #fileSystem: FileSystem;
  /** Fires with the URI of a notebook that was opened, changed or closed. */
  readonly onDidChange = this.#changes.event;

  constructor(connection: Connection, fileSystem: FileSystem) {
    this.#fileSystem = fileSystem;
    const { synchronization } = connection.notebooks;
    synchronization.onDidOpenNotebookDocument(this.#open.bind(this));
    synchronization.onDidChangeNotebookDocument(this.#change.bind(this));
    synchronization.onDidCloseNotebookDocument(({ notebookDocument: { uri } }) => {
      this.#notebooks.delete(uri);
      this.#changes.fire(uri);
    });
  }

  /** An open notebook as the index takes it. */
  contentOf(uri: string): { text: string; version: number } | undefined {
    const notebook = this.#notebooks.get(uri);
    if (!notebook) return undefined;
    const markdownOf = ({ kind, document }: NotebookCell): string =>
      kind === NotebookCellKind.Markup ? (notebook.texts.get(document)?.getText() ?? '') : '';
    return { text: joinCells(notebook.cells.map(markdownOf)), version: notebook.version };
  }

  /** The cells of a file, in order, if it is open as a notebook. */
  cellsOf(file: string): TextDocument[] | undefined {
    const notebook = [...this.#notebooks.values()].findLast((each) => each.file === file);
    return notebook?.cells.flatMap(({ document }) => notebook.texts.get(document) ?? []);
  }

  /** The URI of a cell's notebook. Any other URI is given back. */
  wholeOf(uri: string): string {
    return this.#holderOf(uri)?.uri ?? uri;
  }

  /** The number of the cell that a URI names, from 1, whether or not its notebook is open. */
  cellNumberOf(uri: string): number | undefined {
    const notebook = this.#holderOf(uri);
    return notebook ? notebook.cells.findIndex(({ document }) => document === uri) + 1 : cellOfStandIn(uri);
  }

  #holderOf(cellUri: string): Notebook | undefined {
    return [...this.#notebooks.values()].find(({ texts }) => texts.has(cellUri));
  }

  #open({ notebookDocument: { uri, cells }, cellTextDocuments }: DidOpenNotebookDocumentParams): void {
    const notebook: Notebook = { uri, file: fileOfUri(uri, this.#fileSystem), version: 0, cells, texts: new Map() };
    addTexts(notebook, cellTextDocuments);
    this.#notebooks.set(uri, notebook);
    this.#changes.fire(uri);
  }

  #change({ notebookDocument: { uri }, change }: DidChangeNotebookDocumentParams): void {
    const notebook = this.#notebooks.get(uri);
    if (!notebook || !change.cells) return;
    const { structure, data = [], textContent = [] } = change.cells;
    if (structure) {
      const { array, didOpen = [], didClose = [] } = structure;
      notebook.cells.splice(array.start, array.deleteCount, ...(array.cells ?? []));
      for (const closed of didClose) notebook.texts.delete(closed.uri);
      addTexts(notebook, didOpen);
    }
    notebook.cells = notebook.cells.map((cell) => data.find(({ document }) => document === cell.document) ?? cell);
    for (const { document, changes } of textContent) {
      const text = notebook.texts.get(document.uri);
      if (text) TextDocument.update(text, changes, document.version);
    }
    notebook.version++;
    this.#changes.fire(uri);
  }
}
