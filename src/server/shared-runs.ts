/**
 * Tells which findings of one document follow one another in another place too. The sections of a report need the
 * groups of the whole workspace, which is too much for a keystroke. This reads only the matches that are listed.
 */
import type { Finding, Match } from '../engine/findings/finding';
import type { Document, Paragraph } from '../engine/index/document';

/** Two paragraphs in a row are no trouble to read apart. */
const FEWEST_PARAGRAPHS = 3;
/** From one paragraph of a run to the next, either place may have this many of its own. */
const MOST_SKIPPED = 1;

interface Pair {
  finding: Finding;
  match: Match;
}

/** Where a finding stands in a run. */
export interface RunPosition {
  /** Its copy in the run's other place. */
  match: Match;
  /** Where that place starts. */
  start: Paragraph;
  /** Counts from 1. */
  number: number;
  length: number;
}

const indicesByDocument = new WeakMap<Document, ReadonlyMap<Paragraph, number>>();

/** The paragraphs that may come before one in a run, nearest first. */
function predecessorsOf(paragraph: Paragraph): Paragraph[] {
  const { document } = paragraph;
  const indices = indicesByDocument.get(document) ?? new Map(document.paragraphs.map((each, i) => [each, i]));
  indicesByDocument.set(document, indices);
  const index = indices.get(paragraph) ?? 0;
  return document.paragraphs.slice(Math.max(index - MOST_SKIPPED - 1, 0), index).reverse();
}

function isWholeCopy({ kind, sharesOnlySubject }: Match): boolean {
  return !sharesOnlySubject && (kind === 'identical' || kind === 'edited');
}

function endsAt(run: readonly Pair[], here: Paragraph, there: Paragraph): boolean {
  const { finding, match } = run[run.length - 1];
  return finding.paragraph === here && match.paragraph === there;
}

function findRuns(findings: readonly Finding[]): Pair[][] {
  const runs: Pair[][] = [];
  // By a paragraph of this document, and then by its copy.
  const runsThrough = new Map<Paragraph, Map<Paragraph, Pair[]>>();
  const runEndingAt = (here: Paragraph, there: Paragraph): Pair[] | undefined => {
    const run = runsThrough.get(here)?.get(there);
    return run && endsAt(run, here, there) ? run : undefined;
  };
  for (const finding of findings) {
    const earlier = predecessorsOf(finding.paragraph);
    const byCopy = new Map<Paragraph, Pair[]>();
    for (const match of finding.matches.filter(isWholeCopy)) {
      const candidates = predecessorsOf(match.paragraph).flatMap((there) =>
        earlier.map((here) => runEndingAt(here, there)),
      );
      const run = candidates.find((candidate) => candidate !== undefined) ?? [];
      if (run.length === 0) runs.push(run);
      run.push({ finding, match });
      byCopy.set(match.paragraph, run);
    }
    runsThrough.set(finding.paragraph, byCopy);
  }
  return runs;
}

/** A paragraph that is repeated several times in a row makes a run whose two places overlap. */
function hasTwoPlaces(run: readonly Pair[]): boolean {
  const own = new Set(run.map(({ finding }) => finding.paragraph));
  return !run.some(({ match }) => own.has(match.paragraph));
}

/** For those of a document's findings that are in a run, their position in the longest one. */
export function runPositionsOf(findings: readonly Finding[]): Map<Finding, RunPosition> {
  const runs = findRuns(findings).filter((run) => run.length >= FEWEST_PARAGRAPHS && hasTwoPlaces(run));
  const positions = new Map<Finding, RunPosition>();
  for (const run of runs.sort((a, b) => b.length - a.length)) {
    for (const [i, { finding, match }] of run.entries()) {
      if (positions.has(finding)) continue;
      positions.set(finding, { match, start: run[0].match.paragraph, number: i + 1, length: run.length });
    }
  }
  return positions;
}
