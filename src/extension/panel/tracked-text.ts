import {
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  type TextDocumentContentChangeEvent,
  type Uri,
  window,
  workspace,
} from 'vscode';
import type { PanelSide } from '../../protocol/panel';

/** One side of the panel: plain text, or a stretch of a document that follows the edits to it. */
export class TrackedText {
  #start = 0;
  #end = 0;
  #isWhole = false;
  /** The line where it starts, from 1. Plain text and a whole document have none. */
  #line: number | undefined;

  private constructor(
    public text: string,
    readonly label: string | undefined,
    readonly uri?: Uri,
  ) {}

  static plain(text: string, label?: string): TrackedText {
    return new TrackedText(text, label);
  }

  /** The whole document if there is no range. */
  static in(document: TextDocument, range?: Range): TrackedText {
    const { uri, isUntitled } = document;
    const label = isUntitled ? uri.path : workspace.asRelativePath(uri.with({ scheme: 'file' }));
    const tracked = new TrackedText('', label, uri);
    if (range) {
      tracked.#start = document.offsetAt(range.start);
      tracked.#end = document.offsetAt(range.end);
    } else {
      tracked.#isWhole = true;
    }
    tracked.#read(document);
    return tracked;
  }

  /** Whether this side has yet to be filled. */
  get isBlank(): boolean {
    return this.text === '' && !this.uri;
  }

  /** Returns whether the text or its place has changed. */
  follow({ document, contentChanges }: TextDocumentChangeEvent): boolean {
    if (contentChanges.length === 0 || document.uri.toString() !== this.uri?.toString()) return false;
    const earlierText = this.text;
    const earlierLine = this.#line;
    for (const change of contentChanges) this.#moveEdges(change);
    this.#read(document);
    return this.text !== earlierText || this.#line !== earlierLine;
  }

  async reveal(): Promise<void> {
    if (!this.uri) return;
    const document = await workspace.openTextDocument(this.uri);
    await window.showTextDocument(document, { selection: this.#rangeIn(document) });
  }

  describe(): PanelSide {
    return {
      text: this.text,
      source: this.#line === undefined ? this.label : `${this.label ?? ''}:${this.#line}`,
      canReveal: this.uri !== undefined,
    };
  }

  /** Typing at either edge belongs to the text, unless it starts a new line there. */
  #moveEdges({ rangeOffset: from, rangeLength, text }: TextDocumentContentChangeEvent): void {
    const to = from + rangeLength;
    const growth = text.length - rangeLength;
    const removesText = rangeLength > 0;
    const isBefore = to < this.#start || (to === this.#start && (removesText || text.endsWith('\n')));
    const isAfter = from > this.#end || (from === this.#end && (removesText || /^[\r\n]/.test(text)));
    if (isBefore) {
      this.#start += growth;
      this.#end += growth;
    } else if (!isAfter) {
      this.#start = Math.min(this.#start, from);
      this.#end = Math.max(this.#end, to) + growth;
    }
  }

  #rangeIn(document: TextDocument): Range | undefined {
    return this.#isWhole ? undefined : new Range(document.positionAt(this.#start), document.positionAt(this.#end));
  }

  #read(document: TextDocument): void {
    const range = this.#rangeIn(document);
    this.text = document.getText(range);
    this.#line = range ? range.start.line + 1 : undefined;
  }
}
