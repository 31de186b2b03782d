import { isAbsolute, resolve } from 'node:path';
import type { Config } from '../config/config';
import { type EncodedFiles, withEncoding } from '../documents/encoded-files';
import type { Properties } from '../documents/extraction/content';
import { Listing } from '../documents/listing';
import type { LinkCache } from '../documents/parsed/workspace-cache';
import { type Format, isClosedToEditors } from '../engine/formats/format';
import { formatOfPath } from '../engine/formats/formats';
import { Boilerplate } from '../engine/index/boilerplate';
import { comparePaths } from '../engine/index/document';
import { DuplicateIndex, type IndexOptions } from '../engine/index/duplicate-index';
import type { MatchSettings } from '../engine/matching/settings';
import type { TreeLayout } from '../engine/tree/tree-layout';
import { diskFileSystem, type FileSystem, isFile } from '../platform/file-system';
import { relativePath } from '../platform/paths';
import { TimeSlices } from '../platform/time-slices';
import { type BoilerplateFile, readBoilerplate } from './boilerplate-files';
import { FirstReading } from './first-reading';
import { IndexFiller } from './index-filler';
import { isolatedFolderFinder } from './isolated-folders';
import { isInLibrary, libraryOutsideProject } from './library';
import { BETWEEN_PARTIES, borrowingSettings } from './match-rules';
import { type Party, partyFinder } from './parties';
import { readLayout } from './read-layout';
import { SetAside } from './set-aside';

export interface Skipped {
  path: string;
  reason: string;
}

/** An editor's text, which stands in for a file or is a document of its own. */
export interface Draft {
  text: string;
  /** For a draft whose name does not tell its format. */
  format: Format | undefined;
  /** Whether it counts although no listed file stands behind it. */
  standalone: boolean;
  /** The path of a document whose locale and version the draft is taken to have. */
  beside?: string;
}

export interface ReadOptions {
  onProgress?: (done: number, total: number) => void;
  /** Leaves the files that are not text for `finishExtraction`, so that nothing waits for them. */
  defersExtraction?: boolean;
}

export interface SyncOptions extends ReadOptions {
  /** Whether a file may have changed. It is asked of each one before that is read. */
  isStale?: (file: string) => boolean;
}

export interface CheckOptions {
  /** Whether the caller has named the config's `minLength`, which then holds for borrowed text too. */
  isMinLengthAsked?: boolean;
  /** If given, the targets are their submissions, and only matches between two of them count. */
  parties?: readonly Party[];
}

/**
 * Keeps an index in step with the files under some targets, and with the drafts over them.
 * A `file` is a real, absolute path, or any other name for a draft that has no file. A `path` is a document's name in
 * the index, which for a file is relative to `base`.
 */
export abstract class IndexedFolder {
  readonly fileSystem: EncodedFiles;
  /** What counts as a match here. */
  readonly settings: MatchSettings;
  readonly index: DuplicateIndex;
  /** Empty unless submissions are checked against each other. */
  readonly parties: readonly Party[];
  readonly partyOf: (path: string) => Party | undefined;
  /** Empty until the first sync. */
  boilerplateFiles: readonly BoilerplateFile[] = [];
  /** The drafts that have never been saved, and have a name among the targets. */
  readonly newFiles = new Set<string>();
  readonly #drafts = new Map<string, Draft>();
  readonly #filler = new IndexFiller(this);
  /** The listed files that have been read, or tried. */
  #triedFiles: ReadonlySet<string> = new Set();
  protected readonly setAside = new SetAside();
  #listing: Listing;
  #wasListed = false;
  #areLocalesJoined = false;
  /** The files whose text the layout was guessed from. */
  readonly #layoutSources = new Set<string>();
  readonly #indexOptions: IndexOptions;
  #linkCache: LinkCache | undefined;

  constructor(
    readonly base: string,
    readonly targets: readonly string[],
    readonly config: Config,
    /** Those of the targets that are a reference library. The others are matched against these alone. */
    readonly library: readonly string[] = [],
    fileSystem: FileSystem = diskFileSystem,
    { isMinLengthAsked = false, parties = [] }: CheckOptions = {},
  ) {
    this.fileSystem = withEncoding(fileSystem, config.encoding);
    const hasLibrary = library.length > 0;
    const isAcross = parties.length > 0;
    this.parties = parties;
    this.partyOf = partyFinder(parties, base);
    this.settings = hasLibrary || isAcross ? borrowingSettings(config, isMinLengthAsked) : config;
    const boilerplate = config.boilerplate.length > 0 ? new Boilerplate(config) : undefined;
    const isolatedFolderOf = isolatedFolderFinder(config, base);
    const partitionOf = (ownPath: string): string | undefined => {
      const draft = this.#drafts.size > 0 ? this.#drafts.get(this.fileOf(ownPath)) : undefined;
      const path = draft?.beside ?? ownPath;
      const locale = this.#areLocalesJoined ? undefined : this.tree.partitionOf(path);
      const parts = [isolatedFolderOf(path), locale].filter((part) => part !== undefined);
      return parts.length > 0 ? parts.join('\n') : undefined;
    };
    const betweenParties = { ...BETWEEN_PARTIES, partyOf: (path: string) => this.partyOf(path)?.name };
    // As one party, a library is not compared with itself.
    const againstLibrary = { partyOf: (path: string) => (this.isLibraryFile(path) ? 'library' : undefined) };
    this.#indexOptions = {
      boilerplate,
      partitionOf,
      ...(hasLibrary && againstLibrary),
      ...(isAcross && betweenParties),
    };
    this.index = new DuplicateIndex(this.settings, this.#indexOptions);

    this.#listing = new Listing([], config, [], fileSystem);
  }

  get listing(): Listing {
    return this.#listing;
  }

  get tree(): TreeLayout {
    return this.setAside.tree;
  }

  /** How many files that are not text have yet to be read. */
  get countToExtract(): number {
    return this.#filler.extractions.size;
  }

  /** A file's name in the index. */
  pathOf(file: string): string {
    return isAbsolute(file) ? relativePath(this.base, file) : file;
  }

  /** The inverse of `pathOf`. */
  fileOf(path: string): string {
    return this.#drafts.has(path) ? path : resolve(this.base, path);
  }

  formatOf(file: string): Format | undefined {
    return formatOfPath(file, this.config.formats) ?? this.#drafts.get(file)?.format;
  }

  propertiesOf(path: string): Properties | undefined {
    return this.#filler.properties.get(this.fileOf(path));
  }

  /** Everything that should have been read and was not, in the order of the paths. */
  skipped(): Skipped[] {
    return [...this.#listing.skipped, ...this.#filler.problems]
      .map(([file, reason]) => ({ path: this.pathOf(file), reason }))
      .sort((a, b) => comparePaths(a.path, b.path));
  }

  /** Lists the files again, reads the new and the stale ones, and forgets those that are gone. */
  async sync({ isStale, ...options }: SyncOptions = {}): Promise<void> {
    const { targets, config, library, fileSystem } = this;
    const isFirst = !this.#wasListed;
    const { boilerplate } = this.#indexOptions;
    if (isFirst && boilerplate) this.boilerplateFiles = await readBoilerplate(config, boilerplate, fileSystem);

    const rules = { ...config, expectsEveryFile: this.parties.length > 0 };
    this.#listing = new Listing(targets, rules, libraryOutsideProject(targets, library), fileSystem);
    this.#wasListed = true;
    const { files } = this.#listing;
    const newOrStale = [...files].filter((file) => isStale?.(file) === true || !this.#triedFiles.has(file));
    const gone = [...this.#triedFiles].filter((file) => !files.has(file));
    this.#triedFiles = files;
    for (const file of newOrStale) this.newFiles.delete(file);
    const moved = this.#followLayout();
    if (isFirst) this.#startFirstReading(newOrStale);
    await this.#refresh([...newOrStale, ...gone], moved, options);
  }

  /** Whether a path is a listed file and is still a file, so that a change to it leaves the listing as it is. */
  staysListed(file: string): boolean {
    return this.#listing.files.has(file) && isFile(file, this.fileSystem);
  }

  /** Reads some files of which `staysListed` holds, and looks at no other unless the layout may have changed. */
  async reread(files: readonly string[], options: ReadOptions = {}): Promise<void> {
    const mayChangeLayout = files.some((file) => this.#layoutSources.has(file));
    await this.#refresh(files, mayChangeLayout ? this.#followLayout() : [], options);
  }

  /** Reads the files that `defersExtraction` has left. `onProgress` is called after each. */
  async finishExtraction(onProgress?: ReadOptions['onProgress']): Promise<void> {
    const { extractions } = this.#filler;
    let done = 0;
    await extractions.drain(() => {
      done++;
      onProgress?.(done, done + extractions.size);
    });
    if (done > 0) this.reconsider();
    this.#filler.endFirstReadingIfDone();
  }

  /** Gives up the files that have not been extracted yet. */
  cancelExtraction(): void {
    this.#filler.extractions.cancelAll();
  }

  /** Caches the links for the next run, if all are known and they are new. Returns false if a later call may. */
  saveLinks(): boolean {
    if (!this.#linkCache) return true;
    const links = this.countToExtract === 0 ? this.index.linksToStore() : undefined;
    if (links) this.#linkCache.write(links);
    return links !== undefined;
  }

  /** Puts an editor's text in place of a file's, or with `undefined` takes it away again. */
  setDraft(file: string, draft: Draft | undefined): void {
    const format = formatOfPath(file, this.config.formats) ?? draft?.format;
    if (isClosedToEditors(format)) return;
    const movedByName = this.#followNewFile(file, draft);
    // An editor may have a notebook as cells or as JSON, and only one of them is what the file is read as.
    if (draft && draft.format?.hasCells === format?.hasCells) this.#drafts.set(file, draft);
    else this.#drafts.delete(file);
    const moved = this.setAside.setOpen(this.pathOf(file), draft !== undefined);
    this.#refreshText(file, this.#formatToIndex(file));
    this.refreshMoved([...movedByName.map((each) => this.pathOf(each)), ...moved]);
  }

  get areLocalesJoined(): boolean {
    return this.#areLocalesJoined;
  }

  /** From now on, texts are compared whatever their locales. */
  joinLocales(): void {
    this.#areLocalesJoined = true;
    for (const { path, text, format, pages } of this.index.documents()) this.index.set(path, text, format, pages);
  }

  protected isLibraryFile(path: string): boolean {
    return this.library.length > 0 && isInLibrary(this.fileOf(path), this.targets, this.library);
  }

  /** Called when documents have come or gone for another reason than an edit. */
  protected abstract reconsider(): void;

  /**
   * A new file has its place in the layout before it is saved. One that is deleted while it is open is not new, or it
   * would be a copy of what it was renamed to. Returns the files that move.
   */
  #followNewFile(file: string, draft: Draft | undefined): string[] {
    if (draft && !this.#drafts.has(file) && this.#listing.awaits(file)) this.newFiles.add(file);
    else if (!draft && this.newFiles.has(file)) this.newFiles.delete(file);
    else return [];
    return this.#followLayout();
  }

  /** Guesses the layout anew, and returns the files that this moves. */
  #followLayout(): string[] {
    this.#layoutSources.clear();
    const tree = readLayout(this, (file) => this.#layoutSources.add(file));
    return this.setAside.setTree(tree).map((path) => this.fileOf(path));
  }

  #startFirstReading(files: readonly string[]): void {
    const due = files.filter((file) => this.#formatToIndex(file));
    this.#filler.firstReading = FirstReading.start(this, this.#indexOptions, due);
    this.#linkCache = this.#filler.firstReading?.linkCache;
    const links = this.#linkCache?.read();
    if (links) this.index.recallLinks(links);
  }

  /** Brings the index up to date with some files. Those that are not text are extracted beside the others. */
  async #refresh(changed: readonly string[], moved: readonly string[], options: ReadOptions): Promise<void> {
    const { extractions } = this.#filler;
    const others: string[] = [];
    for (const file of new Set([...changed, ...moved])) {
      const format = this.#formatToIndex(file);
      if (format && isClosedToEditors(format)) extractions.add(file, format);
      else others.push(file);
    }

    const total = others.length + extractions.size;
    let othersLeft = others.length;
    const showProgress = (): void => options.onProgress?.(total - othersLeft - extractions.size, total);
    const refreshOthers = async (): Promise<void> => {
      const slices = new TimeSlices();
      for (const file of others) {
        this.#refreshText(file, this.#formatToIndex(file));
        othersLeft--;
        if (!slices.isSpent) continue;
        showProgress();
        await slices.next();
      }
    };
    await Promise.all([options.defersExtraction ? undefined : extractions.drain(showProgress), refreshOthers()]);
    this.#filler.endFirstReadingIfDone();
    if (moved.length > 0) this.reconsider();
  }

  /** Nothing for a file that has no place in the index. */
  #formatToIndex(file: string): Format | undefined {
    if (this.parties.length > 0 && this.boilerplateFiles.some((each) => each.file === file)) return undefined;
    const isKnown = this.#listing.files.has(file) || this.newFiles.has(file);
    const isListed = isKnown && this.setAside.isRead(this.pathOf(file));
    return isListed || this.#drafts.get(file)?.standalone ? this.formatOf(file) : undefined;
  }

  /** Follows a change in what is set aside. */
  protected refreshMoved(paths: readonly string[]): void {
    for (const file of paths.map((path) => this.fileOf(path))) {
      const format = this.#formatToIndex(file);
      if (!isClosedToEditors(format)) this.#refreshText(file, format);
    }
    if (paths.length > 0) this.reconsider();
  }

  /** Indexes a file's draft, or else the file. Without a format, it takes the file out of the index. */
  #refreshText(file: string, format: Format | undefined): void {
    if (format) this.#filler.addText(file, format, this.#drafts.get(file)?.text);
    else this.#filler.remove(file);
  }
}
