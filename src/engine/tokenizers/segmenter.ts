/** Cuts Chinese into words. */
export interface Segmenter {
  /** The pieces of a text of Simplified characters and spaces. Joined, they give it back. */
  cut(text: string): string[];
  /** The pieces with their parts of speech, in the tags of ICTCLAS. Nothing if this segmenter has no tagger. */
  tag(text: string): { word: string; tag: string }[] | undefined;
  /** The share of everyday documents that hold a word, if that is known. */
  commonness(word: string): number | undefined;
}

/** ICU takes quadratic time over one long text, so it is given stretches of at most this many characters. */
const LONGEST_STRETCH = 500;
const STRETCH_OR_SPACE = new RegExp(`[^ ]{1,${LONGEST_STRETCH}}| `, 'gu');
/** The most pieces that can make up a word of the user's. */
const MOST_JOINED = 6;

let icu: Intl.Segmenter | undefined;

/** The pieces of a text by the runtime's own dictionaries, which also cover Japanese and Thai. */
export function cutWithIcu(text: string): string[] {
  icu ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const segmenter = icu;
  const stretches = text.match(STRETCH_OR_SPACE) ?? [];
  return stretches.flatMap((stretch) => Array.from(segmenter.segment(stretch), ({ segment }) => segment));
}

/** Joins each run of pieces that makes up one of `userWords`, preferring the longest run. */
export function joinUserWords(pieces: string[], userWords: Pick<ReadonlySet<string>, 'size' | 'has'>): string[] {
  if (userWords.size === 0) return pieces;
  const joined = (start: number, count: number): string => pieces.slice(start, start + count).join('');
  const words: string[] = [];
  let start = 0;
  while (start < pieces.length) {
    let count = MOST_JOINED;
    while (count > 1 && !userWords.has(joined(start, count))) count--;
    words.push(joined(start, count));
    start += count;
  }
  return words;
}

/** The segmenter for machines without jieba. It keeps each of `userWords` whole. */
export function icuSegmenter(userWords: readonly string[] = []): Segmenter {
  const known = new Set(userWords);
  return { cut: (text) => joinUserWords(cutWithIcu(text), known), tag: () => undefined, commonness: () => undefined };
}
