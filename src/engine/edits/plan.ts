/** What a fix would do, worked out and checked in full before anyone is offered it. */
import type { Document, Place } from '../index/document';
import { groupBy } from '../math/arrays';
import { CodeMerge } from './code-merge';
import { type Difference, Merge, type MergeInput, type Preference } from './merge';
import type { Refusal } from './refusal';
import type { TextEdit } from './text-edit';

export interface PlannedCopy {
  place: Place;
  /** Where the copy has a change of its own to the same words. The user chooses whose stand. */
  clashes: Difference[];
  /** The edits for either choice, which are the same if there is no clash. One list may be empty, but not both. */
  edits: Record<Preference, TextEdit[]>;
}

/** A copy with the edits that it gets, once any clash is settled. */
export interface EditedCopy {
  place: Place;
  edits: TextEdit[];
}

export interface SkippedCopy {
  place: Place;
  refusal: Refusal;
}

/** A copy that has nothing to take is in neither list. */
export interface EditPlan {
  copies: PlannedCopy[];
  skipped: SkippedCopy[];
}

/** Why a document's file cannot take some edits, if it cannot. */
export type FileCheck = (document: Document, edits: readonly TextEdit[]) => Refusal | undefined;

export function mergeOf(input: MergeInput): Merge | CodeMerge {
  return input.isCode ? new CodeMerge(input) : new Merge(input);
}

function planCopy(input: MergeInput, checkFile: FileCheck): PlannedCopy | SkippedCopy | undefined {
  const place = input.stale;
  const merge = mergeOf(input);
  const { clashes, missing } = merge;
  const own = merge.result('own');
  const changed = clashes.length > 0 ? merge.result('changed') : own;
  const hasNothingToTake = missing.length + clashes.length === 0;
  if (own.refusal) return hasNothingToTake ? undefined : { place, refusal: own.refusal };
  if (changed.refusal) return { place, refusal: changed.refusal };
  if (own.edits.length + changed.edits.length === 0) return undefined;
  const refusal = checkFile(place.document, [...own.edits, ...changed.edits]);
  return refusal ? { place, refusal } : { place, clashes, edits: { own: own.edits, changed: changed.edits } };
}

/** A copy that cannot be edited is listed with its reason, and the others go ahead. No copy may stand twice. */
export function planMerges(merges: readonly MergeInput[], checkFile: FileCheck): EditPlan {
  const plan: EditPlan = { copies: [], skipped: [] };
  for (const input of merges) {
    const outcome = planCopy(input, checkFile);
    if (!outcome) continue;
    if ('refusal' in outcome) plan.skipped.push(outcome);
    else plan.copies.push(outcome);
  }
  return plan;
}

/** The edits for each document that has any, in the order of the text. */
export function editsByDocument(copies: readonly EditedCopy[]): Map<Document, TextEdit[]> {
  const byDocument = new Map<Document, TextEdit[]>();
  for (const [document, inDocument] of groupBy(copies, ({ place }) => place.document)) {
    const edits = inDocument.flatMap((copy) => copy.edits).sort((a, b) => a.start - b.start);
    if (edits.length > 0) byDocument.set(document, edits);
  }
  return byDocument;
}
