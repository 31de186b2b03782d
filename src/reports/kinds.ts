/** The kinds to which a report can be narrowed. */
import * as l10n from '@vscode/l10n';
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
  const choices = l10n.t('The kinds are {0}.', KINDS.join(', '));
  if (names.length === 0) throw new InputError(l10n.t('No kind is named. {0}', choices));
  const unknown = names.find((name) => !isKind(name));
  if (unknown !== undefined) throw new InputError(l10n.t('There is no kind "{0}". {1}', unknown, choices));
  return names.filter(isKind);
}

/** The options without which some kinds would never be found. */
export function modelsFor(kinds: readonly Kind[] = []): { reworded?: true; meaning?: true } {
  if (kinds.includes('translated')) return { meaning: true };
  return kinds.includes('reworded') ? { reworded: true } : {};
}
