/**
 * Finds the groups that follow one another in several places. Two groups that do so are a seed, and a seed grows both
 * ways for as long as all of its places go on alike. So a run is found once, however many places it has.
 */
import type { Group } from '../findings/groups';
import { oncePerDocument, type Paragraph } from '../index/document';
import { countAtMost } from '../math/arrays';
import { forEachStep, type Steps } from '../math/steps';

/** The copies of one group that stand at the same point of a run: one for each of its places, in their order. */
export interface Step {
  group: Group;
  paragraphs: Paragraph[];
}

/** Two steps or more, from top to bottom. Its places do not overlap, and are in the order of `comparePlaces`. */
export type Run = Step[];

/** The paragraphs that may be steps, in the order of `comparePlaces`, each with its group. */
export type GroupsOfCopies = ReadonlyMap<Paragraph, Group>;

interface Seed {
  first: Paragraph;
  second: Paragraph;
}

export type Direction = 1 | -1;

/** From one step to the next, a place may have this many paragraphs of its own. */
const MOST_SKIPPED = 2;
/** Fewer within a seed, which has no other step to show that it is no accident. */
const MOST_SKIPPED_IN_SEED = 1;
/** In characters. A longer stretch between two steps must have the same kinds of parts in every place. */
const LONGEST_DIFFERING_GAP = 1500;
/** A paragraph is in no more runs than this, which keeps the work linear where runs lie within one another. */
const MOST_OVERLAPS = 16;

/** What must be the same in every place between two steps: the kinds of a long stretch's parts, in order. */
function gapBetween(a: Paragraph, b: Paragraph): string {
  const start = Math.min(a.end, b.end);
  const end = Math.max(a.start, b.start);
  if (end - start <= LONGEST_DIFFERING_GAP) return '';
  const { layout } = a.document;
  const kinds = [];
  for (let part = layout.indexOf(start - 1); part <= layout.indexOf(end); part++) kinds.push(layout.kindAt(part));
  return kinds.join();
}

const startsIn = oncePerDocument(({ paragraphs }) => paragraphs.map(({ start }) => start));

export function indexInDocument(paragraph: Paragraph): number {
  return countAtMost(startsIn(paragraph.document), paragraph.start) - 1;
}

/** The paragraphs that could be the next step from one, nearest first. */
export function withinReach(paragraph: Paragraph, direction: Direction, mostSkipped = MOST_SKIPPED): Paragraph[] {
  const { paragraphs } = paragraph.document;
  const index = indexInDocument(paragraph);
  if (direction === 1) return paragraphs.slice(index + 1, index + mostSkipped + 2);
  return paragraphs.slice(Math.max(index - mostSkipped - 1, 0), index).reverse();
}

function isBefore(a: Paragraph, b: Paragraph): boolean {
  return a.document !== b.document || a.start < b.start;
}

function withoutOverlaps(seeds: readonly Seed[]): Seed[] {
  const kept: Seed[] = [];
  for (const seed of seeds) {
    const previous = kept.at(-1);
    if (!previous || isBefore(previous.second, seed.first)) kept.push(seed);
  }
  return kept;
}

/** The places of each pair of groups that has several, the most widespread first. */
function* seedsAmong(groups: GroupsOfCopies): Steps<Seed[][]> {
  const seedsByPair = new Map<string, Seed[]>();
  yield* forEachStep([...groups], ([first, firstGroup]) => {
    for (const second of withinReach(first, 1, MOST_SKIPPED_IN_SEED)) {
      const secondGroup = groups.get(second);
      if (!secondGroup) continue;
      const pair = `${firstGroup.id} ${secondGroup.id} ${gapBetween(first, second)}`;
      const seeds = seedsByPair.get(pair) ?? [];
      seeds.push({ first, second });
      seedsByPair.set(pair, seeds);
    }
  });
  return Array.from(seedsByPair.values(), withoutOverlaps)
    .filter((places) => places.length > 1)
    .sort((a, b) => b.length - a.length);
}

class RunFinder {
  readonly runs: Run[] = [];
  readonly #runsThrough = new Map<Paragraph, Run[]>();

  constructor(readonly groups: GroupsOfCopies) {}

  grow(seeds: readonly Seed[]): void {
    const firsts = seeds.map(({ first }) => first);
    const seconds = seeds.map(({ second }) => second);
    const seeded = [...firsts, ...seconds];
    if (this.#areInOneRun(seeded) || seeded.some((paragraph) => this.#isFull(paragraph))) return;

    const below = this.#stepsFrom(seconds, 1, firsts);
    const above = this.#stepsFrom(firsts, -1, below.at(-1) ?? seconds);
    const run = [...above.reverse(), firsts, seconds, ...below].flatMap((paragraphs) => {
      const group = this.groups.get(paragraphs[0]);
      return group ? { group, paragraphs } : [];
    });
    this.runs.push(run);
    for (const { paragraphs } of run) {
      for (const paragraph of paragraphs) this.#runsThrough.set(paragraph, [...this.#runsAt(paragraph), run]);
    }
  }

  /** `otherEnds` has the far end of each place, which its neighbour in the same document must not grow into. */
  #stepsFrom(ends: Paragraph[], direction: Direction, otherEnds: readonly Paragraph[]): Paragraph[][] {
    const isClear = (paragraph: Paragraph, place: number): boolean => {
      const neighbour = otherEnds[place + direction] as Paragraph | undefined;
      if (!neighbour) return true;
      return direction === 1 ? isBefore(paragraph, neighbour) : isBefore(neighbour, paragraph);
    };
    const steps: Paragraph[][] = [];
    let step = this.#nextStep(ends, direction);
    while (step?.every(isClear)) {
      steps.push(step);
      step = this.#nextStep(step, direction);
    }
    return steps;
  }

  #nextStep(ends: readonly Paragraph[], direction: Direction): Paragraph[] | undefined {
    for (const leading of withinReach(ends[0], direction)) {
      const group = this.groups.get(leading);
      const step = group && this.#stepTo(group, gapBetween(ends[0], leading), ends, direction);
      if (step) return step;
    }
    return undefined;
  }

  /** The copy of a group that comes next in each place, if all of them have one. */
  #stepTo(group: Group, gap: string, ends: readonly Paragraph[], direction: Direction): Paragraph[] | undefined {
    const step: Paragraph[] = [];
    for (const end of ends) {
      const copy = withinReach(end, direction).find(
        (next) => this.groups.get(next) === group && gapBetween(end, next) === gap && !this.#isFull(next),
      );
      if (!copy) return undefined;
      step.push(copy);
    }
    return step;
  }

  /** Whether a seed would only grow into a run that is known: one with as many places, which holds all of it. */
  #areInOneRun(seeded: readonly Paragraph[]): boolean {
    const placeCount = seeded.length / 2;
    const alike = this.#runsAt(seeded[0]).filter(([{ paragraphs }]) => paragraphs.length === placeCount);
    return alike.some((run) => seeded.every((paragraph) => this.#runsAt(paragraph).includes(run)));
  }

  #isFull(paragraph: Paragraph): boolean {
    return this.#runsAt(paragraph).length >= MOST_OVERLAPS;
  }

  #runsAt(paragraph: Paragraph): readonly Run[] {
    return this.#runsThrough.get(paragraph) ?? [];
  }
}

/** Runs may overlap: a long one in two files can hold a short one that stands in ten. */
export function* findRuns(groups: GroupsOfCopies): Steps<Run[]> {
  const finder = new RunFinder(groups);
  const seedsOfPairs = yield* seedsAmong(groups);
  yield* forEachStep(seedsOfPairs, (seeds) => {
    finder.grow(seeds);
  });
  return finder.runs;
}
