/** The one merge behind every fix: the edit that one copy has had, made to the source of another. */
import type { Place } from '../index/document';
import type { SourceDocument } from '../inline/syntax';
import { sourceOfToken, tokenise, type TokenisedSource } from '../inline/tokens';
import { oneLine } from '../text/markup';
import type { Span } from '../text/span';
import { placeAfter, readsAs } from './check';
import { draftOf, editsOf } from './draft';
import { mergeTokens } from './merged-tokens';
import { type Refusal, Refused } from './refusal';
import type { MergeTexts, Region } from './regions';
import { contextOf, tokenisePlace } from './target';
import type { TextEdit } from './text-edit';
import { threeWayRegions } from './three-way';
import { ownMarkupLostIn, twoWayRegions } from './two-way';
import { paddingEditsOf, rewrap } from './wrapping';

/** What the changed copy said before its edit. */
export interface EarlierText {
  source: string;
  /** The document that gives the source its format and definitions. By default it is the changed copy's. */
  document?: SourceDocument;
}

/**
 * `changed` and `stale` are whole blocks, or whole rows of a Markdown table.
 * Without an earlier text, the stale copy is its own base.
 */
export interface MergeInput {
  earlier?: EarlierText;
  changed: Place;
  stale: Place;
  /** Set if they are stretches of code instead, of which `stale` is the earlier text. */
  isCode?: boolean;
}

/** One place where the stale copy differs from the changed one. The quotes are source, on one line. */
export interface Difference {
  /** The stale copy's words, in its document. It is empty where the copy has none. */
  span: Span;
  own: string;
  changed: string;
}

/** What an edit means for a copy. */
export interface EditReach {
  /** The parts of the edit that the copy lacks. */
  missing: Difference[];
  /** Where both copies changed the same words, each its own way. */
  clashes: Difference[];
}

/** Whose words stand where the two copies clash. */
export type Preference = 'own' | 'changed';

/** Edits in the stale copy's document, which are none if it has nothing to take. */
export type MergeResult = { edits: TextEdit[]; refusal?: undefined } | { edits?: undefined; refusal: Refusal };

function spanOfTokens({ source, tokens }: TokenisedSource, { start, end }: Span): Span {
  if (start < end) return { start: tokens[start].start, end: tokens[end - 1].end };
  const offset = tokens.at(start)?.start ?? source.length;
  return { start: offset, end: offset };
}

/** Aligning is done at once. Writing and checking the result, which parses the document again, is done on demand. */
export class Merge implements EditReach {
  readonly missing: Difference[];
  readonly clashes: Difference[];
  readonly #place: Place;
  readonly #texts: MergeTexts;
  readonly #regions: Region[];

  constructor({ earlier, changed, stale }: MergeInput) {
    this.#place = stale;
    this.#texts = {
      earlier: earlier && tokenise(earlier.source, earlier.document ?? contextOf(changed)),
      changed: tokenisePlace(changed),
      stale: tokenisePlace(stale),
    };
    const texts = this.#texts;
    this.#regions = texts.earlier ? threeWayRegions(texts, texts.earlier) : twoWayRegions(texts);
    this.missing = this.#differences('missing');
    this.clashes = this.#differences('clash');
  }

  result(preference: Preference = 'own'): MergeResult {
    if (this.#place.document.format.isExtracted) return { refusal: { reason: 'extracted' } };
    const isCarried = ({ state }: Region): boolean =>
      state === 'missing' || (state === 'clash' && preference === 'changed');
    try {
      this.#refuseToRemoveNeededMarkup(this.#regions.filter(isCarried));
      // The copy's own styles may not hold the new text: in reStructuredText, bold text cannot have a link in it.
      const edits = this.#checkedEdits(isCarried, true) ?? this.#checkedEdits(isCarried, false);
      return edits ? { edits } : { refusal: { reason: 'changedStructure' } };
    } catch (error) {
      if (error instanceof Refused) return { refusal: error.refusal };
      throw error;
    }
  }

  #differences(state: Region['state']): Difference[] {
    const { stale, changed } = this.#texts;
    const offset = this.#place.start;
    return this.#regions
      .filter((region) => region.state === state)
      .map((region) => {
        const own = spanOfTokens(stale, region.stale);
        return {
          span: { start: offset + own.start, end: offset + own.end },
          own: oneLine(sourceOfToken(stale, own)),
          changed: oneLine(sourceOfToken(changed, spanOfTokens(changed, region.changed))),
        };
      });
  }

  #refuseToRemoveNeededMarkup(carried: readonly Region[]): void {
    const { stale } = this.#texts;
    const removed = carried.flatMap((region) => stale.tokens.slice(region.stale.start, region.stale.end));
    const needed = removed.find(({ atom }) => atom?.isFixed);
    if (needed) throw new Refused('neededMarkup', oneLine(sourceOfToken(stale, needed)));
    if (this.#texts.earlier) return;
    const lost = carried.map((region) => ownMarkupLostIn(region, this.#texts)).find(Boolean);
    if (lost) throw new Refused('ownMarkup', oneLine(sourceOfToken(stale, lost)));
  }

  #checkedEdits(isCarried: (region: Region) => boolean, nestsStyles: boolean): TextEdit[] | undefined {
    const place = this.#place;
    const draft = draftOf(mergeTokens(this.#texts, this.#regions, isCarried, nestsStyles), this.#texts, place);
    rewrap(draft, place, this.#texts.stale);
    const wordEdits = editsOf(draft, place);
    if (wordEdits.length === 0) return wordEdits;
    const edits = [...wordEdits, ...paddingEditsOf(wordEdits, place)];
    const result = placeAfter(place, edits);
    return result && readsAs(result, draft) ? edits : undefined;
  }
}
