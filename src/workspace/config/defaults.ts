import { DEFAULT_MATCH_SETTINGS } from '../../engine/compare/settings';
import type { Options } from './schema';

/** Apart from the schema, so that a scan with no config file does not load the validator. */
export const DEFAULT_OPTIONS: Readonly<Options> = {
  ...DEFAULT_MATCH_SETTINGS,
  include: [],
  exclude: [],
  userDictionary: '',
  stopWords: [],
  lsaDimensions: 0,
};
