/** Reads the result of some edits again, before anyone is offered them. */
import type { Block } from '../formats/format';
import { Document, type Place } from '../index/document';
import type { Mark } from '../inline/tokens';
import { overlap, type Span } from '../text/span';
import type { Draft } from './draft';
import { blocksOf, tokenisePlace } from './target';
import { applyEdits, growthOf, type TextEdit } from './text-edit';
import { meaningOf } from './token-keys';

function isSameBlock(before: Block, after: Block, edits: readonly TextEdit[]): boolean {
  const shiftAt = (isBefore: (edit: TextEdit) => boolean): number => growthOf(edits.filter(isBefore));
  const start = before.start + shiftAt((edit) => edit.start < before.start);
  // An edit that starts at a block's end adds to it, unless it only changes the padding after it.
  const end = before.end + shiftAt((edit) => edit.end <= before.end);
  return after.kind === before.kind && after.start === start && after.end === end;
}

function areSameBlocks(before: readonly Block[], after: readonly Block[], edits: readonly TextEdit[]): boolean {
  return after.length === before.length && before.every((block, i) => isSameBlock(block, after[i], edits));
}

/** A table row may fill or empty a cell, but must keep its columns. */
function rowAfter(row: Place, document: Document, edits: readonly TextEdit[]): Place | undefined {
  const result = { document, start: row.start, end: row.end + growthOf(edits) };
  const barsIn = (place: Place): number => place.document.source(place).split(/(?<!\\)\|/).length;
  const before = blocksOf(row.document).filter((block) => !overlap(block, row));
  const after = blocksOf(document).filter((block) => !overlap(block, result));
  return barsIn(result) === barsIn(row) && areSameBlocks(before, after, edits) ? result : undefined;
}

/** A note is carried whole with its sentence, so an edit may add, change or remove the blocks inside a block. */
function withoutNotesOf(holder: number, blocks: readonly Block[]): Block[] {
  return blocks.filter(
    ({ end, hasFixedWidth }, i) => i <= holder || hasFixedWidth === true || end > blocks[holder].end,
  );
}

/** A block's or a row's place after some edits. Nothing unless its document still has all the same blocks. */
export function placeAfter(place: Place, edits: readonly TextEdit[]): Place | undefined {
  const { path, text, format } = place.document;
  const document = new Document(path, applyEdits(text, edits), format);
  const isPlace = ({ start, end }: Span): boolean => start === place.start && end === place.end;
  const at = blocksOf(place.document).findIndex(isPlace);
  if (at < 0) return rowAfter(place, document, edits);
  const before = withoutNotesOf(at, blocksOf(place.document));
  const after = withoutNotesOf(at, blocksOf(document));
  return areSameBlocks(before, after, edits) ? { document, start: after[at].start, end: after[at].end } : undefined;
}

function withStyles(meaning: string, marks: readonly Mark[]): string {
  const styles = new Set(marks.map(({ style }) => style));
  return [meaning, ...[...styles].sort()].join('\t');
}

/** Whether a block reads as a draft: the same words, addresses, definitions and styles, and nothing besides. */
export function readsAs(place: Place, draft: Draft): boolean {
  const text = tokenisePlace(place);
  const found = text.tokens.map((token) => withStyles(meaningOf(token, text), token.marks));
  const wanted = draft.tokens.flatMap(({ meanings, marks }) => meanings.map((meaning) => withStyles(meaning, marks)));
  return found.length === wanted.length && found.every((token, i) => token === wanted[i]);
}
