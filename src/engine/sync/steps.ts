/** The steps that recognise accepted copies in the present documents: in place, moved, edited or rewritten. */
import { linesOfCode, placeOfPart } from '../counterparts/parts';
import { blocksOf } from '../edits/target';
import { isListed } from '../index/distinct-text';
import type { Document, Paragraph, Place } from '../index/document';
import { DocumentLookup } from '../index/document-lookup';
import { wordsIn } from '../matching/verifier';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { readUnits } from '../text/unit-reader';
import { statementsOf } from '../translations/code-values';
import type { AcceptedCopy } from './accepted-copy';
import { type AcceptedTables, type Batch, listOf } from './accepted-tables';
import { CloseEdits } from './close-edits';
import { findEditedElsewhere } from './edited-copies';
import { bodyBlocksOf, isParagraph } from './neighbours';
import { pairByNeighbours, pairWithNearest } from './pairing-rules';
import type { Step } from './recognition';
import type { Scope } from './scope';
import { editedInPlace, rewrittenInPlace, shortInPlace, stepInPlace, unchangedInPlace } from './steps-in-place';

/** For a step in which a place can only be taken by the copies of its own text. */
function batchesByKey({ byKey }: AcceptedTables): Pick<Step, 'batchOf' | 'batchesAt'> {
  return {
    batchOf: ({ key }) => byKey.get(key),
    batchesAt: (place) => (isParagraph(place) ? listOf(byKey.get(place.distinctText.key)) : []),
  };
}

/** The keys of all that could conflict with a counterpart without being a paragraph. */
function keysOfLines(document: Document): number[] {
  const { layout, paragraphs } = document;
  const paragraphStarts = new Set(paragraphs.map(({ start }) => start));
  const parts = Array.from({ length: layout.count }, (_, part) => placeOfPart(document, part));
  const code = layout
    .indicesOf('code')
    .flatMap((part) => [...linesOfCode(document, part), ...statementsOf(parts[part])]);
  const lines = [...parts.filter(({ start }) => !paragraphStarts.has(start)), ...code];
  const bySource = new Map(lines.map((line) => [document.source(line), line]));
  return Array.from(bySource.values(), (line) => {
    const { hashes } = readUnits(document.prose(line));
    return hashSequence(hashes, hashes.length);
  });
}

/** A line that conflicts with a counterpart is accepted although it is no paragraph. It follows a renamed file. */
function conflictingLines(tables: AcceptedTables, { index, view, minLength }: Scope): Step {
  const lookup = new DocumentLookup(index, (document) => keysOfLines(document).filter((key) => tables.byKey.has(key)));
  const linesIn = ({ path }: Document, key: number): Paragraph[] =>
    view.paragraphsIn(path).filter(({ distinctText }) => !isListed(distinctText) && distinctText.key === key);
  // A search for a line whose file is gone reads every line of the tree, so no paragraph is looked for in that way.
  const wasParagraph = ({ neighbours, units }: AcceptedCopy): boolean =>
    neighbours !== '' && wordsIn(units) >= minLength;
  const mayBeLine = (accepted: AcceptedCopy): boolean =>
    accepted.entry.conflicts !== undefined && (index.document(accepted.path) !== undefined || !wasParagraph(accepted));
  return {
    ...batchesByKey(tables),
    batchOf: (accepted) => (mayBeLine(accepted) ? tables.byKey.get(accepted.key) : undefined),
    settle(waiting, pairer) {
      const [{ key }] = waiting;
      for (const [path, identical] of groupBy(waiting.filter(mayBeLine), (accepted) => accepted.path)) {
        const own = index.document(path);
        const documents = own ? [own] : lookup.documentsWith(key);
        const lines = documents.flatMap((document) => linesIn(document, key));
        pairer.pairUp(identical, lines);
      }
    },
  };
}

function moved(tables: AcceptedTables, { index }: Scope): Step {
  return {
    ...batchesByKey(tables),
    settle(waiting, pairer) {
      const paragraphs = index.distinctTextsWithKey(waiting[0].key).flatMap((text) => index.copiesOf(text));
      pairer.pairUp(waiting, paragraphs);
    },
  };
}

/** A few words may stand anywhere by chance, so a short copy must have brought its neighbours along. */
function shortAndMoved({ bySource }: AcceptedTables, { index }: Scope): Step {
  const sourceOf = (place: Place): string => place.document.source(place);
  const lookup = new DocumentLookup<string | undefined>(index, (document) => {
    const sources = blocksOf(document).map((block) => document.source(block));
    return sources.filter((source) => bySource.has(source));
  });
  return {
    batchOf: ({ source }) => bySource.get(source),
    batchesAt: (place) => (bySource.size > 0 ? listOf(bySource.get(sourceOf(place))) : []),
    settle(waiting, pairer) {
      const [{ source }] = waiting;
      const blocks = lookup.documentsWith(source).flatMap(bodyBlocksOf);
      const sameBlocks = blocks.filter((place) => sourceOf(place) === source);
      for (const accepted of waiting) pairByNeighbours(accepted, sameBlocks, pairer);
    },
  };
}

function editedAndMoved(tables: AcceptedTables, { index, view }: Scope): Step {
  const closeEdits = new CloseEdits(tables, index);
  const batchOf = ({ key }: AcceptedCopy): Batch | undefined => tables.byKey.get(key);
  return {
    batchOf,
    batchesAt: (place) => (isParagraph(place) ? closeEdits.batchesOf(place) : []),
    rivalsOf: (batch) => closeEdits.paragraphsOf(batch).flatMap((paragraph) => closeEdits.batchesOf(paragraph)),
    settle(waiting, pairer) {
      const close = listOf(batchOf(waiting[0])).flatMap((batch) => closeEdits.paragraphsOf(batch));
      const duplicated = close.filter((paragraph) => pairer.isFree(paragraph) && !view.isAlone(paragraph));
      pairWithNearest(waiting, duplicated, findEditedElsewhere, pairer);
    },
  };
}

/** The surest first. They keep what they learn of the documents, so they serve for every revision of the index. */
export function recognitionSteps(tables: AcceptedTables, scope: Scope): Step[] {
  return [
    stepInPlace(unchangedInPlace, tables, scope),
    conflictingLines(tables, scope),
    stepInPlace(shortInPlace, tables, scope),
    // An edit in place comes before a move. Otherwise a further copy would pass for the moved one, and be accepted.
    stepInPlace(editedInPlace, tables, scope),
    moved(tables, scope),
    shortAndMoved(tables, scope),
    // A move comes before a rewrite, because what is left in the place of a moved copy is often a link to it.
    stepInPlace(rewrittenInPlace, tables, scope),
    editedAndMoved(tables, scope),
  ];
}
