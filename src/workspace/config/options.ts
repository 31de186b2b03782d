import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../../engine/compare/settings';

/** The keys of `.duplens.json`. `schema.ts` describes and checks them, and is loaded only when there is something to check. */
export interface Options extends MatchSettings {
  include: string[];
  exclude: string[];
  userDictionary: string;
  stopWords: string[];
  lsaDimensions: number;
  topics: number;
  classifier: string;
}

export const DEFAULT_OPTIONS: Readonly<Options> = {
  ...DEFAULT_MATCH_SETTINGS,
  include: [],
  exclude: [],
  userDictionary: '',
  stopWords: [],
  lsaDimensions: 0,
  topics: 0,
  classifier: '',
};
