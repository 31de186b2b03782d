import { isAbsolute } from 'node:path';
import { type Connection, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { formatOfLanguage } from '../engine/formats/formats';
import { fileOfUri } from './locations';
import type { Root } from './root';
import type { Roots } from './roots';

/** Gathers the keystrokes that are already on their way, and is too short to feel. */
const DEBOUNCE_MS = 10;

export interface OpenDocument {
  uri: string;
  file: string;
  /** The root that gives its diagnostics. */
  root: Root;
  version: number;
}

/** Passes the editor's text to the roots as drafts. Only the latest text of a document is ever indexed. */
export class OpenDocuments {
  readonly #documents = new TextDocuments(TextDocument);
  readonly #open = new Map<string, OpenDocument>();
  readonly #pending = new Set<string>();
  readonly #roots: Roots;
  readonly #onChange: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(connection: Connection, roots: Roots, onChange: () => void) {
    this.#roots = roots;
    this.#onChange = onChange;
    const changed = ({ document }: { document: TextDocument }): void => {
      this.#pending.add(document.uri);
      this.#timer ??= setTimeout(() => {
        this.flush();
      }, DEBOUNCE_MS);
    };
    this.#documents.onDidChangeContent(changed);
    this.#documents.onDidClose(changed);
    // A save may create the file, and not every editor reports changes on disk.
    this.#documents.onDidSave(({ document }) => {
      roots.filesChanged([document.uri]);
    });
    this.#documents.listen(connection);
  }

  all(): Iterable<OpenDocument> {
    return this.#open.values();
  }

  of(file: string): OpenDocument | undefined {
    // Of two names for one file, the one that was applied last is the one in the index.
    return [...this.#open.values()].findLast((document) => document.file === file);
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
    if (this.#pending.size === 0) return;
    // Typing in source code is no reason to count the findings again.
    const changed = [...this.#pending].filter((uri) => this.#apply(uri));
    this.#pending.clear();
    if (changed.length > 0) this.#onChange();
  }

  /** Returns whether the document is, or may turn out to be, one that is checked. */
  #apply(uri: string): boolean {
    const file = this.#open.get(uri)?.file ?? fileOfUri(uri);
    const document = this.#documents.get(uri);
    const root = this.#roots.ownerOf(file);
    const format = document && formatOfLanguage(document.languageId);
    this.#open.delete(uri);
    if (document) this.#open.set(uri, { uri, file, root, version: document.version });
    // The file may still be open under another name, through a link.
    const twin = document ? undefined : this.of(file);
    if (twin) return this.#apply(twin.uri);
    const draft = document && {
      text: document.getText(),
      format,
      standalone: !isAbsolute(file) || root.folder === undefined,
    };
    // Roots may nest, and each that holds the file compares against its unsaved text.
    for (const each of this.#roots.all()) each.setDraft(file, each === root || each.holds(file) ? draft : undefined);
    return !document || !isAbsolute(file) || !root.workspace || root.workspace.formatOf(file) !== undefined;
  }
}
