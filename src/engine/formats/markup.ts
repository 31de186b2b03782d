import type { Markup } from '../text/markup';

/** A web address, less the punctuation after it. It holds any printable ASCII but for `"()<>[\]{|}` and a backtick. */
export const WEB_ADDRESS = /https?:\/\/[!#-'*-;=?-Z^-_a-z~]*[\w/]/;
/** A file that is written out in its address, as a picture may be. */
export const DATA_ADDRESS = /data:[a-z]+\/[\w.+-]+(?:;[\w=-]+){0,4},[\w+/=%.~-]+/;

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

/** In order, with each piece that overlaps the one before it made a part of that one. */
export function joined(pieces: Markup[]): Markup[] {
  const markup: Markup[] = [];
  for (const piece of pieces.sort((a, b) => a.start - b.start)) {
    const previous = markup.at(-1);
    if (previous && piece.start < previous.end) previous.end = Math.max(previous.end, piece.end);
    else markup.push(piece);
  }
  return markup;
}
