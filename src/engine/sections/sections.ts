/** The sections of an index, as a view groups its paragraphs. */
import { conflictOf } from '../findings/finding';
import type { FindingsView } from '../findings/findings-view';
import { type Group, isGroupInOtherWords } from '../findings/groups';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { type ChosenRun, chooseRuns } from './chosen-runs';
import { joinRuns } from './joined-runs';
import { findRuns } from './runs';
import { describeRun, type Section } from './section';

/** A workspace is one. */
export interface ViewedIndex {
  index: DuplicateIndex;
  view: FindingsView;
}

function groupsOfCopies({ index, view }: ViewedIndex): Map<Paragraph, Group> {
  const groups = new Map<Paragraph, Group>();
  for (const paragraph of index.documents().flatMap(({ paragraphs }) => paragraphs)) {
    const group = view.isAlone(paragraph) ? undefined : view.groupOf(paragraph);
    if (group?.counterparts.length === 0 && !isGroupInOtherWords(group)) groups.set(paragraph, group);
  }
  return groups;
}

function chosenRunsOf({ index }: ViewedIndex, groups: ReadonlyMap<Paragraph, Group>): ChosenRun[] {
  const runs = findRuns(index.documents(), (paragraph) => groups.get(paragraph));
  return chooseRuns(joinRuns(runs), groups);
}

/** Every section, accepted or not. */
export function sectionsOf(viewed: ViewedIndex): Section[] {
  return chosenRunsOf(viewed, groupsOfCopies(viewed)).map(describeRun);
}

/** A view makes new groups whenever its answers change, so what is kept under a group is never out of date. */
const runsByGroup = new WeakMap<Group, ReadonlyMap<Paragraph, ChosenRun>>();

function findOwners(viewed: ViewedIndex): ReadonlyMap<Paragraph, ChosenRun> {
  const groups = groupsOfCopies(viewed);
  const owners = new Map<Paragraph, ChosenRun>();
  for (const run of chosenRunsOf(viewed, groups)) {
    for (const paragraph of run.steps.flatMap((step) => step.ownParagraphs)) owners.set(paragraph, run);
  }
  for (const group of groups.values()) runsByGroup.set(group, owners);
  return owners;
}

/** The section that a paragraph belongs to. The runs are found once for each revision, and only this one is read. */
export function sectionOf(viewed: ViewedIndex, paragraph: Paragraph): Section | undefined {
  const group = viewed.view.isAlone(paragraph) ? undefined : viewed.view.groupOf(paragraph);
  if (group?.counterparts.length !== 0) return undefined;
  const owners = runsByGroup.get(group) ?? findOwners(viewed);
  const run = owners.get(paragraph);
  return run && describeRun(run);
}

/** The copies of each step of a section. A conflict in it has a row of its own, and is not accepted with it. */
export function acceptableCopiesOf({ view }: ViewedIndex, { steps }: Section): Paragraph[][] {
  const hasConflict = (paragraph: Paragraph): boolean => {
    const finding = view.findingOf(paragraph);
    return finding !== undefined && conflictOf(finding) !== undefined;
  };
  return steps.map(({ paragraphs }) => paragraphs).filter((copies) => !copies.some(hasConflict));
}
