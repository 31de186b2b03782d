/** How much of their vocabulary two texts share, weighted by rarity, in a way that is the same in any language. */
import { sumOf } from '../math/vectors';
import { stemOf } from '../semantic/vocabulary';
import { ngramsOf } from '../tokenizers/ngrams';
import { isHan } from '../tokenizers/words';
import type { AnalysedText } from './analysed-text';
import { orEmpty } from './availability';
import { mapSides, type Sides } from './comparison';
import type { TextPair } from './text-pair';

export interface Overlap {
  /** Of the two sets of parts. */
  cosine: number;
  /** The share of a text's terms whose parts the other has, averaged over the two texts. */
  coverage: number;
  /** The logarithm of how much the shared parts weigh. */
  sharedWeight: number;
}

/** How terms are cut into parts, and what each term and part weighs. */
interface Granularity {
  partsOf: (term: string) => string[];
  rarityOfPart: (part: string) => number;
  rarityOfTerm: (term: string) => number;
}

/** Long texts share most word parts by chance, so from this many terms on, whole words count more and more. */
const SHORT_TEXT = 25;
/** Whole documents on one subject share half of their vocabulary, so from this many terms on, overlap counts less. */
const LONG_TEXT = 60;
/** More shared weight than a long sentence has is no further evidence. */
const ENOUGH_WEIGHT = 100;
/** Powers of the share of a term's parts that are found. A Han character says much alone, and a trigram little. */
const HAN_COVERAGE_POWER = 0.5;
const TRIGRAM_COVERAGE_POWER = 2;
const TRIGRAM = 3;

/** The characters of a Chinese word, or the trigrams of another: about as much meaning either way. */
function wordPartsOf(term: string): string[] {
  if (isHan(term)) return Array.from(term);
  if (term.length < TRIGRAM) return [term];
  // The space marks the start of the word.
  return ngramsOf(Array.from(` ${term}`), TRIGRAM);
}

/** The distinct stems of a text, without those of stop words unless it has no others. */
function termsOf(text: AnalysedText): string[] {
  const { vocabulary } = text.resources;
  const words = [...new Set(orEmpty(text.words()))];
  const contentWords = words.filter((word) => vocabulary?.idOf(word) !== undefined);
  const kept = contentWords.length > 0 ? contentWords : words;
  return [...new Set(kept.map(stemOf))];
}

function coverageOf(terms: readonly string[], otherParts: ReadonlySet<string>, granularity: Granularity): number {
  let covered = 0;
  let total = 0;
  for (const term of terms) {
    const parts = granularity.partsOf(term);
    const foundShare = parts.filter((part) => otherParts.has(part)).length / parts.length;
    const power = isHan(term) ? HAN_COVERAGE_POWER : TRIGRAM_COVERAGE_POWER;
    const rarity = granularity.rarityOfTerm(term);
    covered += rarity * foundShare ** power;
    total += rarity;
  }
  return covered / (total || 1);
}

function overlapAt(granularity: Granularity, terms: Sides<string[]>): Overlap {
  const { partsOf, rarityOfPart } = granularity;
  const parts = mapSides(terms, (list) => new Set(list.flatMap(partsOf)));
  const sharedParts = [...parts.a].filter((part) => parts.b.has(part));

  const squaredLength = (list: Iterable<string>): number => sumOf(Array.from(list, (part) => rarityOfPart(part) ** 2));
  const lengthProduct = Math.sqrt(squaredLength(parts.a) * squaredLength(parts.b));
  const cosine = squaredLength(sharedParts) / (lengthProduct || 1);

  const coverage = (coverageOf(terms.a, parts.b, granularity) + coverageOf(terms.b, parts.a, granularity)) / 2;

  const weight = sumOf(sharedParts.map((part) => Math.sqrt(rarityOfPart(part))));
  // Long texts share much weight by chance, so below a cosine of a half the cap falls with the cosine.
  const mostWeight = Math.min(cosine * 2, 1) * ENOUGH_WEIGHT;
  return { cosine, coverage, sharedWeight: Math.log1p(Math.min(weight, mostWeight)) };
}

function blend(a: Overlap, b: Overlap, shareOfA: number): Overlap {
  const mixed = (key: keyof Overlap): number => shareOfA * a[key] + (1 - shareOfA) * b[key];
  return { cosine: mixed('cosine'), coverage: mixed('coverage'), sharedWeight: mixed('sharedWeight') };
}

function discountedForLength(overlap: Overlap, fewerTerms: number): Overlap {
  const power = 1 + Math.max(Math.log10(fewerTerms / LONG_TEXT), 0);
  return { ...overlap, cosine: overlap.cosine ** power, coverage: overlap.coverage ** power };
}

export function termOverlap(pair: TextPair): Overlap {
  const { rarity } = pair.resources;
  const rarityOfTerm = (term: string): number => rarity?.of('word', term) ?? 1;
  const rarityOfPart = (part: string): number => rarity?.of(isHan(part) ? 'char' : 'trigram', part) ?? 1;
  const wordParts: Granularity = { partsOf: wordPartsOf, rarityOfPart, rarityOfTerm };
  const wholeWords: Granularity = { partsOf: (term) => [term], rarityOfPart: rarityOfTerm, rarityOfTerm };

  const terms = mapSides(pair.texts, termsOf);
  const moreTerms = Math.max(terms.a.length, terms.b.length);
  const fewerTerms = Math.min(terms.a.length, terms.b.length);
  let overlap = overlapAt(wordParts, terms);
  if (moreTerms > SHORT_TEXT) overlap = blend(overlap, overlapAt(wholeWords, terms), SHORT_TEXT / moreTerms);
  return discountedForLength(overlap, fewerTerms);
}
