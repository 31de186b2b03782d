/** Asks Git which files belong to a working tree. */
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { gitCommand } from '../platform/git-command';
import { relativePath } from '../platform/paths';

/** Git waits for ever on an ignore file that is a pipe. */
const LONGEST_WAIT_MS = 30_000;
/** The exit status of `git check-ignore` for a path that no rule ignores. */
const NOT_IGNORED = 1;

function askGit(folder: string, question: readonly string[]): SpawnSyncReturns<string> {
  const { args, cwd, env } = gitCommand(folder, question);
  return spawnSync('git', args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity, timeout: LONGEST_WAIT_MS });
}

/** Whether Git says that no rule ignores a folder below the top of a repository, or any folder above it. */
export function gitAdmits(folder: string): boolean {
  const question = ['--no-literal-pathspecs', 'check-ignore', '--quiet', '--no-index', `./${basename(folder)}`];
  return askGit(dirname(folder), question).status === NOT_IGNORED;
}

/** What all the spellings of a path share. macOS may keep an accent apart from its letter, where Git joins the two. */
function folded(path: string): string {
  return path.normalize().toLowerCase();
}

/** The files under a folder that are tracked, or else not ignored. A repository inside it counts as one file. */
export class GitFiles {
  readonly #folder: string;
  /** Relative to the folder. Some may be missing on the disk, having been deleted or left out of a sparse checkout. */
  readonly #paths: ReadonlySet<string>;
  #foldedPathsAndFolders: Set<string> | undefined;
  #ignoresCase: boolean | undefined;

  private constructor(folder: string, paths: readonly string[]) {
    this.#folder = folder;
    this.#paths = new Set(paths);
  }

  /** Nothing if Git is not installed, or refuses the repository. */
  static under(folder: string): GitFiles | undefined {
    const { status, stdout } = askGit(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    return status === 0 ? new GitFiles(folder, stdout.normalize().split('\0')) : undefined;
  }

  has(file: string): boolean {
    if (this.#paths.has(relativePath(this.#folder, file).normalize())) return true;
    // Where letter case does not count, Git goes on listing a renamed file as it was spelt before.
    return this.reaches(file) && this.#isCaseIgnored();
  }

  /** Whether Git lists a path or anything under it, in any letter case. */
  reaches(path: string): boolean {
    this.#foldedPathsAndFolders ??= this.#foldPathsAndFolders();
    return this.#foldedPathsAndFolders.has(folded(relativePath(this.#folder, path)));
  }

  #foldPathsAndFolders(): Set<string> {
    const all = new Set<string>();
    for (const path of this.#paths) {
      let way = folded(path);
      while (way !== '' && !all.has(way)) {
        all.add(way);
        way = way.slice(0, Math.max(way.lastIndexOf('/'), 0));
      }
    }
    return all;
  }

  #isCaseIgnored(): boolean {
    this.#ignoresCase ??= askGit(this.#folder, ['config', '--bool', 'core.ignoreCase']).stdout === 'true\n';
    return this.#ignoresCase;
  }
}
