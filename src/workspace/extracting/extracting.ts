/** Plans the move of duplicates to a shared snippet, with regard to the files behind them. */
import { resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { FileCheck } from '../../engine/edits/plan';
import type { SitedPassage } from '../../engine/extraction/copies';
import { type Extraction, planExtraction, suggestedFileFor, suits } from '../../engine/extraction/plan';
import { type Duplicates, selectCopies, type StayingCopy } from '../../engine/extraction/selection';
import { InputError } from '../../platform/errors';
import { realPath } from '../../platform/paths';
import type { Workspace } from '../workspace';
import { WorkspacePages } from './pages';
import { withSlashes } from './site-files';

export interface ExtractionPlan {
  /** Missing if no two copies can move. */
  extraction: Extraction | undefined;
  staying: StayingCopy[];
}

/** An editor may hold a file that is not saved yet. */
export function isTaken(workspace: Workspace, file: string): boolean {
  return workspace.fileSystem.exists(file) || workspace.index.document(workspace.pathOf(resolve(file))) !== undefined;
}

function problemWith(file: string, moving: readonly SitedPassage[], workspace: Workspace): string | undefined {
  const path = workspace.pathOf(resolve(file));
  if (!suits(file, moving)) {
    return l10n.t('{0} could not include {1}, or would publish it by itself.', moving[0].site.tool, path);
  }
  const isNew = planExtraction(moving, file).text !== undefined;
  return isNew && isTaken(workspace, file) ? l10n.t('{0} exists, and is not just this text.', path) : undefined;
}

/** Without `wantedFile`, the snippet goes to the site's usual place. It is an error if that file will not do. */
export function extractionPlanOf(
  workspace: Workspace,
  duplicates: Duplicates,
  checkFile: FileCheck,
  wantedFile?: string,
): ExtractionPlan {
  const wanted = wantedFile && withSlashes(realPath(wantedFile, workspace.fileSystem));
  const { moving, staying } = selectCopies(duplicates, new WorkspacePages(workspace, checkFile), wanted);
  if (moving.length === 0) return { extraction: undefined, staying };

  const suggested = suggestedFileFor(moving, (file) => isTaken(workspace, file));
  const file = wanted ?? suggested;
  const problem = problemWith(file, moving, workspace);
  if (problem === undefined) return { extraction: planExtraction(moving, file), staying };
  const advice = file === suggested ? [] : [l10n.t('The usual place is {0}.', workspace.pathOf(resolve(suggested)))];
  throw new InputError([problem, ...advice].join(' '));
}
