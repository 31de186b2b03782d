/** The sections of an index, as a view groups its paragraphs. */
import { conflictOf } from '../findings/finding';
import type { FindingsView } from '../findings/findings-view';
import { type Group, isGroupInOtherWords } from '../findings/groups';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { finish, forEachStep, type Steps } from '../math/steps';
import { type ChosenRun, chooseRuns } from './chosen-runs';
import { joinRuns } from './joined-runs';
import { groupsAround } from './neighbourhood';
import { findRuns, type GroupsOfCopies } from './runs';
import { describeRun, type Section } from './section';

/** A workspace is one. */
export interface ViewedIndex {
  index: DuplicateIndex;
  view: FindingsView;
}

/** Only copies make a section. Counterparts and rewordings do not. */
function groupOfCopy(view: FindingsView, paragraph: Paragraph): Group | undefined {
  const group = view.groupOfText(paragraph.distinctText);
  return group && !isGroupInOtherWords(group) ? group : undefined;
}

function* allGroupsOfCopies({ index, view }: ViewedIndex): Steps<GroupsOfCopies> {
  const groups = new Map<Paragraph, Group>();
  yield* forEachStep(index.documents(), ({ paragraphs }) => {
    for (const paragraph of paragraphs) {
      const group = groupOfCopy(view, paragraph);
      if (group) groups.set(paragraph, group);
    }
  });
  return groups;
}

/** The runs of all the sections, accepted or not, or else at least of those that some paragraphs belong to. */
export function* chosenRunsOf(viewed: ViewedIndex, around?: readonly Paragraph[]): Steps<ChosenRun[]> {
  const groupOf = (paragraph: Paragraph): Group | undefined => groupOfCopy(viewed.view, paragraph);
  const groups = around ? groupsAround(around, groupOf) : yield* allGroupsOfCopies(viewed);
  const runs = yield* findRuns(groups);
  return chooseRuns(joinRuns(runs), groups);
}

/** Every section, accepted or not. */
export function sectionsOf(viewed: ViewedIndex): Section[] {
  return finish(chosenRunsOf(viewed)).map(describeRun);
}

/** A view makes new groups whenever its answers change, so what is kept under a group is never out of date. */
const runsByGroup = new WeakMap<Group, readonly ChosenRun[]>();

/** The section that a paragraph belongs to. The runs around it are found once for each revision. */
export function sectionOf(viewed: ViewedIndex, paragraph: Paragraph): Section | undefined {
  const group = groupOfCopy(viewed.view, paragraph);
  if (!group) return undefined;
  const runs = runsByGroup.get(group) ?? finish(chosenRunsOf(viewed, [paragraph]));
  runsByGroup.set(group, runs);
  for (const step of runs.flatMap(({ steps }) => steps)) runsByGroup.set(step.group, runs);
  const run = runs.find(({ steps }) => steps.some(({ ownParagraphs }) => ownParagraphs.includes(paragraph)));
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
