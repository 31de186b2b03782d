/** Small repositories in which an edit leaves a copy behind, and scans of them in this process. */
import { beforeEach, expect, onTestFinished, vi } from 'vitest';
import { scan, type ScanOptions } from '../../src/api/index';
import { runGitChecks } from '../../src/workspace/git-checks';
import { openWorkspace } from '../../src/workspace/open-workspace';
import { git } from '../git/real-git';
import { cacheFolder, type Files, folderWith, write } from '../support/on-disk';
import { P } from '../support/samples';

export const P60 = P.replace('30', '60');
export const page = (...paragraphs: string[]) => `${paragraphs.join('\n\n')}\n`;

/** Keeps the scans of this process out of the user's cache. */
export function useOwnCache() {
  beforeEach(() => {
    vi.stubEnv('DUPLENS_CACHE', cacheFolder());
    onTestFinished(() => {
      vi.unstubAllEnvs();
    });
  });
}

export function commitAs(cwd: string, subject: string, files: Files = {}, date = '2024-03-02') {
  write(cwd, files);
  git(cwd, 'add', '.');
  git(cwd, 'commit', '-qm', subject, `--date=${date}T12:00:00Z`);
}

/** A commit for each version, on `main`. The subjects are "Version 1", "Version 2" and so on. */
export function repositoryOf(...versions: Files[]) {
  const cwd = folderWith();
  git(cwd, 'init', '-q', '-b', 'main');
  for (const [i, files] of versions.entries()) commitAs(cwd, `Version ${i + 1}`, files);
  return cwd;
}

/** `a.md` went from 30 days to 60 in the second commit, and `b.md` did not. */
export const withStaleCopy = () => repositoryOf({ 'a.md': page(P), 'b.md': page(P) }, { 'a.md': page(P60) });

export async function scanIn(cwd: string, options: ScanOptions, paths = '.') {
  const warnings: string[] = [];
  const report = await scan(paths, { cwd, onWarning: (warning) => warnings.push(warning), ...options });
  return { ...report, warnings };
}

/** Each copy that was left behind, as `stale.md:1 < changed.md:1: what it says -> what it lacks`. */
export async function leftBehind(cwd: string, options: ScanOptions = { history: true }, paths = '.') {
  const { outOfSync } = await scanIn(cwd, options, paths);
  return outOfSync
    .filter(({ edited }) => !edited)
    .map(({ path, start, others: [other], lacks = [] }) => {
      const words = lacks.map(({ here, there }) => `${here} -> ${there}`).join(', ');
      return `${path}:${start.line} < ${other.path}:${other.start.line}: ${words}`;
    });
}

export async function workspaceIn(cwd: string, { changed, history }: ScanOptions) {
  const workspace = await openWorkspace(['.'], { cwd });
  await workspace.loadBaseline();
  await runGitChecks(workspace, { changed, history, warn: (warning) => expect.fail(warning) });
  return workspace;
}
