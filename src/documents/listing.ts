import { basename, dirname, join, sep } from 'node:path';
import * as l10n from '@vscode/l10n';
import { formatOfPath } from '../engine/formats/formats';
import type { Config } from '../config/config';
import { reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem, type FolderEntry } from '../platform/file-system';
import { foldersUpToRepository, isRepository, isWithin } from '../platform/paths';
import { Patterns } from './patterns';
import { readText } from './read-text';

export const IGNORE_FILE = '.gitignore';
/** Starts the name of the file that Word keeps beside an open document. */
const WORD_LOCK = '~$';
const NEVER_ENTERED = new Set(['.git', '.hg', '.svn', 'node_modules']);

/** Whether a name is that of a document which DupLens cannot read, and a person would take to have been checked. */
export function isUnreadDocument(name: string): boolean {
  return !name.startsWith(WORD_LOCK) && /\.(?:docm?|wps|odt|rtf|pages|pptx?|epub|caj|kdh)$/i.test(name);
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
  readonly #formats: Config['formats'];
  readonly #fileSystem: FileSystem;
  #included: Patterns | undefined;
  #excluded: Patterns;
  #obeysGit = false;

  /**
   * A target is listed even where Git ignores it, since it was asked for by name. Those that are also in `apart` are no
   * part of the project, so neither the config nor any `.gitignore` leaves out any of their files.
   */
  constructor(
    targets: readonly string[],
    config: Config,
    apart: readonly string[] = [],
    fileSystem: FileSystem = diskFileSystem,
  ) {
    this.#fileSystem = fileSystem;
    this.#targets = targets;
    this.#formats = config.formats;
    this.#excluded = new Patterns(config.folder);
    for (const target of apart) this.#list(target, () => new Patterns(target));
    this.#obeysGit = true;
    this.#included = config.include.length > 0 ? Patterns.of(config.folder, config.include) : undefined;
    this.#excluded = Patterns.of(config.folder, config.exclude);
    for (const target of targets) this.#list(target, () => this.#ignoredAbove(target));
    for (const [link, real] of this.#links)
      if (!this.files.has(real)) this.skipped.set(link, l10n.t('a link to a file that is ignored or excluded'));
  }

  #list(target: string, ignored: () => Patterns): void {
    this.#attempt(target, () => {
      if (this.#fileSystem.stat(target).isDirectory()) this.#enter(target, ignored());
      else if (basename(target).startsWith(WORD_LOCK)) return;
      else if (!this.#isDocument(target)) this.skipped.set(target, l10n.t('not a format that DupLens reads'));
      else if (this.#wants(target)) this.files.add(target);
    });
  }

  #ignoredAbove(folder: string): Patterns {
    const folders = foldersUpToRepository(folder, this.#fileSystem).reverse();
    const top = folders[0];
    if (!isRepository(top, this.#fileSystem)) return new Patterns(folder);
    let ignored = this.#readIgnoreFile(new Patterns(top), top, join('.git', 'info', 'exclude'));
    for (const above of folders.slice(0, -1)) ignored = this.#readIgnoreFile(ignored, above, IGNORE_FILE);
    return ignored.matches(folder, true) ? new Patterns(folder) : ignored;
  }

  #readIgnoreFile(ignored: Patterns, folder: string, name: string): Patterns {
    const path = join(folder, name);
    if (!this.#fileSystem.exists(path)) return ignored;
    return this.#attempt(path, () => ignored.withIgnoreFile(folder, readText(path, this.#fileSystem))) ?? ignored;
  }

  #enter(folder: string, inherited: Patterns): void {
    if (this.folders.has(folder)) return;
    this.folders.add(folder);
    const entries = this.#fileSystem.readFolder(folder);
    const ignored =
      this.#obeysGit && entries.some(({ name }) => name === IGNORE_FILE)
        ? this.#readIgnoreFile(inherited, folder, IGNORE_FILE)
        : inherited;
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    for (const entry of entries) {
      const path = prefix + entry.name;
      this.#attempt(path, () => {
        this.#visit(path, entry, ignored);
      });
    }
  }

  #visit(path: string, entry: FolderEntry, ignored: Patterns): void {
    const isLink = entry.isSymbolicLink();
    const isFolder = isLink
      ? this.#fileSystem.exists(path) && this.#fileSystem.stat(path).isDirectory()
      : entry.isDirectory();
    const wanted = isFolder
      ? !NEVER_ENTERED.has(entry.name) && !this.#excluded.matches(path, true)
      : this.#isDocument(path) && !entry.name.startsWith(WORD_LOCK) && this.#wants(path);
    if (!wanted && !isFolder && isUnreadDocument(entry.name) && this.#wants(path) && !ignored.matches(path))
      this.skipped.set(path, l10n.t('not a format that DupLens reads; save it as .docx or .pdf'));
    if (!wanted || ignored.matches(path, isFolder)) return;
    if (isLink) this.#follow(path, isFolder);
    else if (isFolder) this.#enter(path, ignored);
    else this.files.add(path);
  }

  /** What a link leads to is listed under its own name, if at all. A link out of the scan is never followed. */
  #follow(link: string, isFolder: boolean): void {
    const real = this.#fileSystem.realPath(link);
    if (isFolder && isWithin(real, dirname(link))) return;
    if (!this.#targets.some((target) => isWithin(target, real)))
      this.skipped.set(link, l10n.t('a link that leads out of the scanned folders'));
    else if (!isFolder && !this.#isDocument(real))
      this.skipped.set(link, l10n.t('a link to a format that DupLens does not read'));
    else if (!isFolder) this.#links.set(link, real);
  }

  #isDocument(file: string): boolean {
    return formatOfPath(file, this.#formats) !== undefined;
  }

  #wants(file: string): boolean {
    return !this.#excluded.matches(file) && (this.#included?.matches(file) ?? true);
  }

  #attempt<Result>(path: string, step: () => Result): Result | undefined {
    try {
      return step();
    } catch (error) {
      this.skipped.set(path, reasonOf(error));
      return undefined;
    }
  }
}
