/**
 * Finds the groups that follow one another in several places. Two groups that do so are a seed, and a seed grows both
 * ways for as long as all of its places go on alike. So a run is found once, however many places it has.
 */
import type { Group } from '../findings/groups';
import type { Document, Paragraph } from '../index/document';
import { groupBy } from '../math/arrays';

/** The copies of one group that stand at the same point of a run: one for each of its places, in their order. */
export interface Step {
  group: Group;
  paragraphs: Paragraph[];
}

/** Two steps or more, from top to bottom. Its places do not overlap, and are in the order of `comparePlaces`. */
export type Run = Step[];

export type GroupFinder = (paragraph: Paragraph) => Group | undefined;

/** A paragraph, by its index in its document. */
interface Position {
  document: Document;
  index: number;
}

interface Seed {
  first: Position;
  second: Position;
}

type Direction = 1 | -1;

/** From one step to the next, a place may have this many paragraphs of its own. */
const MOST_SKIPPED = 2;
/** Fewer within a seed, which has no other step to show that it is no accident. */
const MOST_SKIPPED_IN_SEED = 1;
/** In characters. A longer stretch between two steps must have the same kinds of parts in every place. */
const LONGEST_DIFFERING_GAP = 1500;
/** A paragraph is in no more runs than this, which keeps the work linear where runs lie within one another. */
const MOST_OVERLAPS = 16;

function paragraphAt({ document, index }: Position): Paragraph {
  return document.paragraphs[index];
}

/** What must be the same in every place between two steps: the kinds of a long stretch's parts, in order. */
function gapBetween(a: Position, b: Position): string {
  const start = Math.min(paragraphAt(a).end, paragraphAt(b).end);
  const end = Math.max(paragraphAt(a).start, paragraphAt(b).start);
  if (end - start <= LONGEST_DIFFERING_GAP) return '';
  const { layout } = a.document;
  const kinds = [];
  for (let part = layout.indexOf(start - 1); part <= layout.indexOf(end); part++) kinds.push(layout.kindAt(part));
  return kinds.join();
}

/** The paragraphs that could be the next step from one, nearest first. */
function withinReach({ document, index }: Position, direction: Direction, mostSkipped = MOST_SKIPPED): Position[] {
  const positions: Position[] = [];
  for (let distance = 1; distance <= mostSkipped + 1; distance++) {
    const next = index + distance * direction;
    if (next >= 0 && next < document.paragraphs.length) positions.push({ document, index: next });
  }
  return positions;
}

function isBefore(a: Position, b: Position): boolean {
  return a.document !== b.document || a.index < b.index;
}

function withoutOverlaps(seeds: readonly Seed[]): Seed[] {
  const kept: Seed[] = [];
  for (const seed of seeds) {
    const previous = kept.at(-1);
    if (!previous || isBefore(previous.second, seed.first)) kept.push(seed);
  }
  return kept;
}

class RunFinder {
  readonly runs: Run[] = [];
  readonly #runsThrough = new Map<Paragraph, Run[]>();

  constructor(readonly groupOf: GroupFinder) {}

  /** The places of each pair of groups that has several, the most widespread first. */
  seedsIn(documents: readonly Document[]): Seed[][] {
    const seeds: Seed[] = [];
    for (const document of documents) {
      for (const index of document.paragraphs.keys()) {
        const first = { document, index };
        if (!this.#groupAt(first)) continue;
        const followers = withinReach(first, 1, MOST_SKIPPED_IN_SEED).filter((second) => this.#groupAt(second));
        seeds.push(...followers.map((second) => ({ first, second })));
      }
    }
    const keyOf = ({ first, second }: Seed): string =>
      `${this.#groupAt(first)?.id} ${this.#groupAt(second)?.id} ${gapBetween(first, second)}`;
    return Array.from(groupBy(seeds, keyOf).values(), withoutOverlaps)
      .filter((places) => places.length > 1)
      .sort((a, b) => b.length - a.length);
  }

  grow(seeds: readonly Seed[]): void {
    const firsts = seeds.map(({ first }) => first);
    const seconds = seeds.map(({ second }) => second);
    const positions = [...firsts, ...seconds];
    if (this.#areInOneRun(positions) || positions.some((position) => this.#isFull(position))) return;

    const below = this.#stepsFrom(seconds, 1, firsts);
    const above = this.#stepsFrom(firsts, -1, below.at(-1) ?? seconds);
    const run = [...above.reverse(), firsts, seconds, ...below].flatMap((step) => {
      const group = this.#groupAt(step[0]);
      return group ? { group, paragraphs: step.map(paragraphAt) } : [];
    });
    this.runs.push(run);
    for (const paragraph of run.flatMap(({ paragraphs }) => paragraphs)) {
      this.#runsThrough.set(paragraph, [...(this.#runsThrough.get(paragraph) ?? []), run]);
    }
  }

  /** `otherEnds` has the far end of each place, which its neighbour in the same document must not grow into. */
  #stepsFrom(ends: Position[], direction: Direction, otherEnds: readonly Position[]): Position[][] {
    const isClear = (position: Position, place: number): boolean => {
      const neighbour = otherEnds[place + direction] as Position | undefined;
      if (!neighbour) return true;
      return direction === 1 ? isBefore(position, neighbour) : isBefore(neighbour, position);
    };
    const steps: Position[][] = [];
    let step = this.#nextStep(ends, direction);
    while (step?.every(isClear)) {
      steps.push(step);
      step = this.#nextStep(step, direction);
    }
    return steps;
  }

  #nextStep(ends: readonly Position[], direction: Direction): Position[] | undefined {
    for (const leading of withinReach(ends[0], direction)) {
      const group = this.#groupAt(leading);
      if (!group) continue;
      const gap = gapBetween(ends[0], leading);
      const step = ends.map((end) =>
        withinReach(end, direction).find(
          (next) => this.#groupAt(next) === group && gapBetween(end, next) === gap && !this.#isFull(next),
        ),
      );
      if (step.every((position) => position !== undefined)) return step;
    }
    return undefined;
  }

  /** Whether a seed would only grow into a run that is known: one with as many places, which holds all of it. */
  #areInOneRun(positions: readonly Position[]): boolean {
    const placeCount = positions.length / 2;
    const alike = this.#runsAt(positions[0]).filter(([{ paragraphs }]) => paragraphs.length === placeCount);
    return alike.some((run) => positions.every((position) => this.#runsAt(position).includes(run)));
  }

  #isFull(position: Position): boolean {
    return this.#runsAt(position).length >= MOST_OVERLAPS;
  }

  #runsAt(position: Position): readonly Run[] {
    return this.#runsThrough.get(paragraphAt(position)) ?? [];
  }

  #groupAt(position: Position): Group | undefined {
    return this.groupOf(paragraphAt(position));
  }
}

/** Runs may overlap: a long one in two files can hold a short one that stands in ten. `documents` are in path order. */
export function findRuns(documents: readonly Document[], groupOf: GroupFinder): Run[] {
  const finder = new RunFinder(groupOf);
  for (const seeds of finder.seedsIn(documents)) finder.grow(seeds);
  return finder.runs;
}
