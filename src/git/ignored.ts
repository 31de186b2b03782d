import { isWithin, relativePath } from '../platform/paths';
import { GitError, runGit } from './git';

/** Git answers with a failure if it ignores none of the paths. Nothing that it tracks counts as ignored. */
async function ignoredPathsAmong(top: string, paths: readonly string[]): Promise<Set<string>> {
  try {
    const output = await runGit(top, ['check-ignore', '--stdin', '-z'], { input: paths.join('\0') });
    return new Set(output.toString().split('\0'));
  } catch (error) {
    if (error instanceof GitError) return new Set();
    throw error;
  }
}

/** Those of some absolute files and folders that lie in a repository and are ignored by it. */
export async function ignoredTargetsIn(top: string, targets: readonly string[]): Promise<string[]> {
  const inner = targets.filter((target) => target !== top && isWithin(top, target));
  if (inner.length === 0) return [];
  const pathOf = (target: string): string => `./${relativePath(top, target)}`;
  const ignoredPaths = await ignoredPathsAmong(top, inner.map(pathOf));
  return inner.filter((target) => ignoredPaths.has(pathOf(target)));
}

/** Those of each repository's files that are read only because a target that Git ignores was named. */
export async function ignoredFilesOf(
  repositories: ReadonlyMap<string, readonly string[]>,
  targets: readonly string[],
): Promise<string[]> {
  const ignoredFiles: string[][] = [];
  for (const [top, files] of repositories) {
    const ignoredTargets = await ignoredTargetsIn(top, targets);
    ignoredFiles.push(files.filter((file) => ignoredTargets.some((target) => isWithin(target, file))));
  }
  return ignoredFiles.flat();
}
