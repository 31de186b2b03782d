/** An index over documents that a test states inline. */
import { DEFAULT_MATCH_SETTINGS, type MatchSettings } from '../../src/engine/matching/settings';
import type { Place } from '../../src/engine/index/document';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { formatOfPath } from '../../src/engine/formats/formats';

export function indexOf(files: Record<string, string>, settings: Partial<MatchSettings> = {}, frequent?: number) {
  const index = new DuplicateIndex({ ...DEFAULT_MATCH_SETTINGS, ...settings }, { frequent });
  for (const [path, text] of Object.entries(files)) index.set(path, text, formatOfPath(path)!);
  return index;
}

export const findingsOf = (index: DuplicateIndex) => index.documents().flatMap(({ path }) => index.findings(path));

export const textAt = ({ document, start, end }: Place) => document.text.slice(start, end);

/** The kind of the best match of each finding in `a`, when it is compared with `b`. */
export const kindsBetween = (a: string, b: string, name = 'a.md') =>
  indexOf({ [name]: a, 'b.md': b })
    .findings(name)
    .map(({ matches }) => matches[0].kind);

/** Everything that an index answers, as plain data. */
export function snapshotOf(index: DuplicateIndex) {
  const where = ({ document, start, end }: Place) => `${document.path}:${start}-${end}`;
  return {
    findings: findingsOf(index).map(({ paragraph, place, matches, matchCount }) => [
      where(place),
      index.groups().get(paragraph.distinctText)?.id,
      matchCount,
      matches.map((match) => `${where(match.place)} ${match.kind} ${match.similarity}`),
    ]),
    nearCopies: index
      .nearCopies()
      .map(({ representative, copies }) => [representative.path, copies.map(({ document }) => document.path)]),
  };
}
