/** Why a copy stays where it is. `quote` is the markup that stands in the way, where there is some. */
export interface Obstacle {
  reason:
    /** No site that can include a file builds its page. */
    | 'noIncludes'
    /** Its MkDocs site does not enable snippets. */
    | 'snippetsOff'
    /** Another site builds its page than those of the copies that move. */
    | 'otherSite'
    /** Its source differs from that of the others by more than line breaks. */
    | 'writtenOtherwise'
    /** No other copy can move. */
    | 'alone'
    | 'inTable'
    /** The site would build the list around it otherwise. */
    | 'inList'
    /** An include is not read, or is read otherwise, after or inside the markup that `quote` shows. */
    | 'noPlaceForInclude'
    /** It and the lines next to it are one construct. */
    | 'tiedToNeighbour'
    /** The markup that `quote` shows works only in the page itself. */
    | 'tiedToPage'
    /** The site takes the page's title or description from it. */
    | 'describesPage'
    /** The page that `quote` names includes a part of its file, which would then be another part. */
    | 'includedInPart';
  quote?: string;
}

/** The first match of a pattern, as markup that must stay in its page. `searched` may have parts blanked out. */
export function tiedToPage(text: string, pattern: RegExp, searched = text): Obstacle | undefined {
  const match = pattern.exec(searched);
  if (!match) return undefined;
  return { reason: 'tiedToPage', quote: text.slice(match.index, match.index + match[0].length).trim() };
}

export function noPlaceForInclude(markup: string): Obstacle {
  return { reason: 'noPlaceForInclude', quote: markup.trim() };
}
