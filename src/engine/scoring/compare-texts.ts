import * as l10n from '@vscode/l10n';
import { CONFLICT_SIMILARITY, type ConflictQuotes, conflictsBetween, quotesOnly } from '../conflicts/conflicts';
import { type Side, sideOfText } from '../conflicts/side';
import { differences } from '../matching/differences';
import { rewordingSimilarity } from '../matching/rewording';
import type { MatchSettings } from '../matching/settings';
import { isInOtherWords, type Verdict, Verifier, wordsIn } from '../matching/verifier';
import { roundTo } from '../math/rounding';
import { isZero, Scattered } from '../math/vectors';
import type { EmbeddedText } from '../meaning/embedded-text';
import { type Embedding, lsaCosine } from '../semantic/semantic-index';
import { readUnits } from '../text/unit-reader';
import type { Resources } from './analysed-text';
import { isReason, type OrReason } from './availability';
import {
  type Comparison,
  mapSides,
  type Metric,
  type MetricName,
  type Reason,
  REASONS,
  type Sides,
} from './comparison';
import { evidenceOf } from './evidence';
import { headlineOf } from './headline';
import { measureAll, METRIC_DECIMALS } from './metric-table';
import { type Score, type Scorer, scoreOf } from './scorer';
import { signalsOf } from './signals';
import { TextPair } from './text-pair';

/** The longest text that is compared, in characters. */
export const LONGEST_TEXT = 2_000_000;
/** With fewer words than this, a score by words alone is an accident. */
const FEWEST_WORDS = 3;

export interface CompareInput extends Sides<string> {
  /** Whether the texts stand in one file, where the bar for a duplicate is higher. */
  sameFile?: boolean;
  /** The rewording or translation that a diagnostic reports. It has seen their neighbours too, so it is the verdict. */
  reported?: Pick<Verdict, 'kind' | 'similarity'>;
  /** Why the sentence model is not to be asked, although the config wants it. */
  withoutModel?: Reason;
}

export interface CompareContext extends Resources {
  settings: MatchSettings;
  /** The user's own, in place of the one that ships. */
  scorer?: Scorer;
  /** The two texts as the sentence model sees them. */
  embedded?: OrReason<Sides<EmbeddedText>>;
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
  return rewordingSimilarity(units.a, units.b, cosines);
}

function lengthNotice(pair: TextPair, units: Sides<Int32Array>, minLength: number): Comparison['notice'] {
  const words = Math.min(wordsIn(units.a), wordsIn(units.b));
  const hasOtherEvidence = !isReason(pair.meaning) || pair.roleSwap !== undefined;
  if (words < FEWEST_WORDS && !hasOtherEvidence) return 'too short';
  return words < minLength ? 'below minimum' : undefined;
}

function matchInOtherWords(pair: TextPair, units: Sides<Int32Array>): CompareInput['reported'] {
  if (!isReason(pair.meaning) && pair.meaning.match) return pair.meaning.match;
  const similarity = rewordingOf(pair, units);
  return similarity ? { kind: 'reworded', similarity } : undefined;
}

/** The verdict, by the same rules as the diagnostics. */
function judge(input: CompareInput, pair: TextPair, settings: MatchSettings): Judgement {
  const units = mapSides(input, (text) => readUnits(text).hashes);
  let notice = lengthNotice(pair, units, settings.minLength);
  const aligned = new Verifier(settings).verify(units.a, units.b);
  if (aligned?.kind === 'identical' && notice === 'too short') notice = 'below minimum';
  if (aligned) {
    const holds = aligned.holdsWithinFile || !input.sameFile;
    if (holds) return { verdict: aligned.kind, similarity: aligned.similarity, notice };
    notice ??= 'same file';
  }
  // No scan sees texts below the minimum, so a verdict on them need not share its blindness to word order.
  const isOnlyReordered = notice === 'below minimum' && pair.roleSwap?.share === 1;
  const canBeReworded = notice !== 'too short' && !isOnlyReordered;
  const match = input.reported ?? (canBeReworded ? matchInOtherWords(pair, units) : undefined);
  return { verdict: match?.kind ?? 'different', similarity: match?.similarity, notice };
}

function overallScore(
  pair: TextPair,
  metrics: readonly Metric[],
  { verdict }: Judgement,
  { rarity, scorer }: CompareContext,
): OrReason<Score> {
  if (!rarity) return REASONS.pending;
  const characters = pair.bags('char');
  if (isReason(characters)) return characters;
  const { value, compared } = scoreOf(signalsOf(pair, metrics), scorer);
  return { value: verdict === 'identical' ? 1 : roundTo(value, METRIC_DECIMALS), compared };
}

/** The score, as one more metric. */
function overallMetric(score: OrReason<Score>, { notice }: Judgement): Metric {
  if (isReason(score)) return { ...OVERALL, unavailable: score };
  return { ...OVERALL, value: score.value, similarity: score.value, reliable: notice !== 'too short' };
}

/** Nothing if there are none, or if the texts are not close enough for a difference to be a conflict. */
export function conflictsOf(sides: Sides<Side>, { verdict, similarity = 0 }: Judgement): ConflictQuotes[] | undefined {
  if (isInOtherWords(verdict) || similarity < CONFLICT_SIMILARITY) return undefined;
  const conflicts = conflictsBetween(sides.a, sides.b).map(quotesOnly);
  return conflicts.length > 0 ? conflicts : undefined;
}

/** The conflicts of a paraphrase or a translation, which has no words to align. */
function restatedConflicts({ meaning }: TextPair, { verdict }: Judgement): ConflictQuotes[] | undefined {
  if (isReason(meaning) || !isInOtherWords(verdict)) return undefined;
  return meaning.disagreement()?.facts.map(({ a, b }) => ({ here: a.quote, there: b.quote }));
}

function sidesOf({ a, b, sameFile }: CompareInput): Sides<Side> {
  if (!sameFile) return mapSides({ a, b }, (text) => sideOfText(text));
  const { document, end } = sideOfText(`${a}\n\n${b}`);
  return { a: { document, start: 0, end: a.length }, b: { document, start: end - b.length, end } };
}

/** Compares two plain texts on every metric that the context allows. */
export function compareTexts(input: CompareInput, context: CompareContext): Comparison {
  if (Math.max(input.a.length, input.b.length) > LONGEST_TEXT) {
    throw new Error(l10n.t('A text is longer than the limit of 2,000,000 characters.'));
  }
  const pair = new TextPair(input, context, input.withoutModel ?? context.embedded);
  const metrics = measureAll(pair);
  const judgement = judge(input, pair, context.settings);
  const score = overallScore(pair, metrics, judgement, context);
  const overall = overallMetric(score, judgement);
  const compared = isReason(score) ? 'words' : score.compared;
  const swappedRoles = pair.roleSwap?.first;
  const { languagesDiffer, meaning } = pair;
  return {
    headline: headlineOf({ ...judgement, score: overall.value, compared, swappedRoles, languagesDiffer }),
    compared,
    ...judgement,
    conflicts: conflictsOf(sidesOf(input), judgement) ?? restatedConflicts(pair, judgement),
    score: overall.value ?? 0,
    swappedRoles,
    sentences: isReason(meaning) ? undefined : meaning.sentenceMap(),
    metrics: [...metrics, overall],
    segments: differences(input.a, input.b),
    evidence: evidenceOf(pair),
  };
}
