import { compareSequences, sharedLength } from '../metrics/alignment';
import { type Run, totalLength } from '../metrics/run';
import { tile } from '../metrics/tiling';
import { isSoloUnit } from '../text/characters';
import { SHINGLE_SIZE } from '../text/shingles';
import type { Span } from '../text/span';
import { densestPassage, density, type Passage, widestPassage } from './passage';
import type { MatchSettings } from './settings';

export type MatchKind = 'identical' | 'edited' | 'contained' | 'reworded';

/** Why two texts are duplicates. */
export interface Verdict {
  kind: MatchKind;
  /** The share of the two texts, or of the two passages, that aligns. */
  similarity: number;
  /** Whether the pair also clears the stricter bar for two paragraphs of one file. */
  holdsWithinFile: boolean;
  /** For `contained`: the shared passages, in units of each text. The similarity is that of the first. */
  passages: { a: Span; b: Span }[] | undefined;
}

export const IDENTICAL: Verdict = { kind: 'identical', similarity: 1, holdsWithinFile: true, passages: undefined };

const USUAL_PASSAGE = 30;
/** The passages that are looked for in one pair. */
const MOST_PASSAGES = 20;

/** The part of a contained text's shared units that must stand in runs of a shingle or more. */
const LEAST_TILED = 0.6;

/** The part of a long passage's shingles that must be left when its gaps are counted against them. */
const LEAST_DENSITY = 0.8;

/** Halfway from a bar to certainty. */
function stricter(bar: number): number {
  return (1 + bar) / 2;
}

function share(shared: number, a: Int32Array, b: Int32Array): number {
  return Math.floor((2000 * shared) / (a.length + b.length)) / 1000;
}

export function wordsIn(units: Int32Array, { start, end }: Span = { start: 0, end: units.length }): number {
  let words = 0;
  for (let i = start; i < end; i++) words += isSoloUnit(units[i]) ? 0.5 : 1;
  return words;
}

function alignPassage(
  longer: Int32Array,
  shorter: Int32Array,
  { a, b, tiled }: Passage,
): { shared: number; similarity: number } {
  const [first, second] = [longer.subarray(a.start, a.end), shorter.subarray(b.start, b.end)].sort(compareSequences);
  const shared = tiled === first.length ? tiled : sharedLength(first, second);
  return { shared, similarity: share(shared, first, second) };
}

/** Decides whether two texts are duplicates. The answer depends on the two texts and the settings alone. */
export class Verifier {
  readonly #minLength: number;
  readonly #edited: number;
  readonly #contained: number;
  readonly #passageWords: number;

  constructor({ threshold, minLength, minPassage = 0 }: MatchSettings) {
    this.#minLength = minLength;
    this.#edited = threshold;
    this.#contained = stricter(threshold);
    this.#passageWords = minPassage || Math.max(USUAL_PASSAGE, minLength);
  }

  /**
   * The fewest shingles that duplicates of these lengths share. Single characters and words align by chance,
   * so every kind asks for some in a row; that is also what lets an index of shingles find every pair.
   * A passage is longer in units where the texts have few `spacedWords`, since each character is half a word.
   */
  shinglesNeeded(a: number, b: number, spacedWords = Infinity): number {
    const forContained = (Math.min(a, b) * this.#contained) / 2;
    return Math.max(
      1,
      Math.floor(Math.min(forContained, this.shinglesForPassage(spacedWords), this.#shinglesForEdit(a, b))),
    );
  }

  /** The fewest units that duplicates of these lengths share, unless all that they share is a long passage. */
  unitsNeeded(a: number, b: number): number {
    return Math.min(((a + b) / 2) * this.#edited, Math.min(a, b) * this.#contained);
  }

  /** The least `density` of a long passage. */
  densityNeeded(spacedWords: number): number {
    return this.shinglesForPassage(spacedWords) * LEAST_DENSITY;
  }

  /** The least that `shinglesNeeded` gives for this length and any other that is compared. */
  fewestShingles(length: number): number {
    const shortestEdit = Math.max((length * this.#edited) / (2 - this.#edited), this.#minLength);
    return Math.min(this.shinglesNeeded(length, this.#minLength), this.shinglesNeeded(length, shortestEdit + 1e-6));
  }

  shinglesForPassage(spacedWords: number): number {
    return Math.floor(Math.max(this.#passageWords * 0.6, this.#passageWords - spacedWords / 2));
  }

  #shinglesForEdit(a: number, b: number): number {
    const shared = ((a + b) / 2) * this.#edited;
    return Math.min(a, b) < shared ? Infinity : shared / 4;
  }

  verify(a: Int32Array, b: Int32Array): Verdict | undefined {
    const order = compareSequences(a, b);
    if (order === 0) return a.length > 0 ? IDENTICAL : undefined;
    if (order < 0) return this.#verifyOrdered(a, b);
    const verdict = this.#verifyOrdered(b, a);
    if (verdict?.passages) verdict.passages = verdict.passages.map((passage) => ({ a: passage.b, b: passage.a }));
    return verdict;
  }

  #verifyOrdered(longer: Int32Array, shorter: Int32Array): Verdict | undefined {
    const tiles = tile(longer, shorter);
    const tiled = totalLength(tiles);
    const shingles = tiled - (SHINGLE_SIZE - 1) * tiles.length;
    if (shingles < this.shinglesNeeded(longer.length, shorter.length)) return undefined;

    let edited: Verdict | undefined;
    if (shingles >= Math.floor(this.#shinglesForEdit(longer.length, shorter.length))) {
      const shared = sharedLength(longer, shorter, tiles);
      const similarity = share(shared, longer, shorter);
      if (similarity >= this.#edited) {
        const holdsWithinFile = similarity >= stricter(this.#edited) || this.#isNearlyWhole(shared, shorter);
        edited = { kind: 'edited', similarity, holdsWithinFile, passages: undefined };
        if (shared >= longer.length * this.#edited) return edited;
      }
    }
    if (tiled < Math.min(shorter.length, this.#passageWords) * this.#contained * LEAST_TILED) return edited;
    return this.#passages(longer, shorter, tiles, shingles) ?? edited ?? this.#spreadOut(longer, shorter, tiles);
  }

  /** The passage around the longest tile, and then any other among the tiles that are left. */
  #passages(longer: Int32Array, shorter: Int32Array, tiles: readonly Run[], shingles: number): Verdict | undefined {
    let first: Verdict | undefined;
    for (let left = tiles, tries = 0; tries < MOST_PASSAGES && left.length > 0; tries++) {
      const passage = densestPassage(left);
      const verdict = this.#containment(longer, shorter, passage, shingles);
      if (first) first.passages?.push(...(verdict?.passages ?? []));
      else first = verdict;
      left = left.filter(({ b }) => b < passage.b.start || b >= passage.b.end);
      if (totalLength(left) < this.#passageWords * LEAST_TILED) break;
    }
    return first;
  }

  /** Most of the shorter text, or a long passage, stands in the longer nearly as it is. */
  #containment(longer: Int32Array, shorter: Int32Array, passage: Passage, shingles: number): Verdict | undefined {
    const { a, b } = passage;
    if (b.end - b.start < Math.min(shorter.length * this.#contained, this.#passageWords)) return undefined;
    const [wordsA, wordsB] = [wordsIn(longer, a), wordsIn(shorter, b)];
    const spacedWords = Math.min(2 * wordsA - (a.end - a.start), 2 * wordsB - (b.end - b.start));
    const isLong =
      Math.min(wordsA, wordsB) >= this.#passageWords &&
      shingles >= this.shinglesForPassage(spacedWords) &&
      density(passage) >= this.densityNeeded(spacedWords);
    if (!isLong && b.end - b.start < shorter.length * this.#contained) return undefined;
    const { shared, similarity } = alignPassage(longer, shorter, passage);
    if (similarity < this.#contained || !(isLong || shared >= shorter.length * this.#contained)) return undefined;
    const holdsWithinFile = this.#isNearlyWhole(shared, shorter) || (isLong && similarity >= stricter(this.#contained));
    return { kind: 'contained', similarity, holdsWithinFile, passages: [{ a, b }] };
  }

  /** Most of the shorter text stands in the longer, with new text between its parts. */
  #spreadOut(longer: Int32Array, shorter: Int32Array, tiles: Run[]): Verdict | undefined {
    const passage = widestPassage(tiles, longer.length, shorter.length);
    if (passage.tiled < shorter.length * this.#contained * LEAST_TILED) return undefined;
    const { shared, similarity } = alignPassage(longer, shorter, passage);
    if (similarity < this.#edited || shared < shorter.length * this.#contained) return undefined;
    return {
      kind: 'contained',
      similarity,
      holdsWithinFile: this.#isNearlyWhole(shared, shorter),
      passages: [{ a: passage.a, b: passage.b }],
    };
  }

  /** Parallel sentences swap their subject, so neither stands whole in the other as a copy with additions does. */
  #isNearlyWhole(shared: number, shorter: Int32Array): boolean {
    return shared >= shorter.length * stricter(this.#contained);
  }
}
