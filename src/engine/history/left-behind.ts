/** The copies that still have a text which another copy has since changed. */
import type { Difference, MergeInput } from '../edits/merge';
import { mergeOf } from '../edits/plan';
import { applyEdits } from '../edits/text-edit';
import type { Document, Place } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { finish, part, type Steps } from '../math/steps';
import { oneLine } from '../text/markup';
import type { Commit } from './commit-record';
import { isOfTellingExtent, isTooSlight } from './extent';
import type { FormerCopy } from './former-copy';
import { formerCopiesOf } from './former-copies';
import { Holders } from './holders';
import { isMeantForItsOwnPlace } from './intent';
import { onlyMovesText } from './moves';
import type { FollowedEdit } from './past';
import { type Weight, weightOf } from './weight';
import { type EarlierVersions, editsUpToNow } from './working-edits';

/** Finding the former copies and judging them each count as this share of a search. */
const HALF = 0.5;

/** One edit that one copy lacks. */
export interface LackedEdit {
  merge: MergeInput;
  /** Never empty. */
  differences: Difference[];
  weight: Weight;
  /** Missing if the edit is not committed. */
  commit: Commit | undefined;
  /** The part of the stale copy that the edit is about, as source on one line. */
  kept: string;
}

/** The changed place's source with each edited part as it was. */
function earlierSourceOf(copies: readonly FormerCopy[], { document, start, end }: Place): string {
  const undoing = copies.map(({ changed: { part }, earlier }) => ({
    start: part.start - start,
    end: part.end - start,
    text: earlier,
  }));
  return applyEdits(document.text.slice(start, end), undoing);
}

/** `candidates` have one stale place and one changed place. */
function lackedEditOf(candidates: readonly FormerCopy[], index: DuplicateIndex): LackedEdit | undefined {
  const copies = candidates.filter((copy) => isOfTellingExtent(copy, index));
  const first = copies.at(0);
  if (!first || first.stale.place.document.partition !== first.changed.place.document.partition) return undefined;

  const changed = first.changed.place;
  const inChanged = copies.filter((copy) => copy.changed.place.start === changed.start);
  const isCode = first.stale.kind === 'code';
  const merge = { earlier: { source: earlierSourceOf(inChanged, changed) }, changed, stale: first.stale.place, isCode };
  const { missing, clashes } = mergeOf(merge);
  if (missing.length === 0 || clashes.length > 0 || isMeantForItsOwnPlace(first, missing)) return undefined;
  if (onlyMovesText(first, missing)) return undefined;

  const { commit } = first.edit;
  const weight = weightOf(missing, isCode);
  if (isTooSlight(first, weight)) return undefined;
  const kept = oneLine(first.stale.place.document.source(first.stale.part));
  return { merge, differences: missing, weight, commit, kept };
}

/** Remembers its verdict on two places for as long as both of their documents stay as they are. */
export class LeftBehindFinder {
  readonly #verdicts = new WeakMap<Document, WeakMap<Document, Map<string, LackedEdit | undefined>>>();
  readonly #holders: Holders;

  constructor(readonly index: DuplicateIndex) {
    this.#holders = new Holders(index);
  }

  /** `past` are the committed edits, and `versions` give those since. */
  find(past: readonly FollowedEdit[], versions: EarlierVersions): LackedEdit[] {
    return finish(this.findInSteps(past, versions));
  }

  /** The index must not change between two steps. */
  *findInSteps(past: readonly FollowedEdit[], versions: EarlierVersions): Steps<LackedEdit[]> {
    const pairs = yield* part(formerCopiesOf(editsUpToNow(past, versions), this.index, this.#holders), 0, HALF);
    const edits: LackedEdit[] = [];
    for (const [i, candidates] of pairs.entries()) {
      const edit = this.#verdictOn(candidates);
      if (edit) edits.push(edit);
      yield HALF + (HALF * i) / pairs.length;
    }
    return edits;
  }

  #verdictOn(candidates: readonly FormerCopy[]): LackedEdit | undefined {
    const [{ stale, changed }] = candidates;
    const byChanged =
      this.#verdicts.get(stale.place.document) ?? new WeakMap<Document, Map<string, LackedEdit | undefined>>();
    this.#verdicts.set(stale.place.document, byChanged);
    const verdicts = byChanged.get(changed.place.document) ?? new Map<string, LackedEdit | undefined>();
    byChanged.set(changed.place.document, verdicts);

    const key = candidates
      .map((copy) => [copy.stale.part.start, copy.changed.part.start, copy.edit.before, copy.edit.commit?.id].join())
      .join();
    if (!verdicts.has(key)) verdicts.set(key, lackedEditOf(candidates, this.index));
    return verdicts.get(key);
  }
}
