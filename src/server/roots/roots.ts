import { isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { ModelClient } from '../../models/model-client';
import type { Status } from '../../protocol/messages';
import type { Workspace } from '../../workspace/workspace';
import type { Environment } from '../environment';
import { fileOfUri } from '../locations';
import { Root } from './root';

/** A branch switch arrives as a burst of events, which should cost one listing. */
const SETTLE_MS = 50;
/** While files are being extracted, the findings are brought up to date no more often than this. */
const EXTRACTION_REFRESH_MS = 2000;

export interface RootsListener {
  onProgress(progress: Status['progress']): void;
  /** Findings may have changed. */
  onChange(): void;
}

/** A root that has been read. */
export interface ReadyRoot {
  root: Root;
  workspace: Workspace;
  model: ModelClient;
}

function innermostFirst(a: Root, b: Root): number {
  return (b.folder?.length ?? 0) - (a.folder?.length ?? 0);
}

/** The editor's roots, kept in step with their settings, config and files. One update runs at a time. */
export class Roots {
  readonly #environment: Environment;
  readonly #listener: RootsListener;
  readonly #withoutFolder: Root;
  #withFolder: Root[] = [];
  #changedFiles = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #lastUpdate: Promise<void> = Promise.resolve();
  /** It follows the last update, and the next update does not wait for it. */
  #lastExtraction: Promise<void> = Promise.resolve();

  constructor(environment: Environment, listener: RootsListener) {
    this.#environment = environment;
    this.#listener = listener;
    this.#withoutFolder = this.#newRoot();
  }

  all(): Root[] {
    return [...this.#withFolder, this.#withoutFolder];
  }

  /** The name under which the roots know a document. */
  fileOf(uri: string): string {
    return fileOfUri(this.#environment.notebooks.wholeOf(uri), this.#environment.fileSystem);
  }

  /** The innermost root that holds a file. A document that was never saved is checked against the first root. */
  ownerOf(file: string): Root {
    if (!isAbsolute(file)) return this.all()[0];
    const holders = this.#withFolder.filter((root) => root.holds(file));
    return holders.sort(innermostFirst).at(0) ?? this.#withoutFolder;
  }

  /** The root of a document, or with no document the first root, once it has been read. */
  async ready(uri = ''): Promise<ReadyRoot> {
    await this.#lastExtraction;
    const root = this.ownerOf(this.fileOf(uri));
    const { workspace, model } = root;
    if (workspace && model) return { root, workspace, model };
    throw new ResponseError(LSPErrorCodes.RequestFailed, root.error ?? l10n.t('The folder has not been read.'));
  }

  /** A folder that is not on disk is passed over. The others are read at the next update. */
  addFolder(uri: string): void {
    if (uri.startsWith('file:')) this.#withFolder.push(this.#newRoot(uri));
  }

  removeFolder(uri: string): void {
    for (const root of this.#withFolder) {
      if (root.uri === uri) root.unload();
    }
    this.#withFolder = this.#withFolder.filter((root) => root.uri !== uri);
  }

  filesChanged(uris: readonly string[]): void {
    for (const uri of uris) {
      const file = this.fileOf(uri);
      if (this.#withFolder.some((root) => root.isAffectedBy(file))) this.#changedFiles.add(file);
    }
    if (this.#changedFiles.size > 0) this.#timer ??= setTimeout(() => void this.update(), SETTLE_MS);
  }

  /** Applies what has changed in the settings and on disk. `fromScratch` reads every file again. */
  update({ fromScratch = false } = {}): Promise<void> {
    this.#lastUpdate = this.#lastUpdate.then(() => this.#updateAll(fromScratch));
    const extractAll = (): Promise<void> => this.#extractAll();
    this.#lastExtraction = Promise.all([this.#lastUpdate, this.#lastExtraction]).then(extractAll);
    return this.#lastExtraction;
  }

  #newRoot(uri?: string): Root {
    return new Root(this.#environment, this.#listener.onChange.bind(this.#listener), uri);
  }

  async #updateAll(fromScratch: boolean): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const changed = this.#changedFiles;
    this.#changedFiles = new Set();
    const onProgress = (done: number, total: number): void => {
      this.#listener.onProgress({ done, total });
    };
    for (const root of this.all()) await root.update({ changed, fromScratch, onProgress });
    const left = this.#countToExtract();
    this.#listener.onProgress(left > 0 ? { done: 0, total: left } : undefined);
    this.#listener.onChange();
  }

  #countToExtract(): number {
    return this.all().reduce((count, { workspace }) => count + (workspace?.countToExtract ?? 0), 0);
  }

  /** The text files have their diagnostics by now. These gain the matches in other files as those are read. */
  async #extractAll(): Promise<void> {
    if (this.#countToExtract() === 0) return;
    let lastShown = performance.now();
    const onProgress = (done: number, total: number): void => {
      this.#listener.onProgress({ done, total });
      if (performance.now() - lastShown < EXTRACTION_REFRESH_MS) return;
      this.#listener.onChange();
      lastShown = performance.now();
    };
    for (const { workspace } of this.all()) await workspace?.finishExtraction(onProgress);
    this.#listener.onProgress(undefined);
    this.#listener.onChange();
  }
}
