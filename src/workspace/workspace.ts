import { isAbsolute, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { clip } from '../engine/matching/differences';
import { FindingsView } from '../engine/findings/findings-view';
import type { Boilerplate } from '../engine/index/boilerplate';
import { comparePaths } from '../engine/index/document';
import { DuplicateIndex } from '../engine/index/duplicate-index';
import type { Finding } from '../engine/findings/finding';
import type { Format } from '../engine/formats/format';
import { formatOfPath } from '../engine/formats/formats';
import type { Baseline } from './baseline/baseline';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Config } from '../config/config';
import { reasonOf } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import { Listing } from '../documents/listing';
import { isWithin, relativePath } from '../platform/paths';
import { extract } from '../documents/read-document';
import { MOST_MEGABYTES, readText } from '../documents/read-text';
import { quietingOf, readBoilerplate } from './quieting';
import { TimeSlices } from '../platform/time-slices';

/** Against a reference library, one borrowed sentence of this many words is worth reporting. */
const BORROWED_SENTENCE = 8;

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
}

export interface SyncOptions {
  /** Whether a file that was read before may have changed. */
  isStale?: (file: string) => boolean;
  onProgress?: (done: number, total: number) => void;
}

/**
 * Keeps an index in step with the files under some targets, and with the drafts over them. Files go by their real,
 * absolute paths, and a draft that is no file by any other name. In the index, paths are relative to `base`.
 */
export class Workspace {
  readonly index: DuplicateIndex;
  /** The index's findings and groups under this config, accepted or not. */
  readonly view: FindingsView;
  /** Missing while there is no baseline file. */
  baseline: Baseline | undefined;
  /** Which documents get findings. All of them are compared either way. */
  isReported: (path: string) => boolean = () => true;
  readonly #drafts = new Map<string, Draft>();
  readonly #unreadable = new Map<string, string>();
  /** The listed files that have been read, or tried. */
  readonly #read = new Set<string>();
  #listing: Listing;
  #unreadBoilerplate: Boilerplate | undefined;

  constructor(
    readonly base: string,
    readonly targets: readonly string[],
    readonly config: Config,
    /** Those of the targets that are a reference library: the others are matched against them, and only against them. */
    readonly library: readonly string[] = [],
    readonly fileSystem: FileSystem = diskFileSystem,
  ) {
    const quieting = quietingOf(config, base);
    const deepestFirst = targets.toSorted((a, b) => b.length - a.length);
    const isSource = (path: string): boolean =>
      library.includes(deepestFirst.find((target) => isWithin(target, this.fileOf(path))) ?? '');
    if (library.length > 0) this.isReported = (path) => !isSource(path);
    this.#unreadBoilerplate = quieting.boilerplate;
    this.index = new DuplicateIndex(
      { ...config, minPassage: config.minPassage || (library.length > 0 ? BORROWED_SENTENCE : 0) },
      quieting,
    );
    const hiddenKinds = Object.entries(config.severity).flatMap(([kind, severity]) => (severity === 'off' ? kind : []));
    this.view = new FindingsView(this.index, { hiddenKinds, isSource: library.length > 0 ? isSource : undefined });
    this.#listing = new Listing([], config);
  }

  get listing(): Listing {
    return this.#listing;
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

  /** A document's findings, less those that are accepted. */
  findings(path: string): Finding[] {
    const findings = this.isReported(path) ? this.view.findingsIn(path) : [];
    const { baseline } = this;
    return baseline ? findings.filter((finding) => !baseline.accepts(finding)) : findings;
  }

  /** The copies that are out of sync, in one document or in all. */
  outOfSync(path?: string): OutOfSyncCopy[] {
    if (!this.baseline || this.config.severity.outOfSync === 'off') return [];
    return this.baseline
      .outOfSync()
      .filter(({ paragraph: { document } }) =>
        path === undefined ? this.isReported(document.path) : document.path === path,
      );
  }

  /** Reads the baseline again, if there is one. */
  async loadBaseline(): Promise<void> {
    if (this.targets.length > 0 && this.fileSystem.exists(this.config.baselineFile)) await this.openBaseline();
    else this.baseline = undefined;
  }

  /** The baseline as it is on disk, or an empty one. */
  async openBaseline(): Promise<Baseline> {
    return (this.baseline = new (await import('./baseline/baseline')).Baseline(this));
  }

  /** Lists the files again, reads the new and the stale ones, and forgets those that are gone. */
  async sync({ isStale, onProgress }: SyncOptions = {}): Promise<void> {
    if (this.#unreadBoilerplate) await readBoilerplate(this.config, this.#unreadBoilerplate, this.fileSystem);
    this.#unreadBoilerplate = undefined;
    const apart = this.library.filter(
      (source) => !this.targets.some((target) => target !== source && isWithin(source, target)),
    );
    const { files } = (this.#listing = new Listing(this.targets, this.config, apart, this.fileSystem));
    const gone = [...this.#read].filter((file) => !files.has(file));
    const due = [...files].filter((file) => !this.#read.has(file) || isStale?.(file)).concat(gone);
    const slices = new TimeSlices();
    for (let done = 0; done < due.length; done++) {
      const extracting = this.#refresh(due[done]);
      if (extracting) await extracting;
      if (!slices.isSpent) continue;
      onProgress?.(done + 1, due.length);
      await slices.next();
    }
  }

  /** Puts an editor's text in place of a file's, or with `undefined` takes it away again. */
  setDraft(file: string, draft: Draft | undefined): void {
    if (this.formatOf(file)?.isExtracted) return;
    if (draft) this.#drafts.set(file, draft);
    else this.#drafts.delete(file);
    void this.#refresh(file);
  }

  /** Brings one document up to date with its draft or its file. Only extracted text has to be waited for. */
  #refresh(file: string): Promise<unknown> | undefined {
    const path = this.pathOf(file);
    const draft = this.#drafts.get(file);
    const isListed = this.#listing.files.has(file);
    const format = isListed || draft?.standalone ? this.formatOf(file) : undefined;
    const skip = (error: unknown): void => {
      this.index.delete(path);
      this.#unreadable.set(file, reasonOf(error));
    };
    this.#unreadable.delete(file);
    if (isListed) this.#read.add(file);
    else this.#read.delete(file);
    if (format?.isExtracted) {
      return extract(file, format).then(({ text, pages, picturePages }) => {
        this.index.set(path, text, format, pages);
        if (picturePages?.length)
          this.#unreadable.set(
            file,
            l10n.t(
              'these pages are pictures with no text, and only the others were checked: {0}',
              clip(picturePages.join(', '), 100),
            ),
          );
      }, skip);
    }
    try {
      if (!format) this.index.delete(path);
      else if (draft && draft.text.length > MOST_MEGABYTES * 2 ** 20)
        skip(l10n.t('larger than the limit of {0} MB', MOST_MEGABYTES));
      else this.index.set(path, draft?.text ?? readText(file, this.fileSystem), format);
    } catch (error) {
      skip(error);
    }
    return undefined;
  }

  /** Everything that should have been read and was not, in the order of the paths. */
  skipped(): Skipped[] {
    return [...this.#listing.skipped, ...this.#unreadable]
      .map(([file, reason]) => ({ path: this.pathOf(file), reason }))
      .sort((a, b) => comparePaths(a.path, b.path));
  }
}
