/**
 * The groups on which the sections at some paragraphs depend. Runs affect each other only if they share a group, or
 * stand in the same pages and may be joined. So the runs among these groups are those that a whole scan finds there.
 */
import { type Group, paragraphsOf } from '../findings/groups';
import { comparePlaces, type Document, type Paragraph } from '../index/document';
import { finish } from '../math/steps';
import { isJoinable } from './joined-runs';
import { type Direction, findRuns, type GroupsOfCopies, type Run, withinReach } from './runs';

/** Gives the group of a paragraph that may be a step of a run. */
export type GroupFinder = (paragraph: Paragraph) => Group | undefined;

const DIRECTIONS: readonly Direction[] = [1, -1];

function copiesOf(groups: Iterable<Group>): GroupsOfCopies {
  const entries = [...groups].flatMap((group) => paragraphsOf(group).map((copy) => [copy, group] as const));
  return new Map(entries.sort(([a], [b]) => comparePlaces(a, b)));
}

class Neighbourhood {
  readonly groups = new Set<Group>();
  readonly #groupsByDocument = new Map<Document, Set<Group>>();

  constructor(readonly groupOf: GroupFinder) {}

  /** Takes in some groups and all that may be in a run with them. Returns those that are new. */
  spreadFrom(starts: readonly Group[]): Set<Group> {
    const added = new Set(starts.filter((group) => !this.groups.has(group)));
    for (const group of added) {
      this.groups.add(group);
      for (const direction of DIRECTIONS) {
        for (const next of this.#possibleSteps(group, direction)) added.add(next);
      }
    }
    return added;
  }

  /** The groups that stand in every page of a run, as those of any run that is joined to it do. */
  inPagesOf([{ paragraphs }]: Run): Group[] {
    const [first, ...others] = paragraphs.map(({ document }) => this.#groupsIn(document));
    return [...first].filter((group) => others.every((groups) => groups.has(group)));
  }

  /** The groups that stand on one side of at least two copies of a group. */
  #possibleSteps(group: Group, direction: Direction): Group[] {
    const seen = new Set<Group>();
    const repeated: Group[] = [];
    for (const copy of paragraphsOf(group)) {
      for (const next of this.#groupsOf(withinReach(copy, direction))) {
        if (seen.has(next) && !this.groups.has(next)) repeated.push(next);
        seen.add(next);
      }
    }
    return repeated;
  }

  #groupsIn(document: Document): Set<Group> {
    const groups = this.#groupsByDocument.get(document) ?? this.#groupsOf(document.paragraphs);
    this.#groupsByDocument.set(document, groups);
    return groups;
  }

  #groupsOf(paragraphs: readonly Paragraph[]): Set<Group> {
    return new Set(paragraphs.flatMap((paragraph) => this.groupOf(paragraph) ?? []));
  }
}

export function groupsAround(paragraphs: readonly Paragraph[], groupOf: GroupFinder): GroupsOfCopies {
  const neighbourhood = new Neighbourhood(groupOf);
  let added = neighbourhood.spreadFrom(paragraphs.flatMap((paragraph) => groupOf(paragraph) ?? []));
  while (added.size > 0) {
    const joinable = finish(findRuns(copiesOf(added))).filter(isJoinable);
    added = neighbourhood.spreadFrom(joinable.flatMap((run) => neighbourhood.inPagesOf(run)));
  }
  return copiesOf(neighbourhood.groups);
}
