/** What counts as a duplicate. */
export interface MatchSettings {
  /** The share of two paragraphs that must align, from 0 to 1. The other bars follow from it. */
  threshold: number;
  /** The shortest paragraph that is compared, in words; two Han characters count as one. */
  minLength: number;
  /** The shortest shared passage that counts whatever surrounds it, in words. 0 is the usual length. */
  minPassage?: number;
  /** If given, shorter blocks that follow one another are compared as one text, and must share so many words. */
  shortestRun?: number;
}

export const DEFAULT_MATCH_SETTINGS: Readonly<MatchSettings> = { threshold: 0.6, minLength: 15 };
