/** What the paragraphs of a workspace were before a change. */
import type { Paragraph, Place } from '../engine/index/document';
import { groupBy } from '../engine/math/arrays';
import { align } from '../engine/metrics/alignment';
import { totalLength } from '../engine/metrics/run';
import { overlap } from '../engine/text/span';
import type { BlockChanges } from './block-changes';

/** Two blocks are forms of one text if they share this much of the longer one's units. */
const LEAST_SHARED = 0.5;
/** An edited block is sought among so many of those that its document lost, the nearest first. */
const MOST_TRIED = 20;

export interface EarlierForm {
  /** In the earlier document. For a paragraph that the change did not touch, it is that paragraph. */
  place: Place;
  units: Int32Array;
  isEdited: boolean;
}

function likeness(a: Int32Array, b: Int32Array): number {
  return totalLength(align(a, b)) / Math.max(a.length, b.length);
}

function pathOf({ document }: Place): string {
  return document.path;
}

export class EarlierForms {
  readonly #writtenByPath: ReadonlyMap<string, Place[]>;
  readonly #removedByPath: ReadonlyMap<string, Place[]>;
  readonly #removedForms = new Map<Place, EarlierForm>();
  readonly #forms = new Map<Paragraph, EarlierForm | undefined>();

  constructor({ written, removed }: BlockChanges) {
    this.#writtenByPath = groupBy(written, pathOf);
    this.#removedByPath = groupBy(removed, pathOf);
  }

  /** Whether a place lies in a block that is new or edited. */
  isWritten(place: Place): boolean {
    const written = this.#writtenByPath.get(pathOf(place)) ?? [];
    return written.some((block) => overlap(block, place));
  }

  /** Nothing for a new paragraph. */
  of(paragraph: Paragraph): EarlierForm | undefined {
    if (!this.#forms.has(paragraph)) this.#forms.set(paragraph, this.#find(paragraph));
    return this.#forms.get(paragraph);
  }

  /** Whether a block like this one was deleted or edited, in any document. */
  hasRemovedCopyOf(place: Place): boolean {
    const units = place.document.units(place).hashes;
    const isCopy = (removed: Place): boolean => likeness(this.#formOf(removed).units, units) >= LEAST_SHARED;
    return [...this.#removedByPath.values()].some((removed) => removed.some(isCopy));
  }

  #find(paragraph: Paragraph): EarlierForm | undefined {
    const { units } = paragraph.distinctText;
    if (!this.isWritten(paragraph)) return { place: paragraph, units, isEdited: false };
    const distanceTo = ({ start }: Place): number => Math.abs(start - paragraph.start);
    const removed = this.#removedByPath.get(pathOf(paragraph)) ?? [];
    const nearest = removed.toSorted((a, b) => distanceTo(a) - distanceTo(b)).slice(0, MOST_TRIED);
    const candidates = nearest.map((place) => this.#formOf(place));
    const scored = candidates.map((form) => ({ form, score: likeness(form.units, units) }));
    const likest = scored.sort((a, b) => b.score - a.score).at(0);
    return likest && likest.score >= LEAST_SHARED ? likest.form : undefined;
  }

  #formOf(removed: Place): EarlierForm {
    const known = this.#removedForms.get(removed);
    if (known) return known;
    const form = { place: removed, units: removed.document.units(removed).hashes, isEdited: true };
    this.#removedForms.set(removed, form);
    return form;
  }
}
