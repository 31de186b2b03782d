/** Whether the folder says a text already, or contradicts it. */
import type { Finding } from '../engine/findings/finding';
import { proseOf } from '../engine/formats/format';
import { markdown } from '../engine/formats/markdown/markdown';
import { type Document, startsParagraph } from '../engine/index/document';
import { InputError } from '../platform/errors';
import { isFolder } from '../platform/file-system';
import { counted } from '../reports/numbers';
import { checkOnlyDraft, withdrawDraft } from '../workspace/checking-draft';
import { type Block, findingBlocks, resultBlock, gapsBlock } from './answer-lines';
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
  hasLocale: boolean;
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
    const hasLocale = workspace.tree.localeOf(path) !== undefined;
    return await models.withOtherWords((notes) => ({
      ...counts,
      hasLocale,
      notes,
      findings: workspace.view.findingsIn(path),
    }));
  } finally {
    withdrawDraft(workspace, file);
  }
}

function onePathOfEachPartition(documents: readonly Document[]): string[] {
  return [...new Map(documents.map(({ partition, path }) => [partition, path])).values()];
}

/** A text with no path could be meant for any locale or isolated folder. */
async function checkEverywhere(folder: CurrentFolder, text: string): Promise<Checked[]> {
  const { index, isReported } = folder.workspace;
  const checks: Checked[] = [];
  for (const beside of onePathOfEachPartition(index.documents().filter(({ path }) => isReported(path)))) {
    checks.push(await checkDraft(folder, NAMELESS_DRAFT, text, beside));
  }
  return checks;
}

/** A file that is in no locale could be meant for any. */
async function checkAsFile(folder: CurrentFolder, text: string, path: string): Promise<Checked[]> {
  const { workspace } = folder;
  const file = fileWithin(workspace, path);
  if (isFolder(file, workspace.fileSystem)) throw new InputError(`${path} is a folder. Name a file, or give no path.`);
  const checks = [await checkDraft(folder, file, text)];
  if (checks[0].hasLocale) return checks;
  const inLocales = workspace.index.documents().filter((each) => workspace.tree.partitionOf(each.path) !== undefined);
  for (const beside of onePathOfEachPartition(inLocales)) checks.push(await checkDraft(folder, file, text, beside));
  return checks;
}

function leavesDraft({ place, matches }: Finding): boolean {
  return matches.some((match) => match.place.document !== place.document);
}

/** What a text repeats of itself is found in every partition alike. Each repeat is given at its later place. */
function repeatsWithin([{ findings }]: readonly Checked[]): Finding[] {
  const isLater = ({ place, matches }: Finding): boolean => matches.some((match) => match.place.start < place.start);
  return findings.filter((finding) => !leavesDraft(finding) && isLater(finding));
}

async function nearestBlocks({ models }: CurrentFolder, text: string): Promise<Block[]> {
  const results = await models.search(proseOf(text, markdown), MOST_NEAREST);
  return results.length > 0 ? [['These places are nearest to it:'], ...results.map(resultBlock)] : [];
}

export async function checkText(folder: CurrentFolder, { text, path }: TextToCheck): Promise<Block[]> {
  const { workspace } = folder;
  const checks = path ? await checkAsFile(folder, text, path) : await checkEverywhere(folder, text);
  const [{ comparedCount, shortCount }] = checks;
  const copies = checks.flatMap(({ findings }) => findings.filter(leavesDraft));
  const repeats = repeatsWithin(checks);
  const notes = [...new Set(checks.flatMap((check) => check.notes))];
  const tooShort = `too short to be checked for copies, which takes ${workspace.settings.minLength} words`;
  if (comparedCount + copies.length + repeats.length === 0) {
    const reason = `The text is ${tooShort} of prose. Headings and code, fenced or indented, do not count.`;
    return [[reason], ...(await nearestBlocks(folder, text)), gapsBlock(workspace)];
  }
  if (shortCount > 0)
    notes.push(`Of the text, ${counted(shortCount, 'paragraph')} ${shortCount === 1 ? 'is' : 'are'} ${tooShort}.`);
  const headline =
    copies.length === 0
      ? `No copy of the text, and no conflict with it, was found in ${counted(workspace.index.size, 'file')}.`
      : 'The documents already say this, or contradict it:';
  return [
    [headline],
    ...findingBlocks(copies),
    repeats.length > 0 ? ['The text repeats itself:'] : [],
    ...findingBlocks(repeats),
    notes,
    gapsBlock(workspace),
  ];
}
