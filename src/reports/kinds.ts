/** The kinds to which a report can be narrowed. */
import { InputError } from '../platform/errors';

/** `translated` is reserved for a paragraph that translates another. `lagging` is a translated page that lags. */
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

/** What to tell a user who asks for a kind that nothing has. */
export function reservedKindNotice(kinds: readonly Kind[] = []): string | undefined {
  if (!kinds.includes('translated')) return undefined;
  return 'The kind "translated" is reserved, and no finding has it. Translations that lag have the kind "lagging".';
}
