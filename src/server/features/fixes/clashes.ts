/** Where two copies changed the same words, the user says whose stand. */
import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import type { Preference } from '../../../engine/edits/merge';
import type { PlannedCopy } from '../../../engine/edits/plan';
import { groupBy } from '../../../engine/math/arrays';
import { labelOf } from '../../../reports/messages';
import { ask } from '../../messages';
import type { Fix } from './fix';
import { listOf, quoted } from './quotes';

function wordsOf({ clashes }: PlannedCopy, whose: Preference): string {
  return clashes.map((clash) => quoted(clash[whose])).join(', ');
}

/** The copies all have the same clashes. */
async function askWhose(connection: Connection, fix: Fix, copies: PlannedCopy[]): Promise<Preference | undefined> {
  const places = copies.map(({ place }) => place);
  const ownNames = listOf(places, fix.here);
  const sourceName = labelOf(fix.source, fix.here);
  const question = l10n.t(
    'The same words were changed to {0} in {1}, and to {2} in {3}. Which should stand in {1}?',
    wordsOf(copies[0], 'own'),
    ownNames,
    wordsOf(copies[0], 'changed'),
    sourceName,
  );
  return ask(connection, question, {
    changed: l10n.t('Take the words of {0}', sourceName),
    own: l10n.t('Keep its own words'),
  });
}

/** Asks once for all the copies that clash alike. There is no answer if a question is dismissed. */
export async function settleClashes(
  connection: Connection,
  fix: Fix,
): Promise<Map<PlannedCopy, Preference> | undefined> {
  const clashing = fix.plan.copies.filter(({ clashes }) => clashes.length > 0);
  const alike = groupBy(clashing, ({ clashes }) => JSON.stringify(clashes.map(({ own, changed }) => [own, changed])));
  const preferences = new Map<PlannedCopy, Preference>();
  for (const copies of alike.values()) {
    const preference = await askWhose(connection, fix, copies);
    if (!preference) return undefined;
    for (const copy of copies) preferences.set(copy, preference);
  }
  return preferences;
}
