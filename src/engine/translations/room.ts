/** Whether a translation has text to spare, in which something that seems to be missing may stand. */
import type { SectionPair } from './alignment';
import type { Element } from './outline';
import type { Pair } from './pairing';
import { lengthInLetters } from './traits';

/** Text may stand in other words where the translation has this share of its length to spare. */
const ROOM_NEEDED = 0.6;
/** Some languages need this much more room than others for the same text. */
const USUAL_GROWTH = 1.3;
/** Beyond that, the share of a text's length by which another grows when it takes that text in. */
const GROWTH_NEEDED = 0.3;

function lengthOfAll(elements: readonly Element[]): number {
  return elements.reduce((sum, element) => sum + lengthInLetters(element.document.source(element)), 0);
}

/** Those of the translation that have no counterpart. */
export function spareElementsOf({ translated, elements }: SectionPair): Element[] {
  const paired = new Set(elements.map((pair) => pair.translated));
  return translated.elements.filter((element) => !paired.has(element));
}

function growthOf({ source, translated }: Pair<Element>): number {
  return Math.max(0, lengthOfAll([translated]) - USUAL_GROWTH * lengthOfAll([source]));
}

/** Whether the translations in some pairs are so much longer than their sources that they could hold `wanted`. */
export function hasGrownBy(wanted: readonly Element[], pairs: readonly Pair<Element>[]): boolean {
  return pairs.some((pair) => growthOf(pair) >= GROWTH_NEEDED * lengthOfAll(wanted));
}

export function hasRoomFor(wanted: readonly Element[], section: SectionPair): boolean {
  const hasSpareText = lengthOfAll(spareElementsOf(section)) >= ROOM_NEEDED * lengthOfAll(wanted);
  return hasSpareText || hasGrownBy(wanted, section.elements);
}
