/** A section starts and ends anywhere, and may hold edited copies. What moves is a run of whole, equal constructs. */
import { lengthOf, overlap } from '../text/span';
import { keyOf, obstacleTo, type SitedPassage } from './copies';
import { constructsOf } from './nesting/nesting';
import type { Obstacle } from './obstacle';
import { partsIn } from './passage';

interface Construct {
  passage: SitedPassage;
  /** Missing if it cannot move. */
  key: string | undefined;
}

/** Each of a section's places is tried as the pattern for the others, up to this many. */
const MOST_PATTERNS = 5;

function constructsIn(place: SitedPassage): Construct[] {
  const spans = constructsOf(place.document, place.site.nesting).filter((span) => overlap(span, place));
  return spans.map((span) => {
    const passage = { ...place, ...span };
    return { passage, key: obstacleTo(passage) ? undefined : keyOf(passage) };
  });
}

/** Where in some constructs there stands the longest run that is equal to the start of `pattern`. */
function longestMatch(pattern: readonly Construct[], constructs: readonly Construct[]): Construct[] {
  let longest: Construct[] = [];
  for (let start = 0; start < constructs.length; start++) {
    let length = 0;
    while (pattern.at(length)?.key !== undefined && pattern[length].key === constructs.at(start + length)?.key)
      length++;
    if (length > longest.length) longest = constructs.slice(start, start + length);
  }
  return longest;
}

/** A heading or a label at the end belongs to what follows it. */
function canEndRun({ passage }: Construct): boolean {
  const last = partsIn(passage).at(-1);
  return last !== undefined && last.kind !== 'heading';
}

function holdsParagraph(passage: SitedPassage): boolean {
  return passage.document.paragraphs.some((paragraph) => overlap(paragraph, passage));
}

function joined(run: readonly Construct[]): SitedPassage {
  return { ...run[0].passage, end: run[run.length - 1].passage.end };
}

type Runs = (SitedPassage | undefined)[];

/** The characters that moving the runs would save. */
function savingOf(runs: Runs): number {
  const found = runs.filter((run) => run !== undefined);
  return found.slice(1).reduce((sum, run) => sum + lengthOf(run), 0);
}

/** For each run that starts as `pattern` does, its copy in each place. */
function* runsStartingAs(pattern: readonly Construct[], places: readonly Construct[][]): Generator<Runs> {
  const matches = places.map((constructs) => longestMatch(pattern, constructs));
  for (const longest of new Set(matches.map((match) => match.length))) {
    const length = pattern.slice(0, longest).findLastIndex(canEndRun) + 1;
    if (length === 0) continue;
    if (!holdsParagraph(joined(pattern.slice(0, length)))) continue;
    yield matches.map((match) => (match.length >= length ? joined(match.slice(0, length)) : undefined));
  }
}

/** The run that saves the most, in each of the places that has it. */
export function sharedRunsOf(places: readonly SitedPassage[]): Runs {
  const constructs = places.map(constructsIn);
  let best: Runs = places.map(() => undefined);
  for (const pattern of constructs.slice(0, MOST_PATTERNS)) {
    for (let start = 0; start < pattern.length; start++) {
      for (const runs of runsStartingAs(pattern.slice(start), constructs)) {
        if (savingOf(runs) > savingOf(best)) best = runs;
      }
    }
  }
  return best;
}

/** What first keeps a paragraph of a section's place from moving, if anything does. */
export function firstObstacleIn(place: SitedPassage): Obstacle | undefined {
  const stuck = constructsIn(place).find(({ key, passage }) => key === undefined && holdsParagraph(passage));
  return stuck && obstacleTo(stuck.passage);
}
