/** The values that differ between places which surely translate each other. */
import { type ConflictingPair, placeIn } from '../counterparts/pair';
import { groupBy } from '../math/arrays';
import { type Alignment, isProse, keyOfRow, type SectionPair } from './alignment';
import { conflictsInRows, type DifferingPlaces } from './cell-values';
import { conflictsInCode } from './code-values';
import type { Element } from './outline';
import type { Pair } from './pairing';
import { conflictInProse } from './prose-values';

/** Two elements that are this alike need no help from their neighbours. */
const SURE_LIKENESS = 0.5;
/** One is then half as long again as the other. */
const WIDEST_LENGTH_GAP = 0.45;
/** Below this, the marks of two elements speak against their places. */
const LEAST_LIKENESS = -0.2;

/** Whether every element has its translation, at its own position. */
function hasOneShape({ source, translated, elements }: SectionPair): boolean {
  if (elements.length !== source.elements.length || elements.length !== translated.elements.length) return false;
  return elements.every((pair, i) => pair.translated === translated.elements[i]);
}

function surePairsOf(section: SectionPair): Pair<Element>[] {
  const isPlaced = hasOneShape(section) && section.likeness >= LEAST_LIKENESS;
  return section.elements.filter(({ source, translated, likeness, lengthGap }) => {
    if (source.kind === 'row' && keyOfRow(source) === keyOfRow(translated)) return keyOfRow(source) !== '';
    if (lengthGap > WIDEST_LENGTH_GAP) return false;
    return likeness >= (isPlaced ? LEAST_LIKENESS : SURE_LIKENESS);
  });
}

function differingIn({ source, translated }: Pair<Element>): DifferingPlaces[] {
  if (source.kind === 'code') return conflictsInCode(source, translated);
  const conflict = isProse(source) && conflictInProse(source, translated);
  return conflict ? [{ source, translated, conflict }] : [];
}

/** Each has its `here` in the source. They are not copies, so no fix takes the text of one to the other. */
export function differingValuesOf({ sections }: Alignment): ConflictingPair[] {
  const differing = sections.flatMap((section) => {
    if (section.isParallel) return [];
    const pairs = surePairsOf(section);
    return [...conflictsInRows(pairs.filter(({ source }) => source.kind === 'row')), ...pairs.flatMap(differingIn)];
  });
  // Two values may differ in one line of code.
  const byPlace = groupBy(differing, ({ source }) => source.start);
  return Array.from(byPlace.values(), (atPlace) => {
    const [{ source, translated }] = atPlace;
    return {
      here: placeIn(source.document, source),
      there: placeIn(translated.document, translated),
      conflicts: atPlace.map(({ conflict }) => conflict),
      areCopies: false,
    };
  });
}
