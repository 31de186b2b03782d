import { Range, type TextDocument, type TextDocumentChangeEvent, type Uri, window, workspace } from 'vscode';
import type { PanelSide } from '../../protocol/panel';

/** One side of the panel: plain text, or a stretch of a document that follows the edits to it. */
export class TrackedText {
  #start = 0;
  #end = 0;
  #isWhole = false;
  #line = 0;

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
    const tracked = new TrackedText(
      '',
      document.isUntitled ? document.uri.path : workspace.asRelativePath(document.uri.with({ scheme: 'file' })),
      document.uri,
    );
    tracked.#isWhole = !range;
    if (range) [tracked.#start, tracked.#end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
    tracked.#read(document);
    return tracked;
  }

  /** Returns whether the text or its place has changed. */
  follow({ document, contentChanges }: TextDocumentChangeEvent): boolean {
    if (contentChanges.length === 0 || document.uri.toString() !== this.uri?.toString()) return false;
    for (const { rangeOffset: from, rangeLength, text } of contentChanges) {
      const to = from + rangeLength;
      const growth = text.length - rangeLength;
      // Typing at either edge belongs to the text, unless it starts a new line there.
      const isBefore = to < this.#start || (to === this.#start && (rangeLength > 0 || text.endsWith('\n')));
      const isAfter = from > this.#end || (from === this.#end && (rangeLength > 0 || /^[\r\n]/.test(text)));
      if (isBefore) [this.#start, this.#end] = [this.#start + growth, this.#end + growth];
      else if (!isAfter) [this.#start, this.#end] = [Math.min(this.#start, from), Math.max(this.#end, to) + growth];
    }
    const before = [this.text, this.#line];
    this.#read(document);
    return this.text !== before[0] || this.#line !== before[1];
  }

  async reveal(): Promise<void> {
    if (!this.uri) return;
    const document = await workspace.openTextDocument(this.uri);
    await window.showTextDocument(document, { selection: this.#rangeIn(document) });
  }

  describe(): PanelSide {
    return {
      text: this.text,
      source: this.#line > 0 ? `${this.label ?? ''}:${this.#line}` : this.label,
      canReveal: this.uri !== undefined,
    };
  }

  #rangeIn(document: TextDocument): Range | undefined {
    return this.#isWhole ? undefined : new Range(document.positionAt(this.#start), document.positionAt(this.#end));
  }

  #read(document: TextDocument): void {
    const range = this.#rangeIn(document);
    this.text = document.getText(range);
    this.#line = range ? range.start.line + 1 : 0;
  }
}
