/** Cuts the lists of a text report short. A limit of 0 is none. */
import { counted } from '../numbers';

/** Lines that stand together, with an empty line before and after. */
export type Lines = string[];

export const LIMIT_HINT = '--limit 0 shows them all.';

export function firstOf<Item>(items: readonly Item[], limit: number): readonly Item[] {
  return limit === 0 ? items : items.slice(0, limit);
}

export function cutOffNote(hidden: number, noun: string, qualifier?: string): Lines {
  if (hidden === 0) return [];
  const count = counted(hidden, `more ${noun}`);
  return [`… and ${qualifier ? `${count} ${qualifier}` : count}. ${LIMIT_HINT}`];
}
