/** A translated page that lags gets one underline, at its top. Its source gets none, however many it has. */
import type { Place } from '../engine/index/document';
import { describeLag, type LagDetail, lagDetails } from '../reports/translation-messages';
import { lagOf } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';

const MOST_DETAILS_LISTED = 20;

interface LagUnderline {
  place: Place;
  problem: 'lagging';
  message: string;
  related: LagDetail[];
}

/** One or none. */
export function underlinesOfLag(workspace: Workspace, path: string): LagUnderline[] {
  const lag = lagOf(workspace, path);
  if (!lag) return [];
  const related = lagDetails(lag).slice(0, MOST_DETAILS_LISTED);
  return [{ place: lag.place, problem: 'lagging', message: describeLag(lag), related }];
}
