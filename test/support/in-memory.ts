/** An index over documents that a test states inline. */
import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../../src/engine/matching/settings';
import type { Place } from '../../src/engine/index/document';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import type { Match } from '../../src/engine/findings/finding';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { formatOfPath } from '../../src/engine/formats/formats';

export function indexOf(files: Record<string, string>, settings: Partial<MatchSettings> = {}, frequent?: number) {
  const index = new DuplicateIndex({ ...DEFAULT_MATCH_SETTINGS, ...settings }, { frequent });
  for (const [path, text] of Object.entries(files)) index.set(path, text, formatOfPath(path)!);
  return index;
}

/** Asking for them makes the index take in its pending changes. */
export function distinctTextsOf(index: DuplicateIndex) {
  const paragraphs = index.documents().flatMap((document) => document.paragraphs);
  const keys = new Set(paragraphs.map(({ distinctText }) => distinctText.key));
  return [...keys].flatMap((key) => index.distinctTextsWithKey(key));
}

const views = new WeakMap<DuplicateIndex, FindingsView>();

/** One view for the life of an index, as a workspace has. */
export function viewOf(index: DuplicateIndex) {
  const view = views.get(index) ?? new FindingsView(index);
  views.set(index, view);
  return view;
}

export const findingsIn = (index: DuplicateIndex, path: string) => viewOf(index).findingsIn(path);

export const groupCountOf = (index: DuplicateIndex) =>
  new Set(findingsOf(index).map(({ paragraph }) => viewOf(index).groupOf(paragraph))).size;

export const findingsOf = (index: DuplicateIndex) => index.documents().flatMap(({ path }) => findingsIn(index, path));

export const textAt = ({ document, start, end }: Place) => document.text.slice(start, end);

/** The kind of the best match of each finding in `a`, when it is compared with `b`. */
export const kindsBetween = (a: string, b: string, name = 'a.md') =>
  findingsIn(indexOf({ [name]: a, 'b.md': b }), name).map(({ matches }) => matches[0].kind);

function nameOf({ document, start, end }: Place) {
  return `${document.path}:${start}-${end}`;
}

function describeMatch({ place, kind, similarity, conflicts }: Match) {
  return `${nameOf(place)} ${kind} ${similarity} ${JSON.stringify(conflicts)}`;
}

/** Everything that a view of an index answers, as plain data. */
export function snapshotOf(index: DuplicateIndex, view = viewOf(index)) {
  const findings = index.documents().flatMap(({ path }) => view.findingsIn(path));
  return {
    findings: findings.map(({ paragraph, place, matches, matchCount }) => ({
      place: nameOf(place),
      group: view.groupOf(paragraph)?.id,
      matchCount,
      matches: matches.map(describeMatch),
    })),
    nearCopies: view.nearCopies().map(({ representative, copies }) => ({
      representative: representative.path,
      copies: copies.map(({ document }) => document.path),
    })),
  };
}
