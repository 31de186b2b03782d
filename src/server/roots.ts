import { existsSync } from 'node:fs';
import { dirname, isAbsolute, parse } from 'node:path';
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { StartOptions, Status } from '../protocol/messages';
import { type Config, loadConfig } from '../config/config';
import { reasonOf } from '../platform/errors';
import type { ModelClient } from '../models/model-client';
import type { Workspace } from '../workspace/workspace';
import { fileOfUri } from './locations';
import { Root } from './root';
import type { Settings } from './settings';

/** A branch switch arrives as a burst of events, which should cost one listing. */
const SETTLE_MS = 50;

export interface RootsHost {
  settingsFor(rootUri: string | undefined): Promise<Settings>;
  onProgress(progress: Status['progress']): void;
  /** Findings may have changed. */
  onChange(): void;
  options: StartOptions;
  warn: (message: string) => void;
}

/** The editor's roots, kept in step with their settings, config and files. One update runs at a time. */
export class Roots {
  readonly #host: RootsHost;
  readonly #loose = new Root(undefined);
  #folders: Root[] = [];
  #changedFiles = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(host: RootsHost) {
    this.#host = host;
  }

  all(): Root[] {
    return [...this.#folders, this.#loose];
  }

  /** The innermost root that holds a file. A document that was never saved is checked against the first root. */
  ownerOf(file: string): Root {
    if (!isAbsolute(file)) return this.all()[0];
    const holders = this.#folders.filter((root) => root.holds(file));
    return holders.sort((a, b) => (b.folder?.length ?? 0) - (a.folder?.length ?? 0)).at(0) ?? this.#loose;
  }

  /** The root of a file, once it has been read. */
  async ready(file: string): Promise<{ root: Root; workspace: Workspace; model: ModelClient }> {
    await this.#queue;
    const root = this.ownerOf(file);
    if (!root.workspace || !root.model)
      throw new ResponseError(LSPErrorCodes.RequestFailed, root.error ?? 'The folder has not been read.');
    return { root, workspace: root.workspace, model: root.model };
  }

  changeFolders(added: readonly string[], removed: readonly string[] = []): void {
    const kept = this.#folders.filter(({ uri }) => !removed.includes(uri ?? ''));
    for (const root of this.#folders) if (!kept.includes(root)) root.unload();
    this.#folders = [...kept, ...added.filter((uri) => uri.startsWith('file:')).map((uri) => new Root(uri))];
  }

  filesChanged(uris: readonly string[]): void {
    for (const file of uris.map(fileOfUri))
      if (this.#folders.some((root) => root.isAffectedBy(file))) this.#changedFiles.add(file);
    if (this.#changedFiles.size > 0) this.#timer ??= setTimeout(() => void this.update(), SETTLE_MS);
  }

  /** Applies what has changed in the settings and on disk. `fromScratch` reads every file again. */
  update(fromScratch = false): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const changed = this.#changedFiles;
      this.#changedFiles = new Set();
      for (const root of this.all()) await this.#update(root, changed, fromScratch);
      this.#host.onProgress(undefined);
      this.#host.onChange();
    });
    return this.#queue;
  }

  async #configFor({ folder }: Root, { options }: Settings): Promise<Config> {
    const { untrusted } = this.#host.options;
    if (folder !== undefined)
      return loadConfig(folder, { settings: options, confinedTo: untrusted ? folder : undefined });
    // With no folder, a relative path means nothing, and an absolute one may come from the untrusted workspace.
    const config = await loadConfig(parse(process.cwd()).root, { settings: options });
    const isUsable = (path: string): boolean => !untrusted && isAbsolute(path);
    for (const key of ['userDictionary', 'classifier', 'vectors'] as const)
      if (!isUsable(config[key])) config[key] = '';
    return { ...config, boilerplate: config.boilerplate.filter(isUsable) };
  }

  async #update(root: Root, changed: ReadonlySet<string>, fromScratch: boolean): Promise<void> {
    const onProgress = (done: number, total: number): void => {
      this.#host.onProgress({ done, total });
    };
    const isStale = (path: string): boolean => changed.has(path) || (dirname(path) !== path && isStale(dirname(path)));
    root.showsExtractedText = this.#host.options.hasCommands === true;
    try {
      const before = JSON.stringify([root.workspace?.config, root.settings?.reworded]);
      const settings = (root.settings = await this.#host.settingsFor(root.uri));
      const config = await this.#configFor(root, settings);
      const { trainedVectors } = this.#host.options;
      if (!config.vectors && trainedVectors && existsSync(trainedVectors))
        Object.assign(config, { vectors: trainedVectors, trainedVectors });
      const isReconfigured =
        JSON.stringify([config, settings.reworded]) !== before || [...changed].some((file) => root.usesFile(file));
      if (fromScratch || isReconfigured) await root.load(config, { onProgress, warn: this.#host.warn });
      else if ([...changed].some((file) => root.holds(file))) await root.workspace?.sync({ isStale, onProgress });
      if (changed.has(config.baselineFile)) await root.loadBaseline();
    } catch (error) {
      root.unload();
      root.error = reasonOf(error);
    }
  }
}
