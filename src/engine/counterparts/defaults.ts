/** A default that is stated twice, for a name that has one definition. */
import type { Document } from '../index/document';
import { groupBy } from '../math/arrays';
import type { ConflictingPair } from './pair';
import { placeOfPart } from './parts';
import { type StatedDefault, statedDefaultsIn, valueOf } from './stated-defaults';
import { conflictOfValues, valuesDiffer } from './values';

/** A name of several words. A plain one, such as `timeout`, may mean anything on another page. */
const COMPOUND_NAME = /\w[_.-]\w|[a-z][A-Z]/;

/** The statements that define a name, if it has one definition. A page may give that in a row and under a heading. */
function soleDefinition(statements: readonly StatedDefault[]): StatedDefault | undefined {
  const headings = statements.filter(({ namedBy }) => namedBy === 'heading');
  const rows = statements.filter(({ namedBy }) => namedBy === 'row');
  const definition = headings.at(0) ?? rows.at(0);
  // Several defaults under one heading are those of several cases.
  if (!definition || headings.length > 1) return undefined;
  const isOneRow = rows.every(
    ({ document, namePart }) => document === definition.document && namePart === rows[0].namePart,
  );
  return isOneRow ? definition : undefined;
}

function pairsWith(definition: StatedDefault, statements: readonly StatedDefault[]): ConflictingPair[] {
  const pairs: ConflictingPair[] = [];
  const defined = valueOf(definition);
  for (const statement of statements) {
    const { document, name, namePart, part } = statement;
    const isSamePage = document === definition.document;
    if (isSamePage ? namePart === definition.namePart : !COMPOUND_NAME.test(name)) continue;
    const value = valueOf(statement);
    if (!defined || !value || !valuesDiffer(defined, value)) continue;
    pairs.push({
      here: placeOfPart(definition.document, definition.part),
      there: placeOfPart(document, part),
      conflicts: [conflictOfValues(defined, value)],
      areCopies: false,
    });
  }
  return pairs;
}

export function conflictingDefaults(documents: readonly Document[]): ConflictingPair[] {
  const byName = groupBy(documents.flatMap(statedDefaultsIn), ({ name }) => name);
  const pairs: ConflictingPair[] = [];
  for (const statements of byName.values()) {
    const definition = statements.length > 1 ? soleDefinition(statements) : undefined;
    if (definition) pairs.push(...pairsWith(definition, statements));
  }
  return pairs;
}
