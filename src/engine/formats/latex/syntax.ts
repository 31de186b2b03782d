/** The parts of patterns that LaTeX's block structure and its inline markup share. */
import { anyNameIn, anyOf, sequence } from '../patterns';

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
/** In an address, a percent sign starts no comment. */
export const WITH_ADDRESS = /\\(?:url|href)\{[^{}]{0,2000}\}/;

const NOTE_NAME = anyNameIn('footnote footnotetext tablefootnote endnote thanks marginpar marginnote sidenote todo');
/** All that stands before the brace that opens a note's text. */
export const NOTE_COMMAND = sequence(/\\/, NOTE_NAME, OPTIONS, /\s{0,80}(?=\{)/);

/** After `\let\name`, it only gives the name a meaning. */
export const FALSE_CONDITION = /\\if(?:false(?![a-zA-Z])|0(?!0))(?<!\\let\\\w{1,40}=?\\iffalse)/.source;
