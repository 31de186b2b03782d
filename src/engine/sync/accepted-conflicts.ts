import type { Conflict } from '../conflicts/conflicts';
import type { Finding } from '../findings/finding';
import type { Entry } from './entry';

/** A quote is from one line of prose, so it never holds this. */
const SEPARATOR = '\n';

/** The same from either side of the conflict. */
function quotesOf({ here, there }: Conflict): string[] {
  return [here, there].sort();
}

export function acceptsConflict(entry: Entry, conflict: Conflict): boolean {
  const key = quotesOf(conflict).join(SEPARATOR);
  return entry.conflicts?.some((quotes) => quotes.join(SEPARATOR) === key) ?? false;
}

/** The conflicts of some findings and some `earlier` ones, as an entry stores them: sorted, and each once. */
export function conflictsToStore(findings: readonly Finding[], earlier: readonly string[][] = []): Entry['conflicts'] {
  const present = findings.flatMap(({ matches }) => matches).flatMap(({ conflicts = [] }) => conflicts.map(quotesOf));
  const keys = new Set([...earlier, ...present].map((quotes) => quotes.join(SEPARATOR)));
  if (keys.size === 0) return undefined;
  return [...keys].sort().map((key) => key.split(SEPARATOR));
}
