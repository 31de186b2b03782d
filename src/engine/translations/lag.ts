/** All that one translated page lacks. */
import { placeIn } from '../counterparts/pair';
import { comparePaths, type Document, oncePerDocument, type Place } from '../index/document';
import { overlap } from '../text/span';
import { type ChangedParagraph, changedSince, type LastTranslated } from './changed-since';
import { compareTranslation } from './comparison';
import type { Omission } from './omissions';
import { lengthInLetters } from './traits';

export interface LaggingTranslation {
  /** Where it is shown: the first heading or paragraph of the translation. */
  place: Place;
  source: Document;
  missing: Omission[];
  changed: ChangedParagraph[];
  /** The commit that last translated the page, if any paragraph changed after it. */
  since: LastTranslated['commit'] | undefined;
  /** About how many words of the source are missing or changed. */
  words: number;
}

/** With the space after it. */
const LETTERS_PER_WORD = 6;

interface KnownChanges {
  source: Document;
  last: LastTranslated;
  changed: ChangedParagraph[];
}

const latestChanges = oncePerDocument((): { known?: KnownChanges } => ({}));

function changedOnce(source: Document, translation: Document, last: LastTranslated): ChangedParagraph[] {
  const latest = latestChanges(translation);
  if (latest.known?.source !== source || latest.known.last !== last) {
    latest.known = { source, last, changed: changedSince(source, translation, last) };
  }
  return latest.known.changed;
}

function wordsIn(places: readonly Place[]): number {
  const letters = places.reduce((sum, place) => sum + lengthInLetters(place.document.source(place)), 0);
  return Math.ceil(letters / LETTERS_PER_WORD);
}

export interface LagOptions {
  /** Without it, only the structure of the two pages is compared. */
  last?: LastTranslated;
  /** Whether a place of the source is to be reported. */
  counts?: (place: Place) => boolean;
}

/** Each thing is told once: what is missing, or is a conflict, is not also a change. */
export function lagBetween(
  source: Document,
  translation: Document,
  { last, counts = () => true }: LagOptions = {},
): LaggingTranslation | undefined {
  const { omissions, conflicts } = compareTranslation(source, translation);
  const told = [...omissions.map(({ extent }) => extent), ...conflicts.map(({ here }) => here)];
  const allChanged = last ? changedOnce(source, translation, last) : [];
  const changed = allChanged.filter(({ place }) => counts(place) && !told.some((other) => overlap(other, place)));
  const missing = omissions.filter(({ extent }) => counts(extent));
  if (missing.length + changed.length === 0) return undefined;

  const { layout } = translation;
  return {
    place: placeIn(translation, layout.count > 0 ? layout.spanAt(0) : { start: 0, end: 0 }),
    source,
    missing,
    changed,
    since: changed.length > 0 ? last?.commit : undefined,
    words: wordsIn([...missing.map(({ extent }) => extent), ...changed.map(({ place }) => place)]),
  };
}

/** The page that lacks the most comes first. */
export function compareLags(a: LaggingTranslation, b: LaggingTranslation): number {
  return b.words - a.words || comparePaths(a.place.document.path, b.place.document.path);
}
