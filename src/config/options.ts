import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../engine/matching/settings';

export const SEVERITIES = ['error', 'warning', 'information', 'hint', 'off'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const DEFAULT_SEVERITIES = {
  identical: 'information',
  edited: 'information',
  contained: 'information',
  reworded: 'hint',
  translated: 'hint',
  conflict: 'warning',
  outOfSync: 'warning',
  lagging: 'information',
} as const;
export type Problem = keyof typeof DEFAULT_SEVERITIES;

/** What overrides the guesses about a tree. */
export interface LayoutOptions {
  current?: string[];
  frozen?: string[];
  records?: string[];
  locales?: Record<string, string | false>;
  sourceLocale?: string;
}

/** The keys of `.duplens.json`. `schema.ts` describes and checks them. */
export interface Options extends MatchSettings {
  minPassage: number;
  include: string[];
  exclude: string[];
  formats: Record<string, string>;
  encoding: string;
  boilerplate: string[];
  isolated: string[];
  layout: boolean | LayoutOptions;
  severity: Partial<Record<Problem, Severity>>;
  meaning: boolean;
  model: string;
  userDictionary: string;
  stopWords: string[];
  lsaDimensions: number;
  topics: number;
  classifier: string;
  vectors: string;
  maxVectorWords: number;
}

export const DEFAULT_OPTIONS: Readonly<Options> = {
  ...DEFAULT_MATCH_SETTINGS,
  minPassage: 0,
  include: [],
  exclude: [],
  formats: {},
  encoding: '',
  boilerplate: [],
  isolated: [],
  layout: true,
  severity: {},
  meaning: false,
  model: '',
  userDictionary: '',
  stopWords: [],
  lsaDimensions: 0,
  topics: 0,
  classifier: '',
  vectors: '',
  maxVectorWords: 200_000,
};

export function severityOf({ severity }: Options, problem: Problem): Severity {
  return severity[problem] ?? DEFAULT_SEVERITIES[problem];
}
