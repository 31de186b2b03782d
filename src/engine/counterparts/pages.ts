/** Whether two pages that have text in common are about one thing. */
import { isRecordOfItsTime } from '../conflicts/records';
import { type Document, oncePerDocument } from '../index/document';
import { sourceOfPart } from './parts';

const FRONT_MATTER_TITLE = /^title *[:=] *["']?(.*?)["']?\s*$/m;
const VERSION = /(?<![a-z])v?\d+(?:[._]\d+)+|(?<![a-z])v\d+|\d+\.x/gi;
/** A word, or two Han characters. Those overlap, so the term is captured in a lookahead. */
const TERM = /(?=((?<![a-z\d])[a-z][a-z\d]+|\p{sc=Han}{2}))/gu;
/** A page says the name of its subject at least this many times as often as a page about something else. */
const TIMES_AS_OFTEN = 2;

/** From the front matter, or else the heading that the page starts with. In lower case. */
const titleOf = oncePerDocument((document): string => {
  const { layout, text } = document;
  const stated = FRONT_MATTER_TITLE.exec(text.slice(0, layout.spanAt(0).start))?.[1];
  const title = stated ?? (layout.kindAt(0) === 'heading' ? sourceOfPart(document, 0) : '');
  return title.toLowerCase();
});

const versionsOf = oncePerDocument((document) => `${document.path} ${titleOf(document)}`.match(VERSION)?.join() ?? '');

export const isRecord = oncePerDocument(({ path }) => isRecordOfItsTime(path));

/** Pages for two versions are meant to differ. */
export function areOfOneTime(a: Document, b: Document): boolean {
  return !isRecord(a) && !isRecord(b) && versionsOf(a) === versionsOf(b);
}

export function haveOneTitle(a: Document, b: Document): boolean {
  return titleOf(a) === titleOf(b);
}

/** The terms of a page's title and path. */
function namesOf(document: Document): Set<string> {
  const path = document.path.replace(/\.\w+$/, '').toLowerCase();
  return new Set(Array.from(`${path} ${titleOf(document)}`.matchAll(TERM), (match) => match[1]));
}

const knownCounts = oncePerDocument(() => new Map<string, number>());

/** Counts below the title. */
function timesSaid(document: Document, term: string): number {
  const { layout, text } = document;
  const known = knownCounts(document).get(term);
  if (known !== undefined) return known;
  const bodyStart = layout.kindAt(0) === 'heading' ? layout.spanAt(0).end : layout.spanAt(0).start;
  const count = text.slice(bodyStart).match(new RegExp(`(?<![a-z])${term}(?![a-z])`, 'gi'))?.length ?? 0;
  knownCounts(document).set(term, count);
  return count;
}

/** Whether a page is named after something that it speaks of, and that the other hardly does. */
function hasOwnSubject(page: Document, other: Document): boolean {
  const otherNames = namesOf(other);
  const isOwn = (term: string): boolean => timesSaid(page, term) > timesSaid(other, term) * TIMES_AS_OFTEN;
  return [...namesOf(page)].some((term) => !otherNames.has(term) && isOwn(term));
}

const wordsOfFileName = oncePerDocument(({ path }) =>
  path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.')).split(/[-_ ]/),
);

/** Two pages of a set, such as `tcp-logger.md` and `udp-logger.md`. */
export function areNamedAlike(a: Document, b: Document): boolean {
  if (haveOneTitle(a, b)) return false;
  const wordsA = wordsOfFileName(a);
  const wordsB = wordsOfFileName(b);
  return wordsA.join() !== wordsB.join() && (wordsA[0] === wordsB[0] || wordsA.at(-1) === wordsB.at(-1));
}

/** Reference pages that were made from one frame, such as those of two plugins, each have a subject of their own. */
export function areOfTwoSubjects(a: Document, b: Document): boolean {
  return hasOwnSubject(a, b) && hasOwnSubject(b, a);
}
