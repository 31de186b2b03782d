/** Whether the folder says a text already, or contradicts it. */
import type { Finding } from '../engine/findings/finding';
import { proseOf } from '../engine/formats/format';
import { markdown } from '../engine/formats/markdown/markdown';
import { type Document, startsParagraph } from '../engine/index/document';
import { counted } from '../reports/numbers';
import { checkOnlyDraft, withdrawDraft } from '../workspace/checking-draft';
import type { Workspace } from '../workspace/workspace';
import { type Block, findingBlocks, resultBlock, skippedBlock } from './answer-lines';
import { type CurrentFolder, fileWithin } from './live-folder';

const NAMELESS_DRAFT = 'untitled:text';
const MOST_NEAREST = 3;

export interface TextToCheck {
  text: string;
  path?: string;
}

interface Checked {
  findings: Finding[];
  notes: string[];
  comparedCount: number;
  shortCount: number;
}

function shortBlockCountOf(document: Document): number {
  const blocks = document.layout.parts().filter(({ kind }) => kind !== 'heading' && kind !== 'code');
  return blocks.filter((block) => !startsParagraph({ ...block, document })).length;
}

/** Accepted copies count too, since the question is what is said, and not what is to be mended. */
async function checkDraft(folder: CurrentFolder, file: string, text: string, beside?: string): Promise<Checked> {
  const { workspace, models } = folder;
  const path = workspace.pathOf(file);
  try {
    const draft = checkOnlyDraft(workspace, file, text, beside);
    const counts = { comparedCount: draft.paragraphs.length, shortCount: shortBlockCountOf(draft) };
    return await models.withOtherWords((notes) => ({ ...counts, notes, findings: workspace.view.findingsIn(path) }));
  } finally {
    withdrawDraft(workspace, file);
  }
}

/** A text with no path could be meant for any locale or isolated folder. */
function onePathOfEachPartition({ index, isReported }: Workspace): string[] {
  const documents = index.documents().filter(({ path }) => isReported(path));
  return [...new Map(documents.map(({ partition, path }) => [partition, path])).values()];
}

async function checkEverywhere(folder: CurrentFolder, text: string): Promise<Checked[]> {
  const checks: Checked[] = [];
  for (const beside of onePathOfEachPartition(folder.workspace)) {
    checks.push(await checkDraft(folder, NAMELESS_DRAFT, text, beside));
  }
  return checks;
}

/** What a text repeats of itself is found in every partition alike. */
function findingsOf([first, ...others]: readonly Checked[]): Finding[] {
  const leavesDraft = ({ place, matches }: Finding): boolean =>
    matches.some((match) => match.place.document !== place.document);
  return [...first.findings, ...others.flatMap(({ findings }) => findings.filter(leavesDraft))];
}

async function nearestBlocks({ models }: CurrentFolder, text: string): Promise<Block[]> {
  const results = await models.search(proseOf(text, markdown), MOST_NEAREST);
  return results.length > 0 ? [['These places are nearest to it:'], ...results.map(resultBlock)] : [];
}

export async function checkText(folder: CurrentFolder, { text, path }: TextToCheck): Promise<Block[]> {
  const { workspace } = folder;
  const checks =
    path === undefined
      ? await checkEverywhere(folder, text)
      : [await checkDraft(folder, fileWithin(workspace, path), text)];
  const [{ comparedCount, shortCount }] = checks;
  const findings = findingsOf(checks);
  const notes = [...new Set(checks.flatMap((check) => check.notes))];
  const tooShort = `too short to be checked for copies, which takes ${workspace.settings.minLength} words`;
  if (comparedCount === 0 && findings.length === 0) {
    return [[`The text is ${tooShort} of prose.`], ...(await nearestBlocks(folder, text)), skippedBlock(workspace)];
  }
  if (shortCount > 0)
    notes.push(`Of the text, ${counted(shortCount, 'paragraph')} ${shortCount === 1 ? 'is' : 'are'} ${tooShort}.`);
  const headline =
    findings.length === 0
      ? `No copy of the text, and no conflict with it, was found in ${counted(workspace.index.size, 'file')}.`
      : 'The documents already say this, or contradict it:';
  return [[headline], ...findingBlocks(findings), notes, skippedBlock(workspace)];
}
