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

/** How a scan is shown as text. The other formats have no limit of the user's. */
export interface TextOptions {
  /** The most items of each list, or 0 for all. */
  limit: number;
  /** The highest duplication rate that passes, as a share. */
  maxRate: number | undefined;
  /** A report in a file gets a heading, by which it is later told from a document. */
  hasHeading: boolean;
  isColoured: boolean;
  /** Hears of anything that a report has to leave out. */
  warn?: (message: string) => void;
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
