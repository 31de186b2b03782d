/** How the messages about a fix name its words and its copies. */
import * as l10n from '@vscode/l10n';
import type { Place } from '../../../engine/index/document';
import { clip } from '../../../engine/matching/abridge';
import { oneLine } from '../../../engine/text/markup';
import { labelOf } from '../../../reports/messages';

/** In characters. */
const LONGEST_QUOTE = 100;
const MOST_NAMED = 4;

export function quoted(source: string): string {
  const words = oneLine(source).trim();
  return words === '' ? l10n.t('nothing') : `“${clip(words, LONGEST_QUOTE)}”`;
}

export function listOf(places: readonly Place[], from: Place): string {
  const named = places.slice(0, MOST_NAMED).map((place) => labelOf(place, from));
  const rest = places.length - named.length;
  return rest > 0 ? l10n.t('{0} and {1} more', named.join(', '), rest) : named.join(', ');
}
