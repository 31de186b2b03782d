/** Chooses among runs that overlap, so that no word is saved twice. */
import type { Group } from '../findings/groups';
import type { Paragraph } from '../index/document';
import { hashText, hex } from '../math/hash';
import type { Run, Step } from './runs';
import { repeatedWordsOf } from './shared-words';

export interface ChosenStep extends Step {
  /** Those of its paragraphs that are in no run that was chosen before. */
  ownParagraphs: Paragraph[];
}

export interface ChosenRun {
  id: string;
  steps: ChosenStep[];
}

/**
 * Two stock sentences may stand together on ten pages and apart on a hundred, and are then better seen as two groups.
 * So beside the group that it covers best, a run must gather this share of the free copies of one more, in all.
 */
const LEAST_FURTHER_SHARE = 0.5;

function repeatedWordsOfRun(run: Run): number {
  return run.reduce((sum, { paragraphs, group }) => sum + repeatedWordsOf(paragraphs, group, false), 0);
}

function gathersEnough(steps: readonly ChosenStep[], free: ReadonlyMap<Group, ReadonlySet<Paragraph>>): boolean {
  const shares = steps.filter(hasOwn).map((step) => step.ownParagraphs.length / (free.get(step.group)?.size ?? 1));
  const furtherShares = shares.sort((a, b) => b - a).slice(1);
  return furtherShares.reduce((sum, share) => sum + share, 0) >= LEAST_FURTHER_SHARE;
}

function hasOwn({ ownParagraphs }: ChosenStep): boolean {
  return ownParagraphs.length > 0;
}

/** A hash of the groups' ids, or another hash of them where that one is taken. */
function freeIdOf(run: Run, takenIds: ReadonlySet<string>): string {
  let id = hex(hashText(run.map(({ group }) => group.id).join()));
  while (takenIds.has(id)) id = hex(hashText(id));
  return id;
}

/** The run that repeats most goes first. A later one is cut back to where it adds a paragraph. */
export function chooseRuns(runs: readonly Run[], groups: ReadonlyMap<Paragraph, Group>): ChosenRun[] {
  const free = new Map<Group, Set<Paragraph>>();
  for (const [paragraph, group] of groups) free.set(group, (free.get(group) ?? new Set<Paragraph>()).add(paragraph));
  const ids = new Set(Array.from(free.keys(), ({ id }) => id));
  const ranked = runs.map((run) => ({ run, words: repeatedWordsOfRun(run) })).sort((a, b) => b.words - a.words);

  const chosen: ChosenRun[] = [];
  for (const { run } of ranked) {
    const allSteps = run.map(({ group, paragraphs }) => {
      const ownParagraphs = paragraphs.filter((paragraph) => free.get(group)?.has(paragraph));
      return { group, paragraphs, ownParagraphs };
    });
    if (!gathersEnough(allSteps, free)) continue;
    const steps = allSteps.slice(allSteps.findIndex(hasOwn), allSteps.findLastIndex(hasOwn) + 1);
    const id = freeIdOf(steps, ids);
    chosen.push({ id, steps });
    ids.add(id);
    for (const { group, ownParagraphs } of steps) {
      for (const paragraph of ownParagraphs) free.get(group)?.delete(paragraph);
    }
  }
  return chosen;
}
