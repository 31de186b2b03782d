import {
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  type TextDocumentContentChangeEvent,
  Uri,
  window,
  workspace,
} from 'vscode';
import type { ComparedText } from '../../protocol/compare';
import type { PanelSide } from '../../protocol/panel';
import { nameOfLine } from '../locations';
import { cellNumberOf, fileBehind } from '../notebook-cells';

/** A side as it is kept from one window to the next. */
export interface SavedText {
  text: string;
  label?: string;
  uri?: string;
  /** Where the text starts in its document. A whole document has none, and its text is not kept. */
  start?: number;
  origin?: string;
}

/** Nothing if the file has been deleted. */
async function documentIfAny(uri: string): Promise<TextDocument | undefined> {
  try {
    return await workspace.openTextDocument(Uri.parse(uri));
  } catch {
    return undefined;
  }
}

/** One side of the panel: plain text, or a stretch of a document that follows the edits to it. */
export class TrackedText {
  #start = 0;
  #end = 0;
  #isWhole = false;
  /** The line where it starts, from 1. Plain text and a whole document have none. */
  #line: number | undefined;
  #cell: number | undefined;
  /** The document that edited text was taken from. It is still read in that document's format. */
  #origin: string | undefined;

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
    const label = isUntitled ? uri.path : workspace.asRelativePath(fileBehind(document));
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

  /** A text that is gone from its document comes back as it was, without following it. */
  static async restored({ text, label, uri, start, origin }: SavedText): Promise<TrackedText> {
    const document = uri === undefined ? undefined : await documentIfAny(uri);
    if (document) {
      if (start === undefined) return TrackedText.in(document);
      const whole = document.getText();
      const offset = whole.startsWith(text, start) ? start : whole.indexOf(text);
      const range = new Range(document.positionAt(offset), document.positionAt(offset + text.length));
      if (offset >= 0) return TrackedText.in(document, range);
    }
    if (text === '') return TrackedText.plain('');
    const detached = new TrackedText(text, label);
    detached.#origin = origin ?? uri;
    return detached;
  }

  get saved(): SavedText {
    const { label } = this;
    const uri = this.uri?.toString();
    if (this.#isWhole) return { text: '', label, uri };
    return { text: this.text, label, uri, start: this.#start, origin: this.#origin };
  }

  get compared(): ComparedText {
    return { text: this.text, uri: this.uri?.toString() ?? this.#origin };
  }

  /** Whether it was typed or edited in the panel, and so is nowhere else. */
  get isTyped(): boolean {
    return this.label === undefined;
  }

  /** This side after typing in the panel. */
  editedTo(text: string): TrackedText {
    const edited = TrackedText.plain(text);
    if (text !== '') edited.#origin = this.compared.uri;
    return edited;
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
      source: this.#line === undefined ? this.label : nameOfLine(this.label ?? '', this.#cell, this.#line - 1),
      canReveal: this.uri !== undefined,
      isTyped: this.isTyped,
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
    this.#cell = cellNumberOf(document);
    this.#line = range ? range.start.line + 1 : undefined;
  }
}
