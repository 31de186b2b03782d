import type { Markup } from '../text/markup';

/** A web address, less the punctuation after it. It holds any printable ASCII but for `"()<>[\]{|}` and a backtick. */
export const WEB_ADDRESS = /https?:\/\/[!#-'*-;=?-Z^-_a-z~]*[\w/]/;

/**
 * The matches of a global pattern as markup.
 * `shownFor` gives what a reader sees in place of a match, or nothing if the match is prose.
 */
export function markupBy(
  pattern: RegExp,
  source: string,
  shownFor: (match: RegExpExecArray) => string | undefined,
): Markup[] {
  const markup: Markup[] = [];
  // `matchAll` would copy the pattern for every block.
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const shown = shownFor(match);
    if (shown !== undefined) markup.push({ start: match.index, end: pattern.lastIndex, shown });
  }
  return markup;
}
