import type { Verdict } from '../matching/verifier';

/** How a text was taken from its source, the closest way first. */
export const BORROWING_KINDS = ['copied', 'edited', 'reworded', 'translated'] as const;

export type BorrowingKind = (typeof BORROWING_KINDS)[number];

/** Borrowed text that is quoted and cited is `quoted`, whatever its kind. */
export const COUNTED_KINDS = [...BORROWING_KINDS, 'quoted'] as const;

export type CountedKind = (typeof COUNTED_KINDS)[number];

/** A passage that is the same word for word is copied, whatever stands around it. */
export function borrowingKindOf({ kind, similarity }: Pick<Verdict, 'kind' | 'similarity'>): BorrowingKind {
  if (kind === 'reworded' || kind === 'translated') return kind;
  return kind !== 'edited' && similarity === 1 ? 'copied' : 'edited';
}
