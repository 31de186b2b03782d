/** What an agent's edits have duplicated or left behind, and the diff that mends the latter. */
import { printable } from '../engine/text/printable';
import { ignoredTargetsIn } from '../git/ignored';
import { repositoryOf } from '../git/repositories';
import { InputError } from '../platform/errors';
import { counted } from '../reports/numbers';
import { allFindings } from '../reports/report';
import { leftOverNotices } from '../reports/text/fix-lines';
import { textDiff } from '../reports/unified-diff';
import { DraftedEdits } from '../workspace/carrying/drafted-edits';
import { carryEdits } from '../workspace/carrying/syncing';
import { changesSince, readChanges } from '../workspace/changes';
import { reportOnChanges } from '../workspace/git-checks';
import { rootOfPatch } from '../workspace/patch-root';
import { laggingTranslations } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import {
  type Block,
  findingBlocks,
  firstBlocks,
  lagBlock,
  outOfSyncBlocks,
  gapsBlock,
  USUAL_LIMIT,
} from './answer-lines';
import type { CurrentFolder } from './live-folder';

/** In characters. A longer diff would crowd an agent's context, and one that is cut would not apply. */
const LONGEST_DIFF = 20_000;

function diffBlock({ workspace, changes }: DraftedEdits): Block {
  if (changes.length === 0) return [];
  const files = changes.map(({ file }) => file);
  const root = rootOfPatch(files, workspace);
  const diff = textDiff(changes, root);
  if (diff.length > LONGEST_DIFF) return ['The diff that mends them is long. Run duplens fix --changed to see it.'];
  if (printable(diff) !== diff) return ['The diff that mends them has control characters. Run duplens fix --changed.'];
  const paths = root === workspace.base ? '' : ', and its paths count from the top of the repository';
  return [`This diff carries the edits over. It has not been applied${paths}:`, diff];
}

function mendingBlocks(workspace: Workspace): Block[] {
  const drafts = new DraftedEdits(workspace);
  try {
    const left = carryEdits(drafts, {});
    const notices = firstBlocks(leftOverNotices(left), USUAL_LIMIT, (notice) => [printable(notice)]);
    return [...notices, diffBlock(drafts)];
  } finally {
    drafts.dropDrafts();
  }
}

function changeBlocks(workspace: Workspace, since: string, notes: string[]): Block[] {
  const findings = allFindings(workspace);
  const copies = workspace.outOfSync();
  const lags = laggingTranslations(workspace);
  const changed = `${counted(workspace.changes?.earlierTexts.changed.size ?? 0, 'file')} changed since ${since}.`;
  if (findings.length + copies.length + lags.length === 0) {
    return [[`${changed} Nothing was duplicated or left behind.`], notes, gapsBlock(workspace)];
  }
  return [
    [changed],
    ...outOfSyncBlocks(copies, USUAL_LIMIT),
    ...findingBlocks(findings),
    ...firstBlocks(lags, USUAL_LIMIT, lagBlock),
    notes,
    gapsBlock(workspace),
    ...(copies.length > 0 ? mendingBlocks(workspace) : []),
  ];
}

async function isSeenByGit({ base }: Workspace): Promise<boolean> {
  const top = repositoryOf(base);
  return top !== undefined && (await ignoredTargetsIn(top, [base])).length === 0;
}

export async function checkChanges(folder: CurrentFolder, { ref }: { ref?: string }): Promise<Block[]> {
  const { workspace, models, firstTexts } = folder;
  const usesGit = await isSeenByGit(workspace);
  if (!usesGit && ref !== undefined) throw new InputError('Git does not follow the folder, so it has no ref.');
  const changes = usesGit ? await readChanges(workspace, ref) : changesSince(firstTexts, workspace);
  const since = ref ?? (usesGit ? 'the last commit' : 'this server started');
  const gaps: string[] = [];
  try {
    await reportOnChanges(workspace, changes, (gap) => gaps.push(gap));
    return await models.withOtherWords((notes) => changeBlocks(workspace, since, [...gaps, ...notes]));
  } finally {
    workspace.changes = undefined;
    workspace.leftBehind?.setEarlierTexts([]);
  }
}
