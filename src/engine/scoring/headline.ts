/** The headline is made from the verdict and the score together, so it can contradict neither. */
import type { MatchKind } from '../matching/verifier';
import type { Comparison, Headline } from './comparison';

/** From this score up, two texts are more alike than not. */
const LEAST_ALIKE = 0.5;
/** The score is fitted to the STS Benchmark, whose grade 2 of 5 is "share some details", and 3 "roughly equivalent". */
const LEAST_RELATED = 0.4;
const LEAST_SAME = 0.6;

/** A copy may still say something else, and a shared passage may be a small part of its texts. */
const WITH_LOW_SCORE: Record<MatchKind, Headline> = {
  identical: 'identical',
  edited: 'changed copy',
  contained: 'passage only',
  reworded: 'loosely reworded',
  translated: 'loosely translated',
};

export interface HeadlineFacts extends Pick<Comparison, 'verdict' | 'notice' | 'compared' | 'swappedRoles'> {
  /** Missing while it cannot be computed. */
  score: number | undefined;
  languagesDiffer: boolean;
}

/** The score as it is printed beside the headline. */
export function scoreText(score: number): string {
  return score.toFixed(2);
}

function headlineWithoutMatch(score: number, { compared, languagesDiffer }: HeadlineFacts): Headline {
  if (score < LEAST_RELATED) return 'different';
  if (score < LEAST_SAME) return 'partly alike';
  if (compared === 'words') return 'similar words';
  return languagesDiffer ? 'translated' : 'same meaning';
}

export function headlineOf(facts: HeadlineFacts): Headline {
  const { verdict, notice, swappedRoles } = facts;
  if (notice === 'too short') return 'too short';
  if (facts.score === undefined) return verdict === 'different' ? 'no copy' : verdict;
  // The bars apply to the number that the reader sees.
  const score = Number(scoreText(facts.score));
  if (score < LEAST_ALIKE && swappedRoles) return 'other roles';
  if (verdict === 'different') return headlineWithoutMatch(score, facts);
  return score < LEAST_ALIKE ? WITH_LOW_SCORE[verdict] : verdict;
}
