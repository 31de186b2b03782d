/** The parts of patterns that LaTeX's block structure and its inline markup share. */
import { anyOf } from '../patterns';

const DEEPEST_NESTING = 3;

/** A pattern cannot count braces, so each depth of nesting is spelt out. */
function groupNested(depth: number): string {
  const plainOrEscaped = /[^{}\\]|\\[^]/;
  const content = depth > 0 ? anyOf(plainOrEscaped, groupNested(depth - 1)) : anyOf(plainOrEscaped);
  return String.raw`\{${content}{0,2000}\}`;
}

/** An argument in braces. */
export const GROUP = groupNested(DEEPEST_NESTING);
/** Any number of optional arguments. */
export const OPTIONS = /(?:\[[^\]]{0,500}\])*/;
/** Makes sure that a command's name is not the start of a longer one. */
export const NAME_END = /(?![a-zA-Z])/;
export const OPTIONAL_STAR = /\*?/;
export const INLINE_VERBATIM = /\\(?:verb\*?|lstinline)(?<delimiter>[^\w\s{[])(?<code>.{0,2000}?)\k<delimiter>/;
export const COMMENT = /%[^\r\n]*/;
