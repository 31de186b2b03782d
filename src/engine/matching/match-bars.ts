import type { MatchSettings } from './settings';

/** The shortest passage that counts whatever surrounds it, in words, unless the settings give another. */
const USUAL_PASSAGE_WORDS = 30;
/** Duplicates must share one shingle for this many of the units that they must share. */
const UNITS_PER_SHINGLE_IF_EDITED = 4;
const UNITS_PER_SHINGLE_IF_CONTAINED = 2;
/** The fewest shingles that a long passage must share for each of its words, in any script. */
const LEAST_SHINGLES_PER_WORD = 0.6;
/** The part of a long passage's shingles that must be left when its gaps are counted against them. */
const LEAST_DENSITY = 0.8;
/** Keeps a length that is just on a bar from being rounded to the wrong side of it. */
const ROUNDING_MARGIN = 1e-6;

/** Halfway from a bar to certainty. */
function stricter(bar: number): number {
  return (1 + bar) / 2;
}

/**
 * How much two texts must share to be duplicates. The verifier and the search for candidates both go by it, so the
 * search can drop a pair that the verifier would refuse. Lengths are in units.
 */
export class MatchBars {
  /** The share that must align for an edit. */
  readonly edited: number;
  /** The share that must align for a contained text or a passage. */
  readonly contained: number;
  /** The same two, for paragraphs of one file. */
  readonly editedWithinFile: number;
  readonly containedWithinFile: number;
  /** The length from which a passage is long: it counts whatever surrounds it. */
  readonly passageWords: number;
  /** Whether shorter passages count than usual. */
  readonly seeksSentences: boolean;
  readonly #minLength: number;

  constructor({ threshold, minLength, minPassage = 0, shortestRun = minLength }: MatchSettings) {
    this.edited = threshold;
    this.contained = stricter(threshold);
    this.editedWithinFile = stricter(this.edited);
    this.containedWithinFile = stricter(this.contained);
    this.passageWords = minPassage || Math.max(USUAL_PASSAGE_WORDS, minLength);
    this.seeksSentences = this.passageWords < USUAL_PASSAGE_WORDS;
    this.#minLength = Math.min(minLength, shortestRun);
  }

  /**
   * The fewest shingles that duplicates of these lengths share. Single characters and words align by chance,
   * so every kind asks for some in a row; that is also what lets an index of shingles find every pair.
   */
  shinglesNeeded(lengthA: number, lengthB: number, spacedWords = Infinity): number {
    const forContained = (Math.min(lengthA, lengthB) * this.contained) / UNITS_PER_SHINGLE_IF_CONTAINED;
    const fewest = Math.min(forContained, this.shinglesForPassage(spacedWords), this.shinglesForEdit(lengthA, lengthB));
    return Math.max(1, Math.floor(fewest));
  }

  /** The least that `shinglesNeeded` gives for this length and any other that is compared. */
  fewestShingles(length: number): number {
    const shortestEdit = Math.max((length * this.edited) / (2 - this.edited), this.#minLength);
    const withShortestText = this.shinglesNeeded(length, this.#minLength);
    const withShortestEdit = this.shinglesNeeded(length, shortestEdit + ROUNDING_MARGIN);
    return Math.min(withShortestText, withShortestEdit);
  }

  /** Infinite if the lengths are too far apart for an edit. */
  shinglesForEdit(lengthA: number, lengthB: number): number {
    const units = this.unitsForEdit(lengthA, lengthB);
    return Math.min(lengthA, lengthB) < units ? Infinity : units / UNITS_PER_SHINGLE_IF_EDITED;
  }

  /** A passage is longer in units where the texts have few `spacedWords`, since each character is half a word. */
  shinglesForPassage(spacedWords: number): number {
    return Math.floor(Math.max(this.passageWords * LEAST_SHINGLES_PER_WORD, this.passageWords - spacedWords / 2));
  }

  /** The least `density` of a long passage. */
  densityNeeded(spacedWords: number): number {
    return this.shinglesForPassage(spacedWords) * LEAST_DENSITY;
  }

  /** The fewest units that duplicates of these lengths share, unless all that they share is a long passage. */
  unitsNeeded(lengthA: number, lengthB: number): number {
    return Math.min(this.unitsForEdit(lengthA, lengthB), Math.min(lengthA, lengthB) * this.contained);
  }

  unitsForEdit(lengthA: number, lengthB: number): number {
    return ((lengthA + lengthB) / 2) * this.edited;
  }
}
