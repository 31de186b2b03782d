import { CONFLICT_SIMILARITY, type ConflictQuotes, conflictsBetween, quotesOnly } from '../conflicts/conflicts';
import { type Side, sideOfText } from '../conflicts/side';
import { differences } from '../matching/differences';
import { rewordingSimilarity } from '../matching/rewording';
import type { MatchSettings } from '../matching/settings';
import { Verifier, wordsIn } from '../matching/verifier';
import { roundTo } from '../math/rounding';
import { isZero, Scattered } from '../math/vectors';
import { type Embedding, lsaCosine } from '../semantic/semantic-index';
import { readUnits } from '../text/unit-reader';
import type { Resources } from './analysed-text';
import { isReason } from './availability';
import { type Comparison, mapSides, type Metric, type MetricName, REASONS, type Sides } from './comparison';
import { evidenceOf } from './evidence';
import { measureAll, METRIC_DECIMALS } from './metric-table';
import { type Scorer, scoreWith, SHIPPED_SCORER } from './scorer';
import { signalsOf } from './signals';
import { TextPair } from './text-pair';

/** The longest text that is compared, in characters. */
export const LONGEST_TEXT = 2_000_000;
/** With fewer words than this, any score is an accident. */
const FEWEST_WORDS = 3;

export interface CompareInput extends Sides<string> {
  /** Whether the texts stand in one file, where the bar for a duplicate is higher. */
  sameFile?: boolean;
}

export interface CompareContext extends Resources {
  settings: MatchSettings;
  /** The user's own, in place of the one that ships. */
  scorer?: Scorer;
}

type Judgement = Pick<Comparison, 'verdict' | 'similarity' | 'notice'>;

const OVERALL: MetricName = { measure: 'classifier', units: 'word', features: 'metrics' };

function isKnownToLsa({ lsa }: Embedding): boolean {
  return lsa !== undefined && !isZero(lsa);
}

/** The similarity of the texts, if one is a rewording of the other. */
function rewordingOf(pair: TextPair, units: Sides<Int32Array>): number | undefined {
  const embeddings = pair.both((text) => text.embedding());
  if (isReason(embeddings)) return undefined;
  const { a, b } = embeddings;
  const cosines = {
    tfidf: new Scattered().set(a.tfidf).dot(b.tfidf),
    lsa: isKnownToLsa(a) && isKnownToLsa(b) ? lsaCosine(a, b) : undefined,
  };
  const corpusSize = pair.resources.semantic?.tfidf.documents ?? 0;
  return rewordingSimilarity(units.a, units.b, cosines, corpusSize);
}

function lengthNotice(units: Sides<Int32Array>, minLength: number): Comparison['notice'] {
  const words = Math.min(wordsIn(units.a), wordsIn(units.b));
  if (words < FEWEST_WORDS) return 'too short';
  return words < minLength ? 'below minimum' : undefined;
}

/** The verdict, by the same rules as the diagnostics. */
function judge(input: CompareInput, pair: TextPair, settings: MatchSettings): Judgement {
  const units = mapSides(input, (text) => readUnits(text).hashes);
  let notice = lengthNotice(units, settings.minLength);
  const verdict = new Verifier(settings).verify(units.a, units.b);
  if (verdict) {
    const holds = verdict.holdsWithinFile || !input.sameFile;
    if (holds) return { verdict: verdict.kind, similarity: verdict.similarity, notice };
    notice ??= 'same file';
  }
  const similarity = notice === 'too short' ? undefined : rewordingOf(pair, units);
  return { verdict: similarity ? 'reworded' : 'different', similarity, notice };
}

/** The classifier's score, as one more metric. */
function overallMetric(
  pair: TextPair,
  metrics: readonly Metric[],
  { verdict, notice }: Judgement,
  { rarity, scorer = SHIPPED_SCORER }: CompareContext,
): Metric {
  if (!rarity) return { ...OVERALL, unavailable: REASONS.pending };
  const characters = pair.bags('char');
  if (isReason(characters)) return { ...OVERALL, unavailable: characters };
  const score = verdict === 'identical' ? 1 : scoreWith(scorer, signalsOf(pair, metrics));
  const value = roundTo(score, METRIC_DECIMALS);
  return { ...OVERALL, value, similarity: value, reliable: notice !== 'too short' };
}

/** Nothing if there are none, or if the texts are not close enough for a difference to be a conflict. */
export function conflictsOf(sides: Sides<Side>, { verdict, similarity = 0 }: Judgement): ConflictQuotes[] | undefined {
  if (verdict === 'reworded' || similarity < CONFLICT_SIMILARITY) return undefined;
  const conflicts = conflictsBetween(sides.a, sides.b).map(quotesOnly);
  return conflicts.length > 0 ? conflicts : undefined;
}

function sidesOf({ a, b, sameFile }: CompareInput): Sides<Side> {
  if (!sameFile) return mapSides({ a, b }, (text) => sideOfText(text));
  const { document, end } = sideOfText(`${a}\n\n${b}`);
  return { a: { document, start: 0, end: a.length }, b: { document, start: end - b.length, end } };
}

/** Compares two plain texts on every metric that the context allows. */
export function compareTexts(input: CompareInput, context: CompareContext): Comparison {
  if (Math.max(input.a.length, input.b.length) > LONGEST_TEXT) {
    throw new Error('A text is longer than the limit of 2,000,000 characters.');
  }
  const pair = new TextPair(input, context);
  const metrics = measureAll(pair);
  const judgement = judge(input, pair, context.settings);
  const overall = overallMetric(pair, metrics, judgement, context);
  return {
    ...judgement,
    conflicts: conflictsOf(sidesOf(input), judgement),
    score: overall.value ?? 0,
    metrics: [...metrics, overall],
    segments: differences(input.a, input.b),
    evidence: evidenceOf(pair),
  };
}
