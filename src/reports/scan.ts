import type { Finding } from '../engine/findings/finding';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { type LaggingTranslation, laggingTranslations } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import type { Kind } from './kinds';
import { problemOf } from './messages';

/** What a report is made from. */
export interface Scan {
  workspace: Workspace;
  findings: readonly Finding[];
  /** If given, nothing of any other kind is reported. */
  only?: readonly Kind[];
}

/** How a scan is shown as text. The other formats always hold everything. */
export interface TextOptions {
  /** The most items of each list, or 0 for all. */
  limit: number;
  /** The highest duplication rate that passes, as a share. */
  maxRate: number | undefined;
  /** A report in a file gets a heading, by which it is later told from a document. */
  hasHeading: boolean;
  isColoured: boolean;
}

/** Whether only a part of what is compared is reported, so that the links of the rest need not be known. */
export function isOneSided({ library, changes }: Workspace): boolean {
  return library.length > 0 || changes !== undefined;
}

function isWanted(kind: Kind, only: readonly Kind[] | undefined): boolean {
  return only?.includes(kind) ?? true;
}

/** A finding has one kind: `conflict` if it has one, or else that of its best match. */
export function narrowed({ workspace, findings }: Scan, only: readonly Kind[] | undefined): Scan {
  return { workspace, findings: findings.filter((finding) => isWanted(problemOf(finding), only)), only };
}

export function outOfSyncOf({ workspace, only }: Scan): OutOfSyncCopy[] {
  return isWanted('outOfSync', only) ? workspace.outOfSync() : [];
}

export function lagsOf({ workspace, only }: Scan): LaggingTranslation[] {
  return isWanted('lagging', only) ? laggingTranslations(workspace) : [];
}
