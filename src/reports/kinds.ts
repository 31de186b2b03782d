/** The kinds to which a report can be narrowed. */
import { InputError } from '../platform/errors';

/** `translated` is a paragraph that translates another. `lagging` is a translated page that lags. */
export const KINDS = [
  'identical',
  'edited',
  'contained',
  'reworded',
  'translated',
  'conflict',
  'outOfSync',
  'lagging',
] as const;

export type Kind = (typeof KINDS)[number];

function isKind(name: string): name is Kind {
  return KINDS.some((kind) => kind === name);
}

/** It is an error if there is no name, or if one is unknown. */
export function kindsNamed(names: readonly string[]): Kind[] {
  const choices = `The kinds are ${KINDS.join(', ')}.`;
  if (names.length === 0) throw new InputError(`No kind is named. ${choices}`);
  const unknown = names.find((name) => !isKind(name));
  if (unknown !== undefined) throw new InputError(`There is no kind "${unknown}". ${choices}`);
  return names.filter(isKind);
}

/** The options without which some kinds would never be found. */
export function modelsFor(kinds: readonly Kind[] = []): { reworded?: true; meaning?: true } {
  if (kinds.includes('translated')) return { meaning: true };
  return kinds.includes('reworded') ? { reworded: true } : {};
}
