/** Joins long runs that follow one another through the same pages, so that a page and its near-copy are one run. */
import { groupBy } from '../math/arrays';
import { indexInDocument, type Run } from './runs';

/** A shorter run may well stand near another by chance. */
const FEWEST_STEPS = 3;

function pathsOf([{ paragraphs }]: Run): string[] {
  return paragraphs.map(({ document }) => document.path);
}

export function isJoinable(run: Run): boolean {
  const paths = pathsOf(run);
  return run.length >= FEWEST_STEPS && new Set(paths).size === paths.length;
}

/** Whether `next` starts below `run` in each place, with fewer paragraphs between them than they have on average. */
function follows(next: Run, run: Run): boolean {
  return run[run.length - 1].paragraphs.every((last, place) => {
    const between = indexInDocument(next[0].paragraphs[place]) - indexInDocument(last) - 1;
    return between >= 0 && between < (run.length + next.length) / 2;
  });
}

export function joinRuns(runs: readonly Run[]): Run[] {
  const joinable = runs.filter(isJoinable);
  const result = runs.filter((run) => !isJoinable(run));
  for (const inSamePages of groupBy(joinable, (run) => pathsOf(run).join('\n')).values()) {
    const joined: Run[] = [];
    for (const run of inSamePages.sort(([a], [b]) => a.paragraphs[0].start - b.paragraphs[0].start)) {
      const previous = joined.at(-1);
      if (previous && follows(run, previous)) for (const step of run) previous.push(step);
      else joined.push([...run]);
    }
    for (const run of joined) result.push(run);
  }
  return result;
}
