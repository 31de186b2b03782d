/** The result of checking submissions against each other. */
import type { Steps } from '../../engine/math/steps';
import type { Scan } from '../scan';
import { type SharedDetail, sharedDetailsOf } from './shared-details';
import { type Pair, pairsOf, type Submission, submissionsOf } from './sharing';

export interface Across {
  scan: Scan;
  submissions: Submission[];
  pairs: Pair[];
  details: SharedDetail[];
}

export function* acrossOf(scan: Scan): Steps<Across> {
  const submissions = yield* submissionsOf(scan);
  const details = yield* sharedDetailsOf(scan.workspace);
  return { scan, submissions, pairs: pairsOf(submissions), details };
}

/** Those that do not mean little. */
export function tellingDetailsOf({ details }: Across): SharedDetail[] {
  return details.filter(({ weakness }) => !weakness);
}

export function submissionsOver(maxRate: number, { submissions }: Across): Submission[] {
  return submissions.filter(({ rate = 0 }) => rate > maxRate);
}

/** With `maxRate`, only the rates decide. */
export function passesAcross(across: Across, maxRate: number | undefined): boolean {
  if (maxRate !== undefined) return submissionsOver(maxRate, across).length === 0;
  return across.pairs.length === 0 && tellingDetailsOf(across).length === 0;
}
