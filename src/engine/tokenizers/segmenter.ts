/** Cuts Chinese into words. */
export interface Segmenter {
  /** The pieces of a text of Simplified characters and spaces. Joined, they give it back. */
  cut(text: string): string[];
  /** The pieces with their parts of speech, in the tags of ICTCLAS. Nothing if this segmenter has no tagger. */
  tag(text: string): { word: string; tag: string }[] | undefined;
  /** The share of everyday documents that hold a word, if that is known. */
  commonness(word: string): number | undefined;
}

/** ICU takes quadratic time over one long text. */
const LONGEST_PIECE = 500;
/** The most pieces that can make up a word of the user's. */
const MOST_JOINED = 6;

let icu: Intl.Segmenter | undefined;

/** The pieces of a text by the runtime's own dictionaries, which also cover Japanese and Thai. */
export function cutWithIcu(text: string): string[] {
  const segmenter = (icu ??= new Intl.Segmenter('zh', { granularity: 'word' }));
  const stretches = text.match(new RegExp(`[^ ]{1,${LONGEST_PIECE}}| `, 'gu')) ?? [];
  return stretches.flatMap((stretch) => Array.from(segmenter.segment(stretch), ({ segment }) => segment));
}

/** The segmenter for machines without jieba. It joins the pieces that make up one of `userWords`. */
export function icuSegmenter(userWords: readonly string[] = []): Segmenter {
  const known = new Set(userWords);
  const cut = (text: string): string[] => {
    const pieces = cutWithIcu(text);
    if (known.size === 0) return pieces;
    const words: string[] = [];
    for (let at = 0, count; at < pieces.length; at += count) {
      for (count = MOST_JOINED; count > 1 && !known.has(pieces.slice(at, at + count).join(''));) count--;
      words.push(pieces.slice(at, at + count).join(''));
    }
    return words;
  };
  return { cut, tag: () => undefined, commonness: () => undefined };
}
