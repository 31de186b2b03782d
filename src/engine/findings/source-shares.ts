/** How many of a document's words stand in each of its sources, however many matches its findings list. */
import type { DistinctText } from '../index/distinct-text';
import { comparePaths, type Document, type Paragraph } from '../index/document';
import { linkedSpans } from '../index/link';
import { lengthOf, unionOf } from '../text/span';
import type { Finding, MatchRun } from './finding';
import { MOST_LISTED } from './policy';

/** The most matches of a finding that are visited one by one. Visiting all would cost the square of their number. */
const MOST_VISITED = 100;

/** A match, without its place. */
interface Sharing {
  finding: Finding;
  run: MatchRun;
}

/** The words that one source has of a document. Each finding's runs must be added together. */
class Tally {
  #words = 0;
  #finding: Finding | undefined;
  #runs: MatchRun[] = [];

  add(finding: Finding, run: MatchRun): void {
    if (finding === this.#finding) {
      this.#runs.push(run);
      return;
    }
    this.#words = this.words;
    this.#finding = finding;
    this.#runs = [run];
  }

  get words(): number {
    return this.#words + (this.#finding ? wordsThrough(this.#runs, this.#finding) : 0);
  }
}

class Sources {
  readonly tallies = new Map<Document, Tally>();

  include(source: Document): Tally {
    const known = this.tallies.get(source);
    if (known) return known;
    const tally = new Tally();
    this.tallies.set(source, tally);
    return tally;
  }

  addAllOf(finding: Finding): void {
    for (const run of finding.runs) {
      for (let i = run.start; i < run.end; i++) {
        const copy = run.copies[i];
        if (copy !== finding.paragraph) this.include(copy.document).add(finding, run);
      }
    }
  }

  /** Reads the sources that are included so far, in place of the many matches of some findings. */
  addFromIncluded(findings: readonly Finding[]): void {
    const sought = new Map<DistinctText, Sharing[]>();
    for (const finding of findings) {
      for (const run of finding.runs) {
        const text = run.copies[run.start].distinctText;
        const sharings = sought.get(text) ?? [];
        sharings.push({ finding, run });
        sought.set(text, sharings);
      }
    }
    for (const [source, tally] of this.tallies) {
      const found: Sharing[] = [];
      for (const copy of firstCopiesIn(source)) {
        for (const sharing of sought.get(copy.distinctText) ?? []) {
          if (copy !== sharing.finding.paragraph && reaches(sharing.run, source)) found.push(sharing);
        }
      }
      found.sort((a, b) => a.finding.paragraph.start - b.finding.paragraph.start);
      for (const { finding, run } of found) tally.add(finding, run);
    }
  }
}

const firstCopiesByDocument = new WeakMap<Document, Paragraph[]>();

/** The first two copies of each text in a document: one may be the finding itself, and any more add nothing. */
function firstCopiesIn(document: Document): Paragraph[] {
  const known = firstCopiesByDocument.get(document);
  if (known) return known;
  const counts = new Map<DistinctText, number>();
  const copies: Paragraph[] = [];
  for (const paragraph of document.paragraphs) {
    const count = counts.get(paragraph.distinctText) ?? 0;
    if (count < 2) copies.push(paragraph);
    counts.set(paragraph.distinctText, count + 1);
  }
  firstCopiesByDocument.set(document, copies);
  return copies;
}

function reaches({ copies, start, end }: MatchRun, { path }: Document): boolean {
  return comparePaths(copies[start].document.path, path) <= 0 && comparePaths(path, copies[end - 1].document.path) <= 0;
}

const documentsByLength = new WeakMap<readonly Paragraph[], Map<number, Document[]>>();

/** The first documents among some copies that have a given number of words, as identical documents do. */
function documentsOfLength(copies: readonly Paragraph[], words: number): Document[] {
  const known = documentsByLength.get(copies);
  if (known) return known.get(words) ?? [];
  const byLength = new Map<number, Document[]>();
  for (const { document } of copies) {
    const documents = byLength.get(document.words) ?? [];
    if (documents.length <= MOST_LISTED && documents.at(-1) !== document) documents.push(document);
    byLength.set(document.words, documents);
  }
  documentsByLength.set(copies, byLength);
  return byLength.get(words) ?? [];
}

/** The sources that are worth counting for a finding with too many matches to visit. */
function likelySourcesOf({ paragraph, matches, runs }: Finding): Document[] {
  const listed = matches.map(({ place }) => place.document);
  return [...listed, ...documentsOfLength(runs[0].copies, paragraph.document.words)];
}

function wordsThrough(runs: readonly MatchRun[], finding: Finding): number {
  if (runs.some(({ link }) => !link?.verdict.passages)) return finding.words;
  const text = finding.paragraph.distinctText;
  const spans = runs.flatMap(({ link }) => (link ? linkedSpans(link, text) : []));
  return Math.min((text.words * unionOf(spans).covered) / text.units.length, finding.words);
}

function hasFewMatches({ runs }: Finding): boolean {
  return runs.reduce((count, run) => count + lengthOf(run), 0) <= MOST_VISITED;
}

/**
 * The words that one document's findings have in common with each source, by its path. Every count is exact.
 * A source that shares only paragraphs with very many copies may be left out.
 */
export function wordsBySource(findings: readonly Finding[]): Map<string, number> {
  const sources = new Sources();
  const withManyMatches: Finding[] = [];
  for (const finding of findings) {
    if (hasFewMatches(finding)) sources.addAllOf(finding);
    else withManyMatches.push(finding);
  }
  for (const source of withManyMatches.flatMap(likelySourcesOf)) sources.include(source);
  if (withManyMatches.length > 0) sources.addFromIncluded(withManyMatches);

  const words = new Map<string, number>();
  for (const [{ path }, { words: shared }] of sources.tallies) {
    if (shared > 0) words.set(path, shared);
  }
  return words;
}
