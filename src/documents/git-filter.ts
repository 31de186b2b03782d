import { dirname, join, resolve, sep } from 'node:path';
import type { FileSystem, FolderEntry } from '../platform/file-system';
import { foldersUpToRepository, isRepository } from '../platform/paths';
import { gitAdmits, GitFiles } from './git-files';
import { IgnoreFile, isIgnored } from './ignore-file';
import { readText } from './read-text';

export const IGNORE_FILE = '.gitignore';
const GIT_FOLDER = '.git';
/** The ignore file that a repository does not share. */
const PRIVATE_IGNORE_FILE = join(GIT_FOLDER, 'info', 'exclude');
/** The list of the tracked files. */
const INDEX_FILE = join(GIT_FOLDER, 'index');

/** The folder in which a change to this file may change what Git lists, if there is one. */
export function folderGovernedBy(file: string): string | undefined {
  const name = [IGNORE_FILE, PRIVATE_IGNORE_FILE, INDEX_FILE].find((each) => file.endsWith(sep + each));
  return name === undefined ? undefined : resolve(file.slice(0, -name.length));
}

export interface FilterSources {
  fileSystem: FileSystem;
  mayRunGit: boolean;
  onUnreadable: (ignoreFile: string, error: unknown) => void;
}

interface Rules {
  /** Nearest first. */
  ignoreFiles: readonly IgnoreFile[];
  /** Missing outside a repository, and where Git gave no answer. */
  gitFiles?: GitFiles;
  /** Such a folder is entered only for the tracked files in it. */
  isInIgnoredFolder?: boolean;
}

/** A list of the one file, or an empty list if it is missing or unreadable. */
function readIgnoreFile(folder: string, name: string, { fileSystem, onUnreadable }: FilterSources): IgnoreFile[] {
  const path = join(folder, name);
  if (!fileSystem.exists(path)) return [];
  try {
    return [new IgnoreFile(folder, readText(path, fileSystem))];
  } catch (error) {
    onUnreadable(path, error);
    return [];
  }
}

/** The ignore files from the first of these folders to just above the last, unless they ignore one on the way. */
function ignoreFilesAlong([top, ...foldersBelow]: readonly string[], sources: FilterSources): IgnoreFile[] {
  let ignoreFiles = readIgnoreFile(top, PRIVATE_IGNORE_FILE, sources);
  for (const folder of foldersBelow) {
    ignoreFiles = [...readIgnoreFile(dirname(folder), IGNORE_FILE, sources), ...ignoreFiles];
    if (isIgnored(ignoreFiles, folder, true)) return [];
  }
  return ignoreFiles;
}

/**
 * What Git leaves out of one folder. In a repository, Git's own list decides on files. Where there is no such list, the
 * ignore files do. They also tell which folders to enter, since Git's list lacks those that are empty or unreadable.
 */
export class GitFilter {
  readonly #sources: FilterSources;
  readonly #rules: Rules;

  private constructor(sources: FilterSources, rules: Rules) {
    this.#sources = sources;
    this.#rules = rules;
  }

  /** What holds on the way into a folder that was asked for by name. Rules that ignore all of it do not count. */
  static above(target: string, sources: FilterSources): GitFilter {
    const way = foldersUpToRepository(target, sources.fileSystem).reverse();
    const isBelowTop = way.length > 1 && isRepository(way[0], sources.fileSystem);
    if (!isBelowTop) return new GitFilter(sources, { ignoreFiles: [] });
    const gitFiles = sources.mayRunGit && gitAdmits(target) ? GitFiles.under(target) : undefined;
    return new GitFilter(sources, { ignoreFiles: ignoreFilesAlong(way, sources), gitFiles });
  }

  /** What holds in a folder. Its entries tell whether it has rules of its own, which saves system calls. */
  within(folder: string, entries: readonly FolderEntry[]): GitFilter {
    const holds = (name: string): boolean => entries.some((entry) => entry.name === name);
    const isOwnRepository = holds(GIT_FOLDER) && (this.#rules.gitFiles?.reaches(folder) ?? true);
    const rules = isOwnRepository
      ? this.#rulesOfRepository(folder)
      : { ...this.#rules, isInIgnoredFolder: this.#ignoresFolder(folder) };
    const own = holds(IGNORE_FILE) ? readIgnoreFile(folder, IGNORE_FILE, this.#sources) : [];
    return new GitFilter(this.#sources, { ...rules, ignoreFiles: [...own, ...rules.ignoreFiles] });
  }

  /** To Git, a link is a file, wherever it leads. */
  admitsFile(file: string): boolean {
    const { gitFiles, ignoreFiles } = this.#rules;
    return gitFiles ? gitFiles.has(file) : !isIgnored(ignoreFiles, file, false);
  }

  /** Git's list cannot tell of a file that does not exist yet. */
  wouldAdmitFile(file: string): boolean {
    return this.#rules.isInIgnoredFolder !== true && !isIgnored(this.#rules.ignoreFiles, file, false);
  }

  admitsFolder(folder: string): boolean {
    return !this.#ignoresFolder(folder) || this.#rules.gitFiles?.reaches(folder) === true;
  }

  #ignoresFolder(folder: string): boolean {
    return this.#rules.isInIgnoredFolder === true || isIgnored(this.#rules.ignoreFiles, folder, true);
  }

  /** The rules of the folders around a repository or submodule do not reach into it. */
  #rulesOfRepository(top: string): Rules {
    return {
      ignoreFiles: readIgnoreFile(top, PRIVATE_IGNORE_FILE, this.#sources),
      gitFiles: this.#sources.mayRunGit ? GitFiles.under(top) : undefined,
    };
  }
}
