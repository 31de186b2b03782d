/** Finds the places that still have what an edited place used to say. */
import type { Document } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import type { Steps } from '../math/steps';
import type { Span } from '../text/span';
import { readUnits } from '../text/unit-reader';
import type { FormerCopy } from './former-copy';
import { findInDocument, type FoundFragment } from './fragment-finder';
import type { Holders } from './holders';
import { areNotCopies, mayConcern } from './intent';
import { type Spot, spotOf } from './spots';
import type { WorkingEdit } from './working-edits';

/** A text that stands in more documents than this is part of a template, and no one's copy. */
const MOST_HOLDERS = 200;

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && outer.end >= inner.end;
}

function areApart(a: Spot, b: Spot): boolean {
  return a.place.document !== b.place.document || a.place.end <= b.place.start || b.place.end <= a.place.start;
}

function isConcerned({ path }: Document, edit: WorkingEdit): boolean {
  return edit.hadText(path) && mayConcern(edit, path);
}

function exactCopies(edit: WorkingEdit, edited: FoundFragment, holders: readonly Document[]): FormerCopy[] {
  const found = holders.flatMap((holder) => findInDocument(holder, edit.before));
  // What a paragraph gains beside a sentence is no concern of another paragraph that has that sentence.
  const comparable = found.filter(({ isSentence }) => !isSentence || edited.fragment.sentences.length === 0);
  const changed = comparable.length > 0 ? spotOf(edited) : undefined;
  if (!changed) return [];
  return comparable.flatMap((each) => {
    const stale = spotOf(each);
    if (stale?.kind !== changed.kind || !areApart(stale, changed)) return [];
    return { edit, changed, stale, earlier: each.document.source(stale.part), copyCount: comparable.length };
  });
}

/** The paragraphs that were identical apart from markup, case or script. Only the earlier text can tell them. */
function normalisedCopies(edit: WorkingEdit, edited: FoundFragment, index: DuplicateIndex): FormerCopy[] {
  if (!edit.earlier?.isWhole) return [];
  const earlier = edit.earlier.source;
  const { hashes } = readUnits(earlier, edited.document.format.markup(earlier));
  const copies = index
    .distinctTextsWithKey(hashSequence(hashes, hashes.length))
    .flatMap((text) => index.copiesOf(text));
  const changed = copies.length > 0 && copies.length <= MOST_HOLDERS ? spotOf(edited) : undefined;
  if (changed?.kind !== 'prose') return [];
  return copies
    .filter(({ document }) => isConcerned(document, edit))
    .map((place): FormerCopy => ({
      edit,
      changed,
      stale: { kind: 'prose', place, part: place },
      earlier,
      copyCount: copies.length,
    }))
    .filter(({ stale }) => areApart(stale, changed));
}

/** Of the edits between two places, those that no other takes in. A paragraph's edit covers its sentences'. */
function outermost(copies: readonly FormerCopy[]): FormerCopy[] {
  const kept: FormerCopy[] = [];
  const lengthOf = ({ stale }: FormerCopy): number => stale.part.end - stale.part.start;
  for (const copy of copies.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const isCovered = kept.some(
      ({ stale, changed }) => contains(stale.part, copy.stale.part) || contains(changed.part, copy.changed.part),
    );
    if (!isCovered) kept.push(copy);
  }
  return kept;
}

/** A cell belongs with its row, since an edit to one is an edit to the other. */
function addressOf({ place, row }: Spot): string {
  return `${place.document.path}\n${(row ?? place).start}`;
}

function copiesOfEdit(edit: WorkingEdit, holders: readonly Document[], index: DuplicateIndex): FormerCopy[] {
  if (holders.length > MOST_HOLDERS) return [];
  const document = index.document(edit.path);
  const concerned = holders.filter((holder) => isConcerned(holder, edit));
  const mayHaveCopies = concerned.length > 0 || edit.earlier?.isWhole;
  const edited = document && mayHaveCopies ? findInDocument(document, edit.after).at(0) : undefined;
  if (!edited) return [];
  const copies = [...exactCopies(edit, edited, concerned), ...normalisedCopies(edit, edited, index)];
  return copies.filter((copy) => !areNotCopies(copy));
}

/** The former copies of some edits, in lists that each have one stale place and one changed place. */
export function* formerCopiesOf(
  edits: readonly WorkingEdit[],
  index: DuplicateIndex,
  knownHolders: Holders,
): Steps<FormerCopy[][]> {
  if (edits.length === 0) return [];
  const holders = knownHolders.of(edits);
  const copies: FormerCopy[] = [];
  for (const [i, edit] of edits.entries()) {
    copies.push(...copiesOfEdit(edit, holders.get(edit.before) ?? [], index));
    yield i / edits.length;
  }
  const byPair = groupBy(copies, ({ stale, changed }) => `${addressOf(stale)}\n${addressOf(changed)}`);
  return [...byPair.values()].flatMap((pair) => [
    ...groupBy(outermost(pair), ({ stale }) => stale.place.start).values(),
  ]);
}
