/** What a scan of the folder reports, the most pressing first. */
import { conflictOf, type Finding } from '../engine/findings/finding';
import { finish } from '../engine/math/steps';
import { InputError } from '../platform/errors';
import { isWithin } from '../platform/paths';
import type { Kind } from '../reports/kinds';
import { describeLayout } from '../reports/layout';
import { counted } from '../reports/numbers';
import { type GroupOverview, overviewOf } from '../reports/overview';
import { lagsOf, narrowed, outOfSyncOf } from '../reports/scan';
import type { Workspace } from '../workspace/workspace';
import { type Block, findingBlock, firstBlocks, lagBlock, outOfSyncBlocks, gapsBlock } from './answer-lines';
import { type CurrentFolder, fileWithin } from './live-folder';

export interface FindingsWanted {
  path?: string;
  kinds?: Kind[];
  limit: number;
}

function pathsUnder(workspace: Workspace, path: string | undefined): string[] {
  const reported = workspace.index
    .documents()
    .map((document) => document.path)
    .filter(workspace.isReported);
  if (path === undefined) return reported;
  const target = fileWithin(workspace, path);
  const under = reported.filter((each) => isWithin(target, workspace.fileOf(each)));
  if (under.length === 0) throw new InputError(`No document at ${path} is checked.`);
  return under;
}

/** A group is shown once, by a copy that has its conflict if it has one. */
function groupBlock({ group, findings }: GroupOverview): Block {
  const shown: Finding = findings.find(conflictOf) ?? findings[0];
  const [heading, ...lines] = findingBlock(shown);
  return [`${heading} (group ${group.id})`, ...lines];
}

export function listFindings({ workspace }: CurrentFolder, { path, kinds, limit }: FindingsWanted): Block[] {
  const paths = new Set(pathsUnder(workspace, path));
  const scan = narrowed({ workspace, findings: [...paths].flatMap((each) => workspace.findings(each)) }, kinds);
  const copies = outOfSyncOf(scan).filter(({ place }) => paths.has(place.document.path));
  const lags = lagsOf(scan).filter(({ place }) => paths.has(place.document.path));
  const groups = finish(overviewOf(workspace, scan.findings));
  const conflictCount = groups.filter(({ hasConflict }) => hasConflict).length;
  const counts = `${counted(groups.length, 'group')} of copies, ${conflictCount} with a conflict`;
  const summary = `In ${counted(paths.size, 'file')}: ${counts}.`;
  return [
    [summary, ...describeLayout(workspace).map(({ text }) => text)],
    ...outOfSyncBlocks(copies, limit),
    ...firstBlocks(groups, limit, groupBlock),
    ...firstBlocks(lags, limit, lagBlock),
    gapsBlock(workspace),
  ];
}
