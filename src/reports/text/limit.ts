/** Cuts the lists of a text report short. A limit of 0 is none. */
import * as l10n from '@vscode/l10n';
import { counted, type Noun } from '../numbers';

/** Lines that stand together, with an empty line before and after. */
export type Lines = string[];

/** Adds to a statement how to see what was left out. */
export function withLimitHint(statement: string): string {
  return l10n.t('{0}. --limit 0 shows them all.', statement);
}

/** Such as "… and 3 more places". */
export function andMore(hidden: number, noun: Noun): string {
  return l10n.t('… and {0}', counted(hidden, noun));
}

export function firstOf<Item>(items: readonly Item[], limit: number): readonly Item[] {
  return limit === 0 ? items : items.slice(0, limit);
}

export function cutOffNote(hidden: number, noun: Noun): Lines {
  return hidden === 0 ? [] : [withLimitHint(andMore(hidden, noun))];
}
