/** Which sections and elements of a translation stand for which of its source. */
import type { Document } from '../index/document';
import { type Element, leadOf, type Section, sectionsOf } from './outline';
import { type Pair, type PairingRules, pairUp } from './pairing';

export interface SectionPair extends Pair<Section> {
  elements: Pair<Element>[];
  /** Whether the two have the same kinds of elements with the same values, so that nothing can be amiss. */
  isParallel: boolean;
}

export interface Alignment {
  source: Document;
  translation: Document;
  sections: SectionPair[];
}

const EXPLICIT_ANCHOR = /\{[ :/*]*#([^\s}*]+)/;
/** Tags, notes in brackets, and the version that a name came with. */
const DECORATION = /<[^>]*>|[(（].*|\s`?v\d.*/g;
const NOT_IN_NAMES = /[^\p{L}\p{N}]/gu;
const VALUE = /\d+|true|false/gi;
const OTHER_LEVEL_FIT = 0.5;
const OTHER_KIND_FIT = 0.5;
/** Of a section's fit, the share that is for having as many code blocks, rows and so on. */
const SHAPE_SHARE = 0.5;
/** If this share of a translation's rows have the keys of the source, it does not translate keys. */
const KEPT_KEYS = 0.5;

function nameIn(source: string): string {
  return source.replace(DECORATION, '').replace(NOT_IN_NAMES, '').toLowerCase();
}

/** The first cell of a row, without what a translator may write differently. Empty for any other element. */
export function keyOfRow(element: Element): string {
  return element.kind === 'row' ? nameIn(element.document.prose(leadOf(element))) : '';
}

function keyOfSection(section: Section): string {
  const { heading, document, level } = section;
  if (!heading) return '#start';
  if (level === 1 && section === sectionsOf(document)[1]) return '#title';
  const lineEnd = document.text.indexOf('\n', heading.end);
  const line = document.text.slice(heading.start, lineEnd < 0 ? undefined : lineEnd);
  return nameIn(EXPLICIT_ANCHOR.exec(line)?.[1] ?? document.source(heading));
}

/** How far two sections have the same kinds of elements, from 0 to 1. */
function likenessOfShapes(a: Section, b: Section): number {
  const unmatched = new Map<string, number>();
  for (const { kind } of a.elements) unmatched.set(kind, (unmatched.get(kind) ?? 0) + 1);
  for (const { kind } of b.elements) unmatched.set(kind, (unmatched.get(kind) ?? 0) - 1);
  const difference = [...unmatched.values()].reduce((sum, count) => sum + Math.abs(count), 0);
  return 1 - difference / (a.elements.length + b.elements.length + 1);
}

const SECTION_RULES: PairingRules<Section> = {
  keyOf: keyOfSection,
  fitOf(source, translated) {
    const levelFit = source.level === translated.level ? 1 : OTHER_LEVEL_FIT;
    return levelFit * (1 - SHAPE_SHARE + SHAPE_SHARE * likenessOfShapes(source, translated));
  },
};

export function isProse({ kind }: Element): boolean {
  return kind === 'paragraph' || kind === 'item';
}

function elementRules({ source, translated }: Pair<Section>): PairingRules<Element> {
  const keys = new Map([...source.elements, ...translated.elements].map((element) => [element, keyOfRow(element)]));
  const keyOf = (element: Element): string => keys.get(element) ?? '';
  const sourceKeys = new Set(source.elements.map(keyOf));
  const translatedKeys = translated.elements.map(keyOf).filter((key) => key !== '');
  const keepsKeys = translatedKeys.filter((key) => sourceKeys.has(key)).length > KEPT_KEYS * translatedKeys.length;
  return {
    keyOf,
    fitOf(a, b) {
      if (a.kind !== b.kind) return isProse(a) && isProse(b) ? OTHER_KIND_FIT : 0;
      const isOtherRow = keepsKeys && keyOf(a) !== keyOf(b) && sourceKeys.has(keyOf(b));
      return isOtherRow ? 0 : 1;
    },
  };
}

function valuesIn(element: Element): string | undefined {
  return element.document.source(element).match(VALUE)?.sort().join();
}

function haveSameValues(a: Section, b: Section): boolean {
  if (a.elements.length !== b.elements.length) return false;
  return a.elements.every((element, i) => {
    const other = b.elements[i];
    return element.kind === other.kind && valuesIn(element) === valuesIn(other);
  });
}

/** Rows are always paired by their keys, since they may differ in a name alone. */
function areParallel(a: Section, b: Section): boolean {
  return a.elements.every(({ kind }) => kind !== 'row') && haveSameValues(a, b);
}

function inOrder<Item>(sources: readonly Item[], translations: readonly Item[]): Pair<Item>[] {
  return sources.map((source, i) => ({ source, translated: translations[i], likeness: 1, lengthGap: 0 }));
}

function pairSections(sources: readonly Section[], translations: readonly Section[]): Pair<Section>[] {
  const isInStep = (section: Section, i: number): boolean =>
    keyOfSection(section) === keyOfSection(translations[i]) || haveSameValues(section, translations[i]);
  if (sources.length === translations.length && sources.every(isInStep)) return inOrder(sources, translations);
  return pairUp(sources, translations, SECTION_RULES);
}

/** Most of a translation is in step with its source, and is paired without the cost of weighing anything. */
export function alignPages(source: Document, translation: Document): Alignment {
  const sections = pairSections(sectionsOf(source), sectionsOf(translation)).map((pair) => {
    const isParallel = areParallel(pair.source, pair.translated);
    const elements = isParallel
      ? inOrder(pair.source.elements, pair.translated.elements)
      : pairUp(pair.source.elements, pair.translated.elements, elementRules(pair));
    return { ...pair, elements, isParallel };
  });
  return { source, translation, sections };
}
