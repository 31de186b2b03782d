import { CONFLICT_SIMILARITY, conflictsBetween } from '../conflicts/conflicts';
import { differences } from '../matching/differences';
import { rewordingSimilarity } from '../matching/rewording';
import type { MatchSettings } from '../matching/settings';
import { Verifier, wordsIn } from '../matching/verifier';
import { Scattered } from '../math/vectors';
import { lsaCosine } from '../semantic/semantic-index';
import { readUnits } from '../text/unit-reader';
import type { Resources } from './analysed-text';
import { type Comparison, mapSides, type Metric, REASONS, type Sides } from './comparison';
import { evidenceOf } from './evidence';
import { measureAll, rounded } from './metric-table';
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

function rewordingOf(pair: TextPair, units: Sides<Int32Array>): number | undefined {
  const embeddings = pair.both((text) => text.embedding());
  if (typeof embeddings === 'string') return undefined;
  const { a, b } = embeddings;
  const cosines = {
    tfidf: new Scattered().set(a.tfidf).dot(b.tfidf),
    lsa: a.lsa?.some(Boolean) && b.lsa?.some(Boolean) ? lsaCosine(a, b) : undefined,
  };
  return rewordingSimilarity(units.a, units.b, cosines, pair.resources.semantic?.tfidf.documents ?? 0);
}

/** The verdict, by the same rules as the diagnostics. */
function judge(
  input: CompareInput,
  pair: TextPair,
  settings: MatchSettings,
): Pick<Comparison, 'verdict' | 'similarity' | 'notice'> {
  const units = mapSides(input, (text) => readUnits(text).hashes);
  const words = Math.min(wordsIn(units.a), wordsIn(units.b));
  const notice = words < FEWEST_WORDS ? 'too short' : words < settings.minLength ? 'below minimum' : undefined;
  const verdict = new Verifier(settings).verify(units.a, units.b);
  if (verdict && (verdict.holdsWithinFile || !input.sameFile))
    return { verdict: verdict.kind, similarity: verdict.similarity, notice };
  const similarity = notice === 'too short' ? undefined : rewordingOf(pair, units);
  return { verdict: similarity ? 'reworded' : 'different', similarity, notice: notice ?? (verdict && 'same file') };
}

/** Compares two plain texts on every metric that the context allows. */
export function compareTexts(input: CompareInput, context: CompareContext): Comparison {
  if (Math.max(input.a.length, input.b.length) > LONGEST_TEXT)
    throw new Error('A text is longer than the limit of 2,000,000 characters.');
  const pair = new TextPair(input, context);
  const metrics = measureAll(pair);
  const judgement = judge(input, pair, context.settings);
  const name = { measure: 'classifier', units: 'word', features: 'metrics' } as const;
  const ready = context.rarity ? pair.bags('char') : REASONS.pending;
  let overall: Metric = { ...name, unavailable: typeof ready === 'string' ? ready : REASONS.pending };
  if (typeof ready !== 'string') {
    const value =
      judgement.verdict === 'identical'
        ? 1
        : rounded(scoreWith(context.scorer ?? SHIPPED_SCORER, signalsOf(pair, metrics)));
    overall = { ...name, value, similarity: value, reliable: judgement.notice !== 'too short' };
  }
  const { verdict, similarity = 0 } = judgement;
  const conflicts =
    verdict !== 'reworded' && similarity >= CONFLICT_SIMILARITY
      ? conflictsBetween(input.a, input.b, input.sameFile)
      : [];
  return {
    ...judgement,
    conflicts: conflicts.length > 0 ? conflicts : undefined,
    score: overall.value ?? 0,
    metrics: [...metrics, overall],
    segments: differences(input.a, input.b),
    evidence: evidenceOf(pair),
  };
}
