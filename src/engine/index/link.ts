import type { Verdict } from '../matching/verifier';
import type { Span } from '../text/span';
import type { DistinctText } from './distinct-text';

export type ProviderName = 'alignment' | 'lsa' | 'meaning';

/** The fact that two distinct texts are duplicates. It says nothing of whether that is reported. */
export interface Link {
  readonly a: DistinctText;
  readonly b: DistinctText;
  readonly verdict: Verdict;
  readonly provider: ProviderName;
  /** Whether the pair was met among the variants of a template, and not through a rare shingle. */
  readonly viaTemplate: boolean;
}

/** A source of links. The index tells it which texts come and go. */
export interface LinkProvider {
  /** `added` is in ascending order of id, above all earlier ones. */
  update(added: readonly DistinctText[], removed: readonly DistinctText[]): void;
  /** Best first. */
  linksOf(text: DistinctText): readonly Link[];
}

export function otherEnd(link: Link, text: DistinctText): DistinctText {
  return link.a === text ? link.b : link.a;
}

/** The units of one end that a link is about: its shared passages, or else the whole text. */
export function linkedSpans(link: Link, text: DistinctText): Span[] {
  const { passages } = link.verdict;
  if (!passages) return [{ start: 0, end: text.units.length }];
  return passages.map((passage) => (link.a === text ? passage.a : passage.b));
}
