import { basename, dirname, join, sep } from 'node:path';
import * as l10n from '@vscode/l10n';
import { formatOfPath } from '../engine/formats/formats';
import { reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem, type FolderEntry, isFolder } from '../platform/file-system';
import { foldersUpToRepository, isRepository, isWithin } from '../platform/paths';
import { IgnoreFile, isIgnored } from './ignore-file';
import { Patterns } from './patterns';
import { readText } from './read-text';
import { unreadKindOf, WORD_LOCK } from './unread-kinds';

export const IGNORE_FILE = '.gitignore';
/** The ignore file that a repository does not share. */
const PRIVATE_IGNORE_FILE = join('.git', 'info', 'exclude');
const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules']);

/** Whether a name is that of a document which DupLens cannot read, and a person would take to have been checked. */
export function isUnreadDocument(name: string): boolean {
  return !name.startsWith(WORD_LOCK) && unreadKindOf(name) !== undefined;
}

export interface ListingOptions {
  /** The folder that the patterns are relative to. */
  folder: string;
  /** Empty means every file. */
  include: readonly string[];
  exclude: readonly string[];
  /** The format of files with other name endings. */
  formats: Record<string, string>;
}

/** What leaves files out in one folder. */
interface Filters {
  included?: Patterns;
  excluded?: Patterns;
  /** Nearest first. Missing where Git has no say. */
  ignoreFiles?: readonly IgnoreFile[];
}

const NO_FILTERS: Filters = {};

function admitsFile({ included, excluded, ignoreFiles = [] }: Filters, file: string): boolean {
  if (excluded?.matches(file)) return false;
  if (included && !included.matches(file)) return false;
  return !isIgnored(ignoreFiles, file, false);
}

function admitsFolder({ excluded, ignoreFiles = [] }: Filters, folder: string): boolean {
  return !excluded?.matches(folder, true) && !isIgnored(ignoreFiles, folder, true);
}

/**
 * The documents under some files and folders: those that Git does not ignore, less what the config leaves out.
 * Every path is absolute, with links resolved, so each file is listed once however many ways lead to it.
 */
export class Listing {
  readonly files = new Set<string>();
  /** The folders that were entered. */
  readonly folders = new Set<string>();
  /** What could not be listed, with the reason. */
  readonly skipped = new Map<string, string>();
  /** Where each link to a document leads. */
  readonly #links = new Map<string, string>();
  readonly #targets: readonly string[];
  readonly #formats: Record<string, string>;
  readonly #fileSystem: FileSystem;

  /**
   * A target is listed even where Git ignores it, since it was asked for by name. Those that are also in `unfiltered`
   * are no part of the project, so neither the config nor any `.gitignore` leaves out any of their files.
   */
  constructor(
    targets: readonly string[],
    { folder, include, exclude, formats }: ListingOptions,
    unfiltered: readonly string[] = [],
    fileSystem: FileSystem = diskFileSystem,
  ) {
    this.#targets = targets;
    this.#formats = formats;
    this.#fileSystem = fileSystem;
    const projectFilters: Filters = {
      included: include.length > 0 ? new Patterns(folder, include) : undefined,
      excluded: new Patterns(folder, exclude),
      ignoreFiles: [],
    };
    // These come first, since a folder is entered only once.
    for (const target of unfiltered) this.#listTarget(target, NO_FILTERS);
    for (const target of targets) this.#listTarget(target, projectFilters);
    for (const [link, file] of this.#links) {
      if (!this.files.has(file)) this.skipped.set(link, l10n.t('a link to a file that is ignored or excluded'));
    }
  }

  #listTarget(target: string, filters: Filters): void {
    try {
      if (this.#fileSystem.stat(target).isDirectory()) this.#enter(target, this.#withIgnoreFilesAbove(target, filters));
      else this.#listNamedFile(target, filters);
    } catch (error) {
      this.skipped.set(target, reasonOf(error));
    }
  }

  #listNamedFile(file: string, filters: Filters): void {
    if (basename(file).startsWith(WORD_LOCK)) return;
    if (!this.#isDocument(file)) this.#skipUnreadKind(file);
    else if (admitsFile(filters, file)) this.files.add(file);
  }

  #skipUnreadKind(file: string): void {
    this.skipped.set(file, unreadKindOf(file)?.reason ?? l10n.t('not a format that DupLens reads'));
  }

  /** Adds the ignore files between a target and the top of its repository, unless they ignore the target itself. */
  #withIgnoreFilesAbove(target: string, filters: Filters): Filters {
    if (!filters.ignoreFiles) return filters;
    const [top, ...foldersBelow] = foldersUpToRepository(target, this.#fileSystem).reverse();
    if (!isRepository(top, this.#fileSystem)) return filters;
    let ignoreFiles = this.#readIgnoreFile(top, PRIVATE_IGNORE_FILE);
    for (const folder of foldersBelow) {
      ignoreFiles = [...this.#readIgnoreFile(dirname(folder), IGNORE_FILE), ...ignoreFiles];
      if (isIgnored(ignoreFiles, folder, true)) return filters;
    }
    return { ...filters, ignoreFiles };
  }

  /** Adds a folder's own ignore file. Its entries tell whether there is one, which saves a system call. */
  #withIgnoreFileIn(folder: string, entries: readonly FolderEntry[], filters: Filters): Filters {
    if (!filters.ignoreFiles || !entries.some(({ name }) => name === IGNORE_FILE)) return filters;
    return { ...filters, ignoreFiles: [...this.#readIgnoreFile(folder, IGNORE_FILE), ...filters.ignoreFiles] };
  }

  /** A list of the one file, or an empty list if it is missing or unreadable. */
  #readIgnoreFile(folder: string, name: string): IgnoreFile[] {
    const path = join(folder, name);
    if (!this.#fileSystem.exists(path)) return [];
    try {
      return [new IgnoreFile(folder, readText(path, this.#fileSystem))];
    } catch (error) {
      this.skipped.set(path, reasonOf(error));
      return [];
    }
  }

  #enter(folder: string, inherited: Filters): void {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    const entries = this.#fileSystem.readFolder(folder);
    const filters = this.#withIgnoreFileIn(folder, entries, inherited);
    // `join` would normalise every path again.
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    for (const entry of entries) {
      const path = prefix + entry.name;
      try {
        const leadsToFolder = entry.isSymbolicLink() ? isFolder(path, this.#fileSystem) : entry.isDirectory();
        if (leadsToFolder) this.#visitFolder(path, entry, filters);
        else this.#visitFile(path, entry, filters);
      } catch (error) {
        this.skipped.set(path, reasonOf(error));
      }
    }
  }

  #visitFolder(path: string, entry: FolderEntry, filters: Filters): void {
    if (NEVER_ENTERED.has(entry.name) || !admitsFolder(filters, path)) return;
    if (entry.isSymbolicLink()) this.#checkFolderLink(path);
    else this.#enter(path, filters);
  }

  #visitFile(path: string, entry: FolderEntry, filters: Filters): void {
    const isDocument = this.#isDocument(path) && !entry.name.startsWith(WORD_LOCK);
    if (!isDocument && !isUnreadDocument(entry.name)) return;
    if (!admitsFile(filters, path)) return;
    if (!isDocument) this.#skipUnreadKind(path);
    else if (entry.isSymbolicLink()) this.#checkFileLink(path);
    else this.files.add(path);
  }

  /** A link is never followed: what it leads to is listed under its own name, or else the link counts as skipped. */
  #checkFileLink(link: string): void {
    const file = this.#fileSystem.realPath(link);
    if (!this.#isScanned(file)) this.#skipOutwardLink(link);
    else if (!this.#isDocument(file)) this.skipped.set(link, l10n.t('a link to a format that DupLens does not read'));
    else this.#links.set(link, file);
  }

  #checkFolderLink(link: string): void {
    const folder = this.#fileSystem.realPath(link);
    const isLoop = isWithin(folder, dirname(link));
    if (!isLoop && !this.#isScanned(folder)) this.#skipOutwardLink(link);
  }

  #skipOutwardLink(link: string): void {
    this.skipped.set(link, l10n.t('a link that leads out of the scanned folders'));
  }

  #isScanned(path: string): boolean {
    return this.#targets.some((target) => isWithin(target, path));
  }

  #isDocument(file: string): boolean {
    return formatOfPath(file, this.#formats) !== undefined;
  }
}
