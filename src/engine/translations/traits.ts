/** What a stretch of text has in common with its translation: names, numbers, addresses and its length. */
import type { Place } from '../index/document';

/** Names, numbers and the parts of addresses are written in ASCII in every language. */
const MARK = /[a-z_][a-z\d_]+|\d+(?:\.\d+)*/g;
const ADDRESS = /\]\([^)\s]*\)|https?:\/\/\S+|\{ ?#[^}\s]* ?\}/g;
const BLANKS = /\s{2,}/g;

/** Each with its code points, and about how many letters of English one of its characters stands for. */
const KANA = { first: 0x3040, last: 0x30ff, letters: 1.3 };
const HAN = { first: 0x3400, last: 0x9fff, letters: 3 };
const HANGUL = { first: 0xac00, last: 0xd7af, letters: 2.2 };
const DENSE_SCRIPTS = [KANA, HAN, HANGUL];
/** Added to both lengths, since the ratio of two short ones tells little. */
const LENGTH_SLACK = 20;
/** Added to the weight of all marks, so that one common mark is weak evidence either way. */
const WEIGHT_SLACK = 0.5;

export interface Traits {
  marks: ReadonlySet<string>;
  /** In letters of English. */
  length: number;
}

export function lengthInLetters(source: string): number {
  const text = source.replace(ADDRESS, '').replace(BLANKS, ' ');
  let length = text.length;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < KANA.first) continue;
    const script = DENSE_SCRIPTS.find(({ first, last }) => code >= first && code <= last);
    if (script) length += script.letters - 1;
  }
  return length;
}

export function marksIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(MARK));
}

export function traitsOf(place: Place): Traits {
  const source = place.document.source(place);
  return { marks: marksIn(source), length: lengthInLetters(source) };
}

/** 0 for equal lengths, and about 0.7 if one is twice the other. */
export function lengthGap(a: number, b: number): number {
  return Math.abs(Math.log((a + LENGTH_SLACK) / (b + LENGTH_SLACK)));
}

function countHolders(side: readonly Traits[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { marks } of side) {
    for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  }
  return counts;
}

/** The marks of one stretch that the other side has too. */
interface Weighed {
  weights: Map<string, number>;
  total: number;
}

/**
 * How alike the stretches of two sides are. A mark that only one side has is a word of its language, and counts for
 * nothing. The others weigh more, the fewer stretches hold them.
 */
export class Likeness {
  readonly #a: Weighed[];
  readonly #b: Weighed[];

  constructor(a: readonly Traits[], b: readonly Traits[]) {
    const holdersInA = countHolders(a);
    const holdersInB = countHolders(b);
    const weigh = ({ marks }: Traits): Weighed => {
      const weighed = { weights: new Map<string, number>(), total: 0 };
      for (const mark of marks) {
        const inA = holdersInA.get(mark);
        const inB = holdersInB.get(mark);
        if (inA === undefined || inB === undefined) continue;
        const weight = 1 / Math.max(inA, inB);
        weighed.weights.set(mark, weight);
        weighed.total += weight;
      }
      return weighed;
    };
    this.#a = a.map(weigh);
    this.#b = b.map(weigh);
  }

  /** From -1, if each has many marks and they share none, to 1 if they share many and differ in none. */
  between(a: number, b: number): number {
    const { weights, total } = this.#b[b];
    let shared = 0;
    for (const [mark, weight] of weights) {
      if (this.#a[a].weights.has(mark)) shared += 2 * weight;
    }
    const all = total + this.#a[a].total;
    return (shared - (all - shared)) / (all + WEIGHT_SLACK);
  }

  /** The pairs that hold a mark which no other stretch has. */
  soleHolders(): { a: number; b: number }[] {
    const soleMarks = ({ weights }: Weighed): string[] => [...weights.keys()].filter((mark) => weights.get(mark) === 1);
    const holderInB = new Map(this.#b.flatMap((each, b) => soleMarks(each).map((mark) => [mark, b] as const)));
    return this.#a.flatMap((each, a) => {
      const others = new Set(soleMarks(each).flatMap((mark) => holderInB.get(mark) ?? []));
      return Array.from(others, (b) => ({ a, b }));
    });
  }
}
