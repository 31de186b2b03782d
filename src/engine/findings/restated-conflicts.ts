import { type Conflict, conflictsFrom } from '../conflicts/conflicts';
import { type Disagreement, reversed } from '../conflicts/disagreement';
import { eachNamesItsOwnPlace } from '../conflicts/subjects';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type Link, otherEnd } from '../index/link';
import { restatedDisagreement } from '../translations/restated-values';

/** The conflicts between paragraphs that the sentence model links. */
export class RestatedConflicts {
  readonly #index: DuplicateIndex;
  /** By the sources of the two paragraphs. Null where they agree. */
  readonly #known = new WeakMap<Link, Map<string, Disagreement | null>>();

  constructor(index: DuplicateIndex) {
    this.#index = index;
  }

  between(here: Paragraph, there: Paragraph): Conflict[] {
    const links = this.#index.linksOf(here.distinctText, 'meaning');
    const link = links.find((each) => otherEnd(each, here.distinctText) === there.distinctText);
    if (!link) return [];
    const isInOrder = link.a === here.distinctText;
    const disagreement = isInOrder ? this.#disagreement(here, there, link) : this.#disagreement(there, here, link);
    if (!disagreement) return [];
    // In two languages, every word is one text's own.
    if (link.verdict.kind !== 'translated' && eachNamesItsOwnPlace(here, there)) return [];
    return conflictsFrom(isInOrder ? disagreement : reversed(disagreement), here, there);
  }

  #disagreement(a: Paragraph, b: Paragraph, link: Link): Disagreement | undefined {
    const bySources = this.#known.get(link) ?? new Map<string, Disagreement | null>();
    this.#known.set(link, bySources);
    const key = JSON.stringify([a, b].map((side) => [side.document.format.name, side.document.source(side)]));
    if (!bySources.has(key)) bySources.set(key, restatedDisagreement(a, b, link.verdict.sentences ?? []) ?? null);
    return bySources.get(key) ?? undefined;
  }
}
