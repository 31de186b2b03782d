import { compareSequences, sharedLength } from '../metrics/alignment';
import { type Run, totalLength } from '../metrics/run';
import { tile, tileLongestFirst } from '../metrics/tiling';
import { isSoloUnit } from '../text/characters';
import { isMostlyFiller } from '../text/filler';
import { lengthOf, type Span } from '../text/span';
import { MatchBars } from './match-bars';
import { densestPassage, density, type Passage, shinglesInRuns, widestPassage } from './passage';
import type { MatchSettings } from './settings';

export type MatchKind = 'identical' | 'edited' | 'contained' | 'reworded' | 'translated';

/** Whether a kind is one of saying the same in other words, which only a model can find. */
export function isInOtherWords(kind: string): boolean {
  return kind === 'reworded' || kind === 'translated';
}

/** Why two texts are duplicates. */
export interface Verdict {
  kind: MatchKind;
  /** The share of the two texts, or of the two passages, that aligns. */
  similarity: number;
  /** Whether the pair also clears the stricter bar for two paragraphs of one file. */
  holdsWithinFile: boolean;
  /** Unless the whole texts match: the shared passages, in units of each. The similarity is that of the first. */
  passages: { a: Span; b: Span }[] | undefined;
  /** From the sentence model: the sentences that correspond, in units of each text. */
  sentences?: { a: Span; b: Span }[];
}

export const IDENTICAL: Verdict = { kind: 'identical', similarity: 1, holdsWithinFile: true, passages: undefined };

/** The passages that are looked for in one pair. */
const MOST_PASSAGES = 20;

/** The part of a contained text's shared units that must stand in runs of a shingle or more. */
const LEAST_TILED = 0.6;

/** The share of two sequences that `shared` pairs of units make up, rounded down to thousandths. */
function similarityOf(shared: number, a: Int32Array, b: Int32Array): number {
  return Math.floor((2 * shared * 1000) / (a.length + b.length)) / 1000;
}

/** The length in words of some units, or of a stretch of them. */
export function wordsIn(units: Int32Array, { start, end }: Span = { start: 0, end: units.length }): number {
  let words = 0;
  for (let i = start; i < end; i++) words += isSoloUnit(units[i]) ? 0.5 : 1;
  return words;
}

/** How many units of a stretch are whole words. Each of the others counts as half of one in `words`. */
function spacedWordsIn(span: Span, words: number): number {
  return 2 * words - lengthOf(span);
}

interface Alignment {
  shared: number;
  similarity: number;
}

function alignPassage(longer: Int32Array, shorter: Int32Array, { a, b, tiledUnits }: Passage): Alignment {
  const sides = [longer.subarray(a.start, a.end), shorter.subarray(b.start, b.end)];
  const [longerSide, shorterSide] = sides.sort(compareSequences);
  const shared = tiledUnits === longerSide.length ? tiledUnits : sharedLength(longerSide, shorterSide);
  return { shared, similarity: similarityOf(shared, longerSide, shorterSide) };
}

function containedVerdict({ a, b }: Passage, similarity: number, holdsWithinFile: boolean): Verdict {
  return { kind: 'contained', similarity, holdsWithinFile, passages: [{ a, b }] };
}

/** Decides whether two texts are duplicates. The answer depends on the two texts and the settings alone. */
export class Verifier {
  readonly bars: MatchBars;
  readonly #settings: MatchSettings;

  constructor(settings: MatchSettings) {
    this.bars = new MatchBars(settings);
    this.#settings = settings;
  }

  verify(a: Int32Array, b: Int32Array): Verdict | undefined {
    const order = compareSequences(a, b);
    if (order === 0) return a.length > 0 ? IDENTICAL : undefined;
    const verdict = order < 0 ? this.#verifyOrdered(a, b) : this.#verifyOrdered(b, a);
    if (!verdict || this.#isTooSlight(verdict, order < 0 ? b : a)) return undefined;
    if (order > 0) verdict.passages &&= verdict.passages.map((passage) => ({ a: passage.b, b: passage.a }));
    return verdict;
  }

  /** With short lines, a match may be just a stock phrase or a column of row numbers, so its words are looked at. */
  #isTooSlight({ similarity, passages }: Verdict, shorter: Int32Array): boolean {
    const { minLength, shortestRun } = this.#settings;
    if (shortestRun === undefined) return false;
    const passage = passages?.[0].b;
    if (isMostlyFiller(shorter.subarray(passage?.start, passage?.end))) return true;
    return wordsIn(shorter) < minLength && wordsIn(shorter, passage) * similarity < shortestRun;
  }

  #verifyOrdered(longer: Int32Array, shorter: Int32Array): Verdict | undefined {
    const { bars } = this;
    // One sentence is too short a passage to spare the words that an earlier phrase might take.
    const tiles = (bars.seeksSentences ? tileLongestFirst : tile)(longer, shorter);
    const tiledUnits = totalLength(tiles);
    const shingles = shinglesInRuns(tiledUnits, tiles.length);
    if (shingles < bars.shinglesNeeded(longer.length, shorter.length)) return undefined;

    let edit: Verdict | undefined;
    if (shingles >= Math.floor(bars.shinglesForEdit(longer.length, shorter.length))) {
      const shared = sharedLength(longer, shorter, tiles);
      edit = this.#asEdit(longer, shorter, shared);
      // An edit that leaves out much of the longer text may be better described as a passage of it.
      if (edit && shared >= longer.length * bars.edited) return edit;
    }

    const mayBeContained = tiledUnits >= Math.min(shorter.length, bars.passageWords) * bars.contained * LEAST_TILED;
    if (!mayBeContained) return edit;
    return this.#asPassages(longer, shorter, tiles, shingles) ?? edit ?? this.#asSpreadOut(longer, shorter, tiles);
  }

  #asEdit(longer: Int32Array, shorter: Int32Array, shared: number): Verdict | undefined {
    const similarity = similarityOf(shared, longer, shorter);
    if (similarity < this.bars.edited) return undefined;
    const holdsWithinFile = similarity >= this.bars.editedWithinFile || this.#isNearlyWhole(shared, shorter);
    return { kind: 'edited', similarity, holdsWithinFile, passages: undefined };
  }

  /** Tries the passage around the longest tile, and then any other among the tiles that are left. */
  #asPassages(longer: Int32Array, shorter: Int32Array, tiles: readonly Run[], shingles: number): Verdict | undefined {
    let firstVerdict: Verdict | undefined;
    let remaining = tiles;
    for (let tries = 0; tries < MOST_PASSAGES && remaining.length > 0; tries++) {
      const passage = densestPassage(remaining);
      const verdict = this.#asPassage(longer, shorter, passage, shingles);
      if (!firstVerdict) firstVerdict = verdict;
      else if (verdict) firstVerdict.passages?.push({ a: passage.a, b: passage.b });
      remaining = remaining.filter(({ b }) => b < passage.b.start || b >= passage.b.end);
      if (totalLength(remaining) < this.bars.passageWords * LEAST_TILED) break;
    }
    return firstVerdict;
  }

  /** Most of the shorter text, or a long passage, stands in the longer nearly as it is. */
  #asPassage(longer: Int32Array, shorter: Int32Array, passage: Passage, shingles: number): Verdict | undefined {
    const { bars } = this;
    const mostOfShorter = shorter.length * bars.contained;
    const isLong = this.#isLongPassage(longer, shorter, passage, shingles);
    if (!isLong && lengthOf(passage.b) < mostOfShorter) return undefined;

    const { shared, similarity } = alignPassage(longer, shorter, passage);
    if (similarity < bars.contained) return undefined;
    if (!isLong && shared < mostOfShorter) return undefined;
    const holdsWithinFile = this.#isNearlyWhole(shared, shorter) || (isLong && similarity >= bars.containedWithinFile);
    return containedVerdict(passage, similarity, holdsWithinFile);
  }

  /** `shingles` is how many the two whole texts share. */
  #isLongPassage(longer: Int32Array, shorter: Int32Array, passage: Passage, shingles: number): boolean {
    const { bars } = this;
    // No unit is more than a word, so this spares a short passage the count.
    if (lengthOf(passage.b) < bars.passageWords) return false;
    const wordsA = wordsIn(longer, passage.a);
    const wordsB = wordsIn(shorter, passage.b);
    if (Math.min(wordsA, wordsB) < bars.passageWords) return false;
    const spacedWords = Math.min(spacedWordsIn(passage.a, wordsA), spacedWordsIn(passage.b, wordsB));
    return shingles >= bars.shinglesForPassage(spacedWords) && density(passage) >= bars.densityNeeded(spacedWords);
  }

  /** Most of the shorter text stands in the longer, with new text between its parts. */
  #asSpreadOut(longer: Int32Array, shorter: Int32Array, tiles: readonly Run[]): Verdict | undefined {
    const mostOfShorter = shorter.length * this.bars.contained;
    const passage = widestPassage(tiles, longer.length, shorter.length);
    if (passage.tiledUnits < mostOfShorter * LEAST_TILED) return undefined;
    const { shared, similarity } = alignPassage(longer, shorter, passage);
    if (similarity < this.bars.edited || shared < mostOfShorter) return undefined;
    return containedVerdict(passage, similarity, this.#isNearlyWhole(shared, shorter));
  }

  /**
   * Whether nearly all of the shorter text is in the longer. That tells a copy with additions from the parallel
   * sentences of one file, each of which has a subject that the other lacks.
   */
  #isNearlyWhole(shared: number, shorter: Int32Array): boolean {
    return shared >= shorter.length * this.bars.containedWithinFile;
  }
}
