/** The sections, rows and items of a source that its translation lacks. */
import { placeIn } from '../counterparts/pair';
import type { Place } from '../index/document';
import { type Alignment, isProse, keyOfRow, type SectionPair } from './alignment';
import { literalsOf } from './literals';
import { type Element, leadOf, type Section, sectionsOf } from './outline';
import { lengthInLetters, marksIn } from './traits';

export interface Omission {
  kind: 'section' | 'row' | 'item';
  /** In the source: the heading, the first cell or the item. */
  place: Place;
  /** All that is missing. */
  extent: Place;
}

/** Text may stand in other words where the translation has this share of its length to spare. */
const ROOM_NEEDED = 0.6;
/** A stretch is somewhere in the translation if more than this share of its own literals is. */
const FOUND_SHARE = 0.5;

function lengthOfAll(places: readonly Place[]): number {
  return places.reduce((sum, place) => sum + lengthInLetters(place.document.source(place)), 0);
}

/** Tells by its literals whether a stretch of the source is anywhere in the translation. */
class Evidence {
  readonly #alignment: Alignment;
  #translatedMarks: Set<string> | undefined;
  #pairedMarks: Set<string> | undefined;

  constructor(alignment: Alignment) {
    this.#alignment = alignment;
  }

  /** Only those literals count that no translated part of the source has. Without any, there is no telling. */
  of(elements: readonly Element[]): 'present' | 'absent' | 'unknown' {
    const { source, translation, sections } = this.#alignment;
    const translatedMarks = (this.#translatedMarks ??= marksIn(translation.text));
    const pairedMarks = (this.#pairedMarks ??= marksIn(
      sections.flatMap((section) => section.elements.map((pair) => source.source(pair.source))).join(' '),
    ));
    const literals = new Set(elements.flatMap((element) => [...literalsOf(element)]));
    const own = [...literals].filter((literal) => !pairedMarks.has(literal));
    if (own.length === 0) return 'unknown';
    const found = own.filter((literal) => translatedMarks.has(literal));
    return found.length > FOUND_SHARE * own.length ? 'present' : 'absent';
  }
}

/** How much longer the translation of a section is than what it is known to translate. */
function roomIn({ translated, elements }: SectionPair): number {
  return lengthOfAll(translated.elements) - lengthOfAll(elements.map((pair) => pair.source));
}

function missingSections({ source, translation, sections }: Alignment, evidence: Evidence): Omission[] {
  const pairs = new Map(sections.map((pair) => [pair.source, pair]));
  const paired = new Set(sections.map((pair) => pair.translated));
  const hasOwnSections = sectionsOf(translation).some((section) => !paired.has(section));
  const isMissing = (section: Section, before: SectionPair | undefined): boolean => {
    // A title may come from the front matter, and a heading with no text only arranges others.
    if (section.elements.length === 0) return false;
    const found = evidence.of(section.elements);
    if (found !== 'unknown') return found === 'absent';
    const mayHaveLostHeading = before && roomIn(before) >= ROOM_NEEDED * lengthOfAll(section.elements);
    return !hasOwnSections && !mayHaveLostHeading;
  };

  const omissions: Omission[] = [];
  let before: SectionPair | undefined;
  for (const section of sectionsOf(source)) {
    before = pairs.get(section) ?? before;
    if (pairs.has(section) || !section.heading || !isMissing(section, before)) continue;
    omissions.push({ kind: 'section', place: placeIn(source, section.heading), extent: placeIn(source, section) });
  }
  return omissions;
}

/** A table that was cut in two, or moved to another section, still has its rows. */
function missingRows(section: SectionPair, unpaired: readonly Element[], evidence: Evidence): Element[] {
  const rows = unpaired.filter(({ kind }) => kind === 'row');
  if (rows.length === 0) return [];
  const { document } = section.translated;
  const paired = new Set(section.elements.map((pair) => pair.translated));
  const spareRows = section.translated.elements.filter((element) => element.kind === 'row' && !paired.has(element));
  const otherSections = sectionsOf(document).filter((other) => other !== section.translated);
  const keysElsewhere = new Set(otherSections.flatMap(({ elements }) => elements.map(keyOfRow)));
  const spareKeys = new Set(spareRows.map(keyOfRow));
  const translatedTables = new Set(section.elements.map((pair) => pair.source.header));
  return rows.filter((row) => {
    const key = keyOfRow(row);
    if (key === '' || spareKeys.has(key) || keysElsewhere.has(key)) return false;
    const found = evidence.of([row]);
    if (!translatedTables.has(row.header) || spareRows.length > 0) return found === 'absent';
    return found !== 'present';
  });
}

/** An item that was joined to another, or written as a sentence, makes the rest of its section longer. */
function missingItems(section: SectionPair, unpaired: readonly Element[], evidence: Evidence): Element[] {
  const items = unpaired.filter(({ kind }) => kind === 'item');
  const translatedItems = section.translated.elements.filter(({ kind }) => kind === 'item');
  const sourceItems = section.source.elements.filter(({ kind }) => kind === 'item');
  if (items.length === 0 || translatedItems.length === 0 || translatedItems.length >= sourceItems.length) return [];
  const paired = new Set(section.elements.map((pair) => pair.translated));
  const hasSpareProse = section.translated.elements.some((element) => isProse(element) && !paired.has(element));
  const room = lengthOfAll(translatedItems) - lengthOfAll(sourceItems) + lengthOfAll(items);
  return items.filter((item) => {
    const found = evidence.of([item]);
    if (found !== 'unknown') return found === 'absent';
    return !hasSpareProse && room < ROOM_NEEDED * lengthOfAll([item]);
  });
}

function omissionsIn(section: SectionPair, evidence: Evidence): Omission[] {
  const paired = new Set(section.elements.map((pair) => pair.source));
  const unpaired = section.source.elements.filter((element) => !paired.has(element));
  const missing = [...missingRows(section, unpaired, evidence), ...missingItems(section, unpaired, evidence)];
  return missing.map((element) => ({
    kind: element.kind === 'row' ? 'row' : 'item',
    place: placeIn(element.document, leadOf(element)),
    extent: placeIn(element.document, element),
  }));
}

/** In the order of the source. */
export function omissionsOf(alignment: Alignment): Omission[] {
  const evidence = new Evidence(alignment);
  const within = alignment.sections.flatMap((section) => omissionsIn(section, evidence));
  return [...missingSections(alignment, evidence), ...within].sort((a, b) => a.place.start - b.place.start);
}
