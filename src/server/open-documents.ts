import { isAbsolute } from 'node:path';
import { Emitter, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { formatOfLanguage } from '../engine/formats/formats';
import { notebook } from '../engine/formats/notebook';
import type { Draft } from '../workspace/indexed-folder';
import type { Environment } from './environment';
import type { OpenNotebooks } from './open-notebooks';
import type { Root } from './roots/root';
import type { Roots } from './roots/roots';

/** Gathers the keystrokes that have already arrived. */
const DEBOUNCE_MS = 2;

export interface OpenDocument {
  uri: string;
  file: string;
  /** The root that gives its diagnostics. */
  root: Root;
  version: number;
  /** Whether it is open as cells. A notebook's file may also be open as the JSON that it is. */
  isNotebook: boolean;
}

/** What the editor has of a document or a notebook. */
interface Content extends Pick<Draft, 'text' | 'format'> {
  version: number;
}

/** Whether a document is, or may turn out to be, one that is checked. */
function mayBeChecked({ file, root: { workspace } }: OpenDocument): boolean {
  return !isAbsolute(file) || !workspace || workspace.formatOf(file) !== undefined;
}

/** Passes the editor's text to the roots as drafts. Only the latest text of a document is ever indexed. */
export class OpenDocuments {
  /** Counts the changes to open documents that may have changed a finding. */
  editCount = 0;
  readonly #documents = new TextDocuments(TextDocument);
  readonly #open = new Map<string, OpenDocument>();
  readonly #pending = new Set<string>();
  readonly #saves = new Emitter<string>();
  readonly #notebooks: OpenNotebooks;
  readonly #roots: Roots;
  readonly #onChange: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor({ connection, notebooks }: Environment, roots: Roots, onChange: () => void) {
    this.#notebooks = notebooks;
    this.#roots = roots;
    this.#onChange = onChange;
    const enqueue = ({ document }: { document: TextDocument }): void => {
      this.#enqueue(document.uri);
    };
    this.#documents.onDidChangeContent(enqueue);
    this.#documents.onDidClose(enqueue);
    this.#documents.listen(connection);
    // This replaces the library's handler, which drops the save of a closed document. VS Code closes a document in a
    // background tab as soon as it is saved, and its client may report the closing first.
    connection.onDidSaveTextDocument(({ textDocument }) => {
      this.#noteSave(textDocument.uri);
    });
    notebooks.onDidChange(this.#enqueue.bind(this));
    connection.notebooks.synchronization.onDidSaveNotebookDocument(({ notebookDocument }) => {
      this.#noteSave(notebookDocument.uri);
    });
  }

  /** Calls a listener with each file that is saved, once the index has its text. */
  onDidSave(listener: (file: string) => void): void {
    this.#saves.event(listener);
  }

  all(): Iterable<OpenDocument> {
    return this.#open.values();
  }

  of(file: string): OpenDocument | undefined {
    // Of two names for one file, the one that was applied last is the one in the index.
    return [...this.#open.values()].findLast((document) => document.file === file);
  }

  /** The editor's text of a file, if it is open. */
  textOf(file: string): string | undefined {
    this.flush();
    const open = this.of(file);
    return open && this.#documents.get(open.uri)?.getText();
  }

  /** Hands every document out again, after the roots have changed. */
  reassign(): void {
    for (const uri of this.#open.keys()) this.#pending.add(uri);
    this.flush();
  }

  /** Indexes the text that is still waiting. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    let mayChangeFindings = false;
    for (const uri of this.#pending) {
      this.#apply(uri);
      const open = this.#open.get(uri);
      // Typing in source code is no reason to count the findings again.
      if (!open || mayBeChecked(open)) mayChangeFindings = true;
    }
    this.#pending.clear();
    if (!mayChangeFindings) return;
    this.editCount++;
    this.#onChange();
  }

  #enqueue(uri: string): void {
    this.#pending.add(uri);
    this.#timer ??= setTimeout(() => {
      this.flush();
    }, DEBOUNCE_MS);
  }

  #noteSave(uri: string): void {
    // A save may create the file, and not every editor reports changes on disk.
    this.#roots.filesChanged([uri]);
    if (this.#pending.size > 0) this.flush();
    this.#saves.fire(this.#roots.fileOf(uri));
  }

  #contentOf(uri: string): Content | undefined {
    const cells = this.#notebooks.contentOf(uri);
    if (cells) return { ...cells, format: notebook };
    const document = this.#documents.get(uri);
    if (!document) return undefined;
    return { text: document.getText(), version: document.version, format: formatOfLanguage(document.languageId) };
  }

  #apply(uri: string): void {
    const file = this.#open.get(uri)?.file ?? this.#roots.fileOf(uri);
    const content = this.#contentOf(uri);
    // Deleting first moves a document that stays open to the end of the map, which `of` relies on.
    this.#open.delete(uri);
    if (content) this.#applyText(uri, file, content);
    else this.#applyClose(file);
  }

  #applyText(uri: string, file: string, { text, format, version }: Content): void {
    const isNotebook = format === notebook;
    // While a notebook is open its cells count, whatever else shows its file.
    if (!isNotebook && this.#notebooks.cellsOf(file)) return;
    const root = this.#roots.ownerOf(file);
    this.#open.set(uri, { uri, file, root, version, isNotebook });
    const draft: Draft = { text, format, standalone: !isAbsolute(file) || root.folder === undefined };
    // Roots may nest, and each that holds the file compares against its unsaved text.
    for (const other of this.#roots.all()) {
      const hasFile = other === root || other.holds(file);
      other.setDraft(file, hasFile ? draft : undefined);
    }
  }

  #applyClose(file: string): void {
    // The file may still be open under another name, through a link.
    const stillOpen = this.of(file);
    if (stillOpen) {
      this.#apply(stillOpen.uri);
      return;
    }
    for (const root of this.#roots.all()) root.setDraft(file, undefined);
  }
}
