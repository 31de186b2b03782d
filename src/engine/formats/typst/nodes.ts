/** What the markup of Typst is made of, apart from its plain text. */
import type { Span } from '../../text/span';

/** A whole document, or what stands between the brackets of a content block. */
export interface Content extends Span {
  nodes: MarkupNode[];
}

/** Code after a `#`. */
export interface Expression extends Span {
  type: 'expression';
  /** The function, variable or keyword that it starts with. It is empty for any other code. */
  name: string;
  /** Its content blocks, less those inside another. */
  contents: Content[];
  /** What stands between the quotes of each of its strings. */
  strings: Span[];
}

/** A formula or raw text. */
export interface Verbatim extends Span {
  type: 'maths' | 'raw';
  inner: Span;
  /** Whether it is set apart from the text around it. */
  isBlock: boolean;
}

export interface Sign extends Span {
  /** A `lineBreak` takes in all the white space after it. A `delimiter` turns bold or italics on or off. */
  type: 'comment' | 'label' | 'reference' | 'address' | 'escape' | 'delimiter' | 'lineBreak';
}

export type MarkupNode = Expression | Verbatim | Sign;

const SHORTHANDS = new Map(Object.entries({ '~': ' ', '--': '–', '---': '—', '-?': '', '\\': ' ' }));
const CODE_POINT = /^\\u\{(?<digits>[\da-f]{1,5})\}$/i;

export function shownForEscape(source: string): string {
  const digits = CODE_POINT.exec(source)?.groups?.digits;
  if (digits) return String.fromCodePoint(parseInt(digits, 16));
  return SHORTHANDS.get(source) ?? source.slice(1);
}
