/** The base of a change: the commit that a working tree is compared with. */
import * as l10n from '@vscode/l10n';
import { isWithin, realPath, relativePath } from '../platform/paths';
import { GitError, runGit } from './git';

function lackOfHistory(problem: string): GitError {
  const advice = l10n.t('Fetch more history: "git fetch --unshallow", or "fetch-depth: 0" in GitHub Actions.');
  return new GitError(`${problem} ${advice}`);
}

async function answerOf(top: string, ...args: string[]): Promise<string> {
  const output = await runGit(top, args, { input: '' });
  return output.toString().replace(/\r?\n$/, '');
}

/** For the commands that fail when what they look for does not exist. */
async function optionalAnswerOf(top: string, ...args: string[]): Promise<string | undefined> {
  try {
    return await answerOf(top, ...args);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The ID of the object that a name stands for. */
export function objectNamed(top: string, name: string): Promise<string | undefined> {
  return optionalAnswerOf(top, 'rev-parse', '--verify', '--quiet', '--end-of-options', name);
}

function emptyTree(top: string): Promise<string> {
  return answerOf(top, 'hash-object', '-t', 'tree', '--stdin');
}

async function branchPoint(top: string, ref: string): Promise<string> {
  const commit = await objectNamed(top, `${ref}^{commit}`);
  if (commit === undefined) {
    throw new GitError(l10n.t('Git knows no commit named {0} in {1}. If it is on a remote, fetch it first.', ref, top));
  }
  const mergeBase = await optionalAnswerOf(top, 'merge-base', commit, 'HEAD');
  if (mergeBase !== undefined) return mergeBase;

  const isShallow = (await answerOf(top, 'rev-parse', '--is-shallow-repository')) === 'true';
  if (isShallow) throw lackOfHistory(l10n.t('This shallow clone does not reach where the work left {0}.', ref));
  throw new GitError(l10n.t('The work in {0} has no commit in common with {1}.', top, ref));
}

/** While a merge is under way: what Git made of the two sides by itself, if it has recorded that. */
export async function automaticMergeOf(top: string): Promise<string | undefined> {
  const isMerging = (await objectNamed(top, 'MERGE_HEAD')) !== undefined;
  return isMerging ? objectNamed(top, 'AUTO_MERGE') : undefined;
}

/** The commit of a submodule that the base of its superproject records. */
async function recordedCommit(top: string, superproject: string, superprojectBase: string): Promise<string> {
  const recorded = await objectNamed(superproject, `${superprojectBase}:${relativePath(superproject, top)}`);
  if (recorded === undefined) return emptyTree(top);
  const tree = await objectNamed(top, `${recorded}^{tree}`);
  if (tree === undefined) throw lackOfHistory(l10n.t('The submodule {0} lacks the commit {1}.', top, recorded));
  return tree;
}

/**
 * Where the work branched off `ref`, or else the last commit, or the empty tree if there is none yet.
 * A submodule follows its superproject, unless the user works in it: that is, unless it holds `workingFolder`.
 */
export async function baseOf(top: string, ref: string | undefined, workingFolder: string): Promise<string> {
  // This comes first because it fails, with the reason, if Git cannot be run or cannot read the repository.
  const shownSuperproject = await answerOf(top, 'rev-parse', '--show-superproject-working-tree');
  if (shownSuperproject !== '' && !isWithin(top, workingFolder)) {
    const superproject = realPath(shownSuperproject);
    return recordedCommit(top, superproject, await baseOf(superproject, ref, workingFolder));
  }
  if (ref !== undefined) return branchPoint(top, ref);
  return (await objectNamed(top, 'HEAD')) ?? emptyTree(top);
}
