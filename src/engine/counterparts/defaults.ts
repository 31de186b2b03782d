/** A default that is stated twice, for a name that has one definition. */
import type { SubjectRule } from './by-subject';
import type { ConflictingPair } from './pair';
import { placeOfPart } from './parts';
import { type StatedDefault, statedDefaultsIn, valueOf } from './stated-defaults';
import { conflictOfValues, textOf, valuesDiffer } from './values';

/** A name of several words. A plain one, such as `timeout`, may mean anything on another page. */
const COMPOUND_NAME = /\w[_.-]\w|[a-z][A-Z]/;

/** Whether some statements have one heading or row, and one value. Several values there are those of several cases. */
function areOneDefinition(statements: readonly StatedDefault[]): boolean {
  const [first] = statements;
  if (statements.length <= 1) return true;
  if (statements.some(({ document, namePart }) => document !== first.document || namePart !== first.namePart))
    return false;
  const values = statements.map((statement) => valueOf(statement));
  return values.every((value) => value && values[0] && textOf(value) === textOf(values[0]));
}

/** The statement that defines a name, if it has one definition. A page may give that in a row and under a heading. */
function soleDefinition(statements: readonly StatedDefault[]): StatedDefault | undefined {
  const headings = statements.filter(({ namedBy }) => namedBy === 'heading');
  const rows = statements.filter(({ namedBy }) => namedBy === 'row');
  const definition = headings.at(0) ?? rows.at(0);
  const isOnOnePage = rows.every(({ document }) => document === definition?.document);
  return isOnOnePage && areOneDefinition(headings) && areOneDefinition(rows) ? definition : undefined;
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

export const conflictingDefaults: SubjectRule<StatedDefault> = {
  statementsIn: statedDefaultsIn,
  subjectOf: ({ name }) => name,
  pairsAmong(statements) {
    const definition = soleDefinition(statements);
    return definition ? pairsWith(definition, statements) : [];
  },
};
