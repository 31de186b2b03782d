/** Signs that a repetition is meant, or that a writer is not free to merge it. */
import type { Document, Paragraph, Place } from '../index/document';
import { countHeadingsTo } from './stretches';

/** In characters. A page says that it is generated before it says much else. */
const NOTICE_LENGTH = 600;
const THIS_PAGE = String.raw`\bthis (?:\w+ ){0,2}(?:file|page|document|documentation|reference) (?:is|was|has been)`;
const GENERATED_NOTICE = new RegExp(
  [
    String.raw`${THIS_PAGE} (?:auto-?|automatically )?generated`,
    String.raw`\bthis is an? (?:auto-?|automatically )?generated`,
    String.raw`\bgenerated\b[^]{0,120}\bdo not (?:edit|modify)`,
    String.raw`\bdo not (?:edit|modify)\b[^]{0,120}generated`,
    '[本此该](?:文件|文档|页面?)[^。\\n]{0,30}自动生成',
  ].join('|'),
  'i',
);

/** Phrases of the Apache, MIT, BSD, GNU and Creative Commons licences, and of the notices that cite them. */
const LICENCE_PHRASES = [
  'licensed (?:under the|to the apache)',
  'permission is hereby granted',
  'the above copyright notice',
  'redistributions? (?:and use in source|of source code|in binary form)',
  'without (?:any )?warrant(?:y|ies)',
  'express or implied warranties',
  'under the terms of the gnu',
];
const LICENCE = new RegExp(LICENCE_PHRASES.join('|'), 'i');

const TEST_FOLDER = /(?:^|\/)(?:tests|__tests__|fixtures|__fixtures__|testdata)\//;
const ITEM_KINDS: readonly unknown[] = ['listItem', 'tableCell'];
/** Entries that are further apart than this many headings are not read together. */
const MOST_HEADINGS_APART = 2;

export function isGenerated({ text }: Document): boolean {
  return GENERATED_NOTICE.test(text.slice(0, NOTICE_LENGTH));
}

export function isLicence(paragraph: Paragraph): boolean {
  return LICENCE.test(paragraph.document.prose(paragraph));
}

export function isTestData({ path }: Document): boolean {
  return TEST_FOLDER.test(path);
}

/** Whether some places are items or rows of one list that follow each other, and are not one text twice. */
export function areVariedItems(places: readonly Place[]): boolean {
  const [{ document }] = places;
  if (places.some((place) => place.document !== document)) return false;
  if (new Set(places.map((place) => document.source(place))).size < places.length) return false;
  const parts = places.map(({ start }) => document.layout.indexOf(start));
  const first = parts.reduce((a, b) => Math.min(a, b));
  const last = parts.reduce((a, b) => Math.max(a, b));
  for (let part = first; part <= last; part++) {
    if (!ITEM_KINDS.includes(document.layout.kindAt(part))) return false;
  }
  return true;
}

/** Whether some places are two neighbouring entries of one page, each of which is meant to be read alone. */
export function areSiblingEntries(places: readonly Place[]): boolean {
  const [a, b] = places;
  if (places.length !== 2 || a.document !== b.document) return false;
  const entries = places.map(({ document, end }) => countHeadingsTo(document, document.layout.indexOf(end - 1)));
  const apart = Math.abs(entries[0] - entries[1]);
  return Math.min(...entries) > 0 && apart > 0 && apart <= MOST_HEADINGS_APART;
}
