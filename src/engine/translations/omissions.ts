/** The sections, rows and items of a source that its translation lacks. */
import { placeIn } from '../counterparts/pair';
import type { Place } from '../index/document';
import { type Alignment, keyOfRow, type SectionPair } from './alignment';
import { literalsOf } from './literals';
import { type Element, type ElementKind, leadOf, sectionsOf } from './outline';
import { hasGrownBy, hasRoomFor, spareElementsOf } from './room';
import { marksIn } from './traits';

export interface Omission {
  kind: 'section' | 'row' | 'item';
  /** In the source: the heading, the first cell or the item. */
  place: Place;
  /** All that is missing. */
  extent: Place;
}

/** A stretch is somewhere in the translation if more than this share of its own literals is. */
const FOUND_SHARE = 0.5;
/** With this many literals that the translation lacks, a stretch is missing whatever stands in its place. */
const TELLING_LITERALS = 3;

/** Tells whether a stretch that has no counterpart is missing, or only stands elsewhere or in another form. */
class Absence {
  readonly #alignment: Alignment;
  #translatedMarks: Set<string> | undefined;
  #pairedMarks: Set<string> | undefined;

  constructor(alignment: Alignment) {
    this.#alignment = alignment;
  }

  /** `hasRoom` tells whether the translation has text to spare that could stand for the elements. */
  isMissing(elements: readonly Element[], hasRoom: boolean): boolean {
    const own = this.#ownLiterals(elements);
    this.#translatedMarks ??= marksIn(this.#alignment.translation.text);
    const found = own.filter((literal) => this.#translatedMarks?.has(literal));
    if (found.length > FOUND_SHARE * own.length) return false;
    return !hasRoom || own.length - found.length >= TELLING_LITERALS;
  }

  /** Those that no translated element of the source has. */
  #ownLiterals(elements: readonly Element[]): string[] {
    const { source, sections } = this.#alignment;
    this.#pairedMarks ??= marksIn(
      sections.flatMap((section) => section.elements.map((pair) => source.source(pair.source))).join(' '),
    );
    const literals = new Set(elements.flatMap((element) => [...literalsOf(element)]));
    return [...literals].filter((literal) => !this.#pairedMarks?.has(literal));
  }
}

function missingSections({ source, translation, sections }: Alignment, absence: Absence): Omission[] {
  const pairedSources = new Set(sections.map((pair) => pair.source));
  const pairedTranslations = new Set(sections.map((pair) => pair.translated));
  const hasOwnSections = sectionsOf(translation).some((section) => !pairedTranslations.has(section));
  return sectionsOf(source).flatMap((section) => {
    // A title may come from the front matter, and a heading with no text only arranges others.
    if (pairedSources.has(section) || !section.heading || section.elements.length === 0) return [];
    const before = sections.findLast((pair) => pair.source.start <= section.start);
    const after = sections.find((pair) => pair.source.start > section.start);
    const mayBeJoined = [before, after].some((pair) => pair && hasRoomFor(section.elements, pair));
    if (!absence.isMissing(section.elements, hasOwnSections || mayBeJoined)) return [];
    return { kind: 'section', place: placeIn(source, section.heading), extent: placeIn(source, section) };
  });
}

/** A table may be cut in two, moved to another section or written as a list, and still have its rows. */
function missingRows(section: SectionPair, rows: readonly Element[], absence: Absence): Element[] {
  if (rows.length === 0) return [];
  const spare = spareElementsOf(section);
  const otherSections = sectionsOf(section.translated.document).filter((other) => other !== section.translated);
  const keysElsewhere = new Set([...spare, ...otherSections.flatMap(({ elements }) => elements)].map(keyOfRow));
  const translatedTables = new Set(section.elements.map((pair) => pair.source.header));
  const hasSpareRows = spare.some(({ kind }) => kind === 'row' || kind === 'item');
  return rows.filter((row) => {
    if (keyOfRow(row) === '' || keysElsewhere.has(keyOfRow(row))) return false;
    if (translatedTables.has(row.header)) return absence.isMissing([row], hasSpareRows);
    return !hasRoomFor([row], section) && absence.isMissing([row], true);
  });
}

/** An item may be joined to another, or written as a sentence. */
function missingItems(section: SectionPair, items: readonly Element[], absence: Absence): Element[] {
  const translatedItems = ofKind('item', section.translated.elements);
  if (translatedItems.length === 0 || translatedItems.length >= ofKind('item', section.source.elements).length)
    return [];
  const hasSpareText = spareElementsOf(section).some(({ kind }) => kind !== 'code');
  const list = section.elements.filter(({ source }) => source.kind === 'item');
  return items.filter((item) => absence.isMissing([item], hasSpareText || hasGrownBy([item], list)));
}

function ofKind(wanted: ElementKind, elements: readonly Element[]): Element[] {
  return elements.filter(({ kind }) => kind === wanted);
}

function omissionsIn(section: SectionPair, absence: Absence): Omission[] {
  if (section.elements.length === section.source.elements.length) return [];
  const paired = new Set(section.elements.map((pair) => pair.source));
  const unpaired = section.source.elements.filter((element) => !paired.has(element));
  const rows = missingRows(section, ofKind('row', unpaired), absence);
  const items = missingItems(section, ofKind('item', unpaired), absence);
  return [...rows, ...items].map((element) => ({
    kind: element.kind === 'row' ? 'row' : 'item',
    place: placeIn(element.document, leadOf(element)),
    extent: placeIn(element.document, element),
  }));
}

/** In the order of the source. */
export function omissionsOf(alignment: Alignment): Omission[] {
  const absence = new Absence(alignment);
  const within = alignment.sections.flatMap((section) => omissionsIn(section, absence));
  return [...missingSections(alignment, absence), ...within].sort((a, b) => a.place.start - b.place.start);
}
