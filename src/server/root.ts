import { statSync } from 'node:fs';
import { basename, dirname, isAbsolute, resolve } from 'node:path';
import type { Location } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Place } from '../engine/index/document';
import { EXTRACTED_SCHEME, EXTRACTED_SUFFIX } from '../protocol/messages';
import { BASELINE_FILE, type Config, CONFIG_FILE } from '../config/config';
import { reasonOf } from '../platform/errors';
import { IGNORE_FILE } from '../documents/listing';
import { isWithin } from '../platform/paths';
import { ModelClient, type ModelOptions } from '../models/model-client';
import { type Draft, type SyncOptions, Workspace } from '../workspace/workspace';
import { fileOfUri, rangeOf } from './locations';
import type { Settings } from './settings';

/** A folder that the editor has open, or (with no URI) the open documents that are in no such folder. */
export class Root {
  /** The real path, which may differ from the one that the editor knows. */
  readonly folder: string | undefined;
  /** Missing until the first reading is complete, and while the config is wrong. */
  workspace: Workspace | undefined;
  model: ModelClient | undefined;
  error: string | undefined;
  settings: Settings | undefined;
  /** Whether the client can open the text of a Word or PDF file. */
  showsExtractedText = false;
  readonly #drafts = new Map<string, Draft>();

  constructor(readonly uri: string | undefined) {
    this.folder = uri && fileOfUri(uri);
  }

  holds(file: string): boolean {
    return this.folder !== undefined && isWithin(this.folder, file);
  }

  /** Reads everything anew. The old index answers until the new one is complete. */
  async load(config: Config, options: SyncOptions & Pick<ModelOptions, 'warn'>): Promise<void> {
    const workspace = new Workspace(this.folder ?? config.folder, this.folder ? [this.folder] : [], config);
    await workspace.sync(options);
    await this.loadBaseline(workspace);
    for (const [file, draft] of this.#drafts) workspace.setDraft(file, draft);
    this.unload();
    this.workspace = workspace;
    this.model = new ModelClient(workspace, {
      warn: options.warn,
      acceptsNearModel: true,
      hidesRewordings: !this.settings?.reworded,
    });
  }

  /** With a damaged baseline the checking goes on, and the error is shown. */
  async loadBaseline(workspace = this.workspace): Promise<void> {
    this.error = await workspace?.loadBaseline().then(() => undefined, reasonOf);
  }

  unload(): void {
    this.model?.dispose();
    this.workspace = this.model = undefined;
  }

  setDraft(file: string, draft: Draft | undefined): void {
    if (draft) this.#drafts.set(file, draft);
    else if (!this.#drafts.delete(file)) return;
    this.workspace?.setDraft(file, draft);
  }

  /** Whether a change on disk could alter the listing or a document. Most, in a code project, cannot. */
  isAffectedBy(file: string): boolean {
    const isSettingAbove =
      [CONFIG_FILE, BASELINE_FILE].includes(basename(file)) && isWithin(dirname(file), this.folder ?? '');
    if (isSettingAbove || this.usesFile(file)) return true;
    if (!this.holds(file)) return false;
    if (!this.workspace) return true;
    const { files, folders, skipped } = this.workspace.listing;
    if (files.has(file) || folders.has(file) || skipped.has(file)) return true;
    if (!folders.has(dirname(file))) return false;
    if (this.workspace.formatOf(file) || basename(file) === IGNORE_FILE) return true;
    try {
      return statSync(file).isDirectory();
    } catch {
      return false;
    }
  }

  /** Whether an option names this file. */
  usesFile(file: string): boolean {
    const config = this.workspace?.config;
    return (
      config !== undefined &&
      [config.userDictionary, config.vectors, ...config.boilerplate].some(
        (path) => path && isWithin(resolve(config.folder, path), file),
      )
    );
  }

  /** The URI by which the editor knows a document of the index. */
  uriOf(path: string): string {
    const file = this.workspace?.fileOf(path) ?? path;
    if (!isAbsolute(file)) return file;
    const uri = URI.file(this.uri ? resolve(URI.parse(this.uri).fsPath, path) : file);
    const isViewed = this.showsExtractedText && this.workspace?.formatOf(file)?.isExtracted;
    return (isViewed ? uri.with({ scheme: EXTRACTED_SCHEME, path: uri.path + EXTRACTED_SUFFIX }) : uri).toString();
  }

  locationOf(place: Place): Location {
    return { uri: this.uriOf(place.document.path), range: rangeOf(place) };
  }
}
