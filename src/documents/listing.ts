import { basename, dirname, sep } from 'node:path';
import * as l10n from '@vscode/l10n';
import { formatOfPath } from '../engine/formats/formats';
import { reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem, type FolderEntry, isFolder } from '../platform/file-system';
import { isWithin } from '../platform/paths';
import { type FilterSources, GitFilter } from './git-filter';
import { Patterns } from './patterns';
import { isSystemEntry, unreadKindOf, WORD_LOCK } from './unread-kinds';

const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules', '.ipynb_checkpoints']);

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
  /** Set in a workspace that is not trusted, where Git is not run. */
  isUntrusted?: boolean;
  /** Set if every file is meant to be checked, so that an archive or a picture too counts as skipped. */
  expectsEveryFile?: boolean;
}

/** What leaves files out in one folder. */
interface Filters {
  included?: Patterns;
  excluded?: Patterns;
  /** Missing where Git has no say. */
  git?: GitFilter;
}

const NO_FILTERS: Filters = {};

function configAdmits({ included, excluded }: Filters, file: string): boolean {
  return !excluded?.matches(file) && (included?.matches(file) ?? true);
}

function admitsFile(filters: Filters, file: string): boolean {
  return configAdmits(filters, file) && (filters.git?.admitsFile(file) ?? true);
}

function admitsFolder({ excluded, git }: Filters, folder: string): boolean {
  return !excluded?.matches(folder, true) && (git?.admitsFolder(folder) ?? true);
}

/**
 * The documents under some files and folders: those that Git lists, less what the config leaves out.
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
  readonly #filtersByFolder = new Map<string, Filters>();
  readonly #targets: readonly string[];
  readonly #formats: Record<string, string>;
  readonly #isExpected: (name: string) => boolean;
  readonly #fileSystem: FileSystem;

  /**
   * A target is listed even where Git ignores it, since it was asked for by name. Those that are also in `unfiltered`
   * are no part of the project, so neither the config nor Git leaves out any of their files.
   */
  constructor(
    targets: readonly string[],
    { folder, include, exclude, formats, isUntrusted, expectsEveryFile }: ListingOptions,
    unfiltered: readonly string[] = [],
    fileSystem: FileSystem = diskFileSystem,
  ) {
    this.#targets = targets;
    this.#formats = formats;
    this.#isExpected = expectsEveryFile ? (name) => !isSystemEntry(name) : isUnreadDocument;
    this.#fileSystem = fileSystem;
    const projectFilters: Filters = {
      included: include.length > 0 ? new Patterns(folder, include) : undefined,
      excluded: new Patterns(folder, exclude),
    };
    const gitSources: FilterSources = {
      fileSystem,
      mayRunGit: !isUntrusted,
      onUnreadable: (path, error) => this.skipped.set(path, reasonOf(error)),
    };
    // These come first, since a folder is entered only once.
    for (const target of unfiltered) this.#listTarget(target, NO_FILTERS);
    for (const target of targets) this.#listTarget(target, projectFilters, gitSources);
    for (const [link, file] of this.#links) {
      if (!this.files.has(file)) this.skipped.set(link, l10n.t('a link to a file that is ignored or excluded'));
    }
  }

  /** Whether a file that does not exist would be listed once it was saved. */
  awaits(file: string): boolean {
    if (!this.#isDocument(file) || !this.#isScanned(file) || this.#fileSystem.exists(file)) return false;
    const filters = this.#filtersIn(dirname(file));
    return filters !== undefined && configAdmits(filters, file) && (filters.git?.wouldAdmitFile(file) ?? true);
  }

  /** Nothing for a folder that is left out, or would be if it existed. */
  #filtersIn(folder: string): Filters | undefined {
    const own = this.#filtersByFolder.get(folder);
    if (own || !this.#isScanned(folder) || dirname(folder) === folder) return own;
    const inherited = this.#filtersIn(dirname(folder));
    const isEntered = inherited && !NEVER_ENTERED.has(basename(folder)) && admitsFolder(inherited, folder);
    return isEntered ? inherited : undefined;
  }

  /** Without `gitSources`, Git has no say. */
  #listTarget(target: string, filters: Filters, gitSources?: FilterSources): void {
    if (this.folders.has(target)) return;
    try {
      if (!this.#fileSystem.stat(target).isDirectory()) this.#listNamedFile(target, filters);
      else this.#enter(target, { ...filters, git: gitSources && GitFilter.above(target, gitSources) });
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

  #enter(folder: string, inherited: Filters): void {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    const entries = this.#fileSystem.readFolder(folder);
    const filters = { ...inherited, git: inherited.git?.within(folder, entries) };
    this.#filtersByFolder.set(folder, filters);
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
    if (!entry.isSymbolicLink()) this.#enter(path, filters);
    else if (filters.git?.admitsFile(path) ?? true) this.#checkFolderLink(path);
  }

  #visitFile(path: string, entry: FolderEntry, filters: Filters): void {
    const isDocument = this.#isDocument(path) && !entry.name.startsWith(WORD_LOCK);
    if (!isDocument && !this.#isExpected(entry.name)) return;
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
