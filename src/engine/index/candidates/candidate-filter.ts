import type { MatchBars } from '../../matching/match-bars';
import { withCapacity } from '../../math/arrays';
import { bitAt, lesser, popcount, signBit } from '../../math/bits';
import { shingleCount } from '../../text/shingles';
import type { DistinctText } from '../distinct-text';
import type { SharedShingles } from './holder-lists';
import type { OverlapCounter } from './overlap-counter';
import { isVariant } from './template-variants';

// Each text has two records of numbers, in flat arrays. The summary is so small that all of them fit the processor's
// cache, and it rules out most candidates. The profile is read only for the rest.

/** The fields of a summary. The first is how many frequent shingles the text has. */
const FREQUENT_COUNT = 0;
/** The shingles that it must share with a text like itself. A pair needs at least the lesser of its two values. */
const SHINGLES_NEEDED = 1;
const SUMMARY_FIELDS = 2;

/** The fields of a profile. */
const LENGTH = 0;
const SPACED_WORDS = 1;
/** How many frequent shingles fell on a bit of the signature that was already set. */
const COLLISIONS = 2;
/** For a text that is largely a template, how many of its shingles are not frequent. Otherwise 0. */
const OWN_SHINGLES = 3;
/** The last four fields are a signature of 128 bits, in which each frequent shingle sets one. */
const SIGNATURE = 4;
const PROFILE_FIELDS = 8;

/** A shingle's top two bits pick a word of the signature, and its next five pick a bit of that word. */
const WORD_SHIFT = 30;
const BIT_SHIFT = 25;

/**
 * About one in this many of the shingles that a pair needs must be rare. Long texts share a few rare ones, and many
 * frequent ones, by chance.
 */
const RARE_ONE_IN = 3;
/** A text must also share a rare shingle for every so many of its units, up to a limit. */
const UNITS_PER_RARE = 16;
const MOST_RARE_FOR_LENGTH = 4;

/** A variant is largely a template if one in so many of its shingles is frequent. */
const TEMPLATE_ONE_IN = 3;
/**
 * Two such texts must share one in so many of the shingles that fill the template. Otherwise every line of a log would
 * be linked to all the hundreds that have one of its numbers. They still meet as variants.
 */
const OWN_ONE_IN = 2;

function ownShinglesOf(text: DistinctText, frequentCount: number): number {
  const count = shingleCount(text.units);
  const isLargelyTemplate = isVariant(text, frequentCount) && frequentCount * TEMPLATE_ONE_IN >= count;
  return isLargelyTemplate ? count - frequentCount : 0;
}

function fewestRareForLength(length: number): number {
  const rare = (length / UNITS_PER_RARE) | 0;
  return Math.min(Math.max(rare, 1), MOST_RARE_FOR_LENGTH);
}

/** 1 if a pair may share the shingles that it needs, with enough rare ones among them. Otherwise 0. */
function oneIfEnough(sharedAtMost: number, rare: number, needed: number): number {
  const spare = sharedAtMost - needed;
  const spareRare = (rare + 1) * RARE_ONE_IN - 1 - needed;
  return 1 - signBit(spare | spareRare);
}

/** At least as many as the frequent shingles that two texts share. `a` and `b` are the offsets of their profiles. */
function frequentSharedAtMost(profiles: Int32Array, a: number, b: number): number {
  let shared = lesser(profiles[a + COLLISIONS], profiles[b + COLLISIONS]);
  for (let word = SIGNATURE; word < PROFILE_FIELDS; word++) shared += popcount(profiles[a + word] & profiles[b + word]);
  return shared;
}

/**
 * Rules out candidates that cannot share enough shingles with a text, without reading their units. The rare shingles
 * of a pair have been counted. The frequent ones have not, so it bounds them by a few numbers kept for each text.
 */
export class CandidateFilter {
  /** For each candidate that the last `narrow` kept, in order, at least as many as the shingles that it shares. */
  sharedAtMost: Int32Array = new Int32Array(0);
  readonly #bars: MatchBars;
  #summaries: Int32Array = new Int32Array(0);
  #profiles: Int32Array = new Int32Array(0);

  constructor(bars: MatchBars) {
    this.#bars = bars;
  }

  /** Makes room for the ids below `limit`. */
  reserve(limit: number): void {
    this.#summaries = withCapacity(this.#summaries, limit * SUMMARY_FIELDS);
    this.#profiles = withCapacity(this.#profiles, limit * PROFILE_FIELDS);
    this.sharedAtMost = withCapacity(this.sharedAtMost, limit);
  }

  /** Writes the summary and the profile of a text, in place of any that it had. */
  record(text: DistinctText, frequentShingles: readonly number[]): void {
    const { id, units, spacedWords } = text;
    const summary = id * SUMMARY_FIELDS;
    this.#summaries[summary + FREQUENT_COUNT] = frequentShingles.length;
    this.#summaries[summary + SHINGLES_NEEDED] = this.#bars.shinglesNeeded(units.length, units.length, spacedWords);

    const profiles = this.#profiles;
    const profile = id * PROFILE_FIELDS;
    profiles[profile + LENGTH] = units.length;
    profiles[profile + SPACED_WORDS] = spacedWords;
    for (let field = COLLISIONS; field < PROFILE_FIELDS; field++) profiles[profile + field] = 0;
    profiles[profile + OWN_SHINGLES] = ownShinglesOf(text, frequentShingles.length);
    for (const shingle of frequentShingles) {
      const word = profile + SIGNATURE + (shingle >>> WORD_SHIFT);
      const bit = (shingle >>> BIT_SHIFT) % 32;
      profiles[profile + COLLISIONS] += bitAt(profiles[word], bit);
      profiles[word] |= 1 << bit;
    }
  }

  /** The fewest distinct rare shingles that any duplicate shares with a text. */
  fewestRareShared({ units }: DistinctText, { frequentCount, repeats }: SharedShingles): number {
    const notCoveredByOthers = this.#bars.fewestShingles(units.length) - frequentCount - repeats.length;
    return Math.max(fewestRareForLength(units.length), notCoveredByOthers);
  }

  /**
   * Leaves in `candidates` those that could share enough with the text `id`. That counter has the distinct rare
   * shingles that each shares, and `repeats` has the further times that the text has them.
   */
  narrow(id: number, candidates: OverlapCounter, repeats: OverlapCounter): void {
    this.#narrowBySummary(id, candidates, repeats);
    this.#narrowByProfile(id, candidates, repeats);
  }

  #narrowBySummary(id: number, candidates: OverlapCounter, repeats: OverlapCounter): void {
    const summaries = this.#summaries;
    const { ids, size } = candidates;
    const ownFrequent = summaries[id * SUMMARY_FIELDS + FREQUENT_COUNT];
    const ownNeeded = summaries[id * SUMMARY_FIELDS + SHINGLES_NEEDED];
    let kept = 0;
    for (let i = 0; i < size; i++) {
      const candidate = ids[i];
      const summary = candidate * SUMMARY_FIELDS;
      const rare = candidates.countOf(candidate);
      const frequentAtMost = lesser(ownFrequent, summaries[summary + FREQUENT_COUNT]);
      const sharedAtMost = rare + repeats.countOf(candidate) + frequentAtMost;
      const needed = lesser(ownNeeded, summaries[summary + SHINGLES_NEEDED]);
      // Every id is written, and kept only by counting it, since the processor could not predict a branch here.
      ids[kept] = candidate;
      kept += oneIfEnough(sharedAtMost, rare, needed);
    }
    candidates.size = kept;
  }

  #narrowByProfile(id: number, candidates: OverlapCounter, repeats: OverlapCounter): void {
    const profiles = this.#profiles;
    const { ids, size } = candidates;
    const own = id * PROFILE_FIELDS;
    let kept = 0;
    for (let i = 0; i < size; i++) {
      const candidate = ids[i];
      const other = candidate * PROFILE_FIELDS;
      const rare = candidates.countOf(candidate);
      const sharedAtMost = rare + repeats.countOf(candidate) + frequentSharedAtMost(profiles, own, other);
      const spacedWords = lesser(profiles[own + SPACED_WORDS], profiles[other + SPACED_WORDS]);
      const needed = this.#bars.shinglesNeeded(profiles[own + LENGTH], profiles[other + LENGTH], spacedWords);
      if (oneIfEnough(sharedAtMost, rare, needed) === 0) continue;
      if (rare < fewestRareForLength(profiles[other + LENGTH])) continue;
      if (rare * OWN_ONE_IN < lesser(profiles[own + OWN_SHINGLES], profiles[other + OWN_SHINGLES])) continue;
      this.sharedAtMost[kept] = sharedAtMost;
      ids[kept] = candidate;
      kept++;
    }
    candidates.size = kept;
  }
}
