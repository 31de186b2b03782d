/** Chooses among runs that overlap, so that no word is saved twice. */
import type { Paragraph } from '../index/document';
import { hashText, hex } from '../math/hash';
import type { Run, Step } from './runs';
import { savedWordsOf } from './shared-words';

export interface ChosenRun {
  id: string;
  steps: Run;
  /** Those of its paragraphs that are in no run that was chosen before it. */
  ownParagraphs: Paragraph[];
  /** Of those paragraphs alone. */
  savedWords: number;
}

const FEWEST_STEPS = 2;

function ownParagraphsOf({ paragraphs }: Step, taken: ReadonlySet<Paragraph>): Paragraph[] {
  return paragraphs.filter((paragraph) => !taken.has(paragraph));
}

function savedWordsOfRun(run: Run, taken: ReadonlySet<Paragraph>): number {
  let words = 0;
  for (const step of run) {
    const own = ownParagraphsOf(step, taken);
    words += savedWordsOf(own, step.group, own.length < step.paragraphs.length);
  }
  return words;
}

/** A hash of the groups' ids, or another hash of them where that one is taken. */
function freeIdOf(run: Run, takenIds: ReadonlySet<string>): string {
  let id = hex(hashText(run.map(({ group }) => group.id).join()));
  while (takenIds.has(id)) id = hex(hashText(id));
  return id;
}

/** The run that saves most goes first. A later one is cut back to the steps that add a paragraph, if it has two. */
export function chooseRuns(runs: readonly Run[], groupIds: Iterable<string>): ChosenRun[] {
  const taken = new Set<Paragraph>();
  const ids = new Set(groupIds);
  const ranked = runs.map((run) => ({ run, words: savedWordsOfRun(run, taken) })).sort((a, b) => b.words - a.words);
  const chosen: ChosenRun[] = [];
  for (const { run } of ranked) {
    const adding = run.filter((step) => ownParagraphsOf(step, taken).length > 0);
    if (adding.length < FEWEST_STEPS) continue;
    const steps = run.slice(run.indexOf(adding[0]), run.indexOf(adding[adding.length - 1]) + 1);
    const ownParagraphs = steps.flatMap((step) => ownParagraphsOf(step, taken));
    const id = freeIdOf(steps, ids);
    chosen.push({ id, steps, ownParagraphs, savedWords: savedWordsOfRun(steps, taken) });
    ids.add(id);
    for (const paragraph of ownParagraphs) taken.add(paragraph);
  }
  return chosen;
}
