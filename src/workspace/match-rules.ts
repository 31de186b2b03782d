/** What counts as a match, by the config and by what is being checked. */
import type { Config } from '../config/config';
import type { IndexOptions } from '../engine/index/duplicate-index';
import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../engine/matching/settings';

/** Against a reference library or between parties, one borrowed sentence of this many words is worth reporting. */
const BORROWED_SENTENCE = 8;

/** No pair may be missed, however many others have the same text. Nor may a submission exempt itself. */
export const BETWEEN_PARTIES: IndexOptions = { frequent: Infinity, ignoresComments: true };

/** The settings for borrowed text. Short lines are compared too, unless a shortest length was asked for. */
export function borrowingSettings(config: Config, isMinLengthAsked: boolean): MatchSettings {
  const { threshold, minLength } = config;
  const minPassage = config.minPassage || BORROWED_SENTENCE;
  const keepsMinLength = isMinLengthAsked || minLength !== DEFAULT_MATCH_SETTINGS.minLength;
  return { threshold, minLength, minPassage, shortestRun: keepsMinLength ? undefined : minPassage };
}

/** Two parties need not agree, so nothing is a conflict between them. */
export function hiddenKindsOf({ severity }: Config, isAcross: boolean): string[] {
  const switchedOff = Object.entries(severity).flatMap(([kind, level]) => (level === 'off' ? kind : []));
  return isAcross ? [...switchedOff, 'conflict'] : switchedOff;
}
