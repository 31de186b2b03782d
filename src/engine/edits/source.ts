import type { Paragraph } from '../index/document';
import { scriptOf } from '../text/simplified';
import { oneLine } from '../text/markup';
import type { Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';

/** The characters that some format takes for markup. */
export const MARKS = /[*`[\]<>{}\\|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** In Markdown, a line break that a reader sees. */
export const HARD_BREAK = /(?: {2}|\\)[\r\n]/;

/** The source text of a paragraph, with its units and markup. */
export class Source {
  readonly text: string;
  readonly units: Units;
  readonly markup: Span[];
  readonly script: ReturnType<typeof scriptOf>;

  constructor(readonly paragraph: Paragraph) {
    this.text = paragraph.document.text.slice(paragraph.start, paragraph.end);
    const markup = paragraph.document.format.markup(this.text);
    this.units = readUnits(this.text, markup);
    this.script = scriptOf(this.text);
    this.markup = markup.filter(({ start }) => !/[\r\n]/.test(this.text[start]));
  }

  /** The units, told apart by the case of their first letter too, which changes with the start of a sentence. */
  get casedUnits(): Int32Array {
    return this.units.hashes.map((hash, i) => (/\p{Lu}/u.test(this.text[this.units.starts[i]]) ? ~hash : hash));
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  /** From the unit before a gap to the unit after it. */
  around({ start, end }: Span): Span {
    return { start: start > 0 ? this.units.ends[start - 1] : 0, end: this.units.starts.at(end) ?? this.text.length };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  hasMarkupIn(span: Span): boolean {
    return (
      this.markup.some(({ start, end }) => start < span.end && end > span.start) ||
      oneLine(this.slice(span)).search(MARKS) >= 0
    );
  }

  /** The punctuation in a stretch that has no unit. */
  punctuationIn(span: Span): string {
    const rest = this.markup.reduce((text, piece) => text.replace(this.slice(piece), ''), this.slice(span));
    return rest.replace(MARKS, '').replace(/\s/g, '').normalize('NFKC');
  }
}
