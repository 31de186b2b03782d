import { basename, dirname, isAbsolute, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Location } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { BASELINE_FILE, type Config, CONFIG_FILE } from '../../config/config';
import { folderGovernedBy } from '../../documents/git-filter';
import { isUnreadDocument } from '../../documents/listing';
import { isClosedToEditors } from '../../engine/formats/format';
import type { Paragraph, Place } from '../../engine/index/document';
import { ModelClient } from '../../models/model-client';
import { hasSentenceModel } from '../../models/sentence/model-files';
import { reasonOf } from '../../platform/errors';
import { isFolder } from '../../platform/file-system';
import { isWithin } from '../../platform/paths';
import type { PlainLocation } from '../../protocol/locations';
import type { Draft, ReadOptions } from '../../workspace/indexed-folder';
import { Workspace } from '../../workspace/workspace';
import { locationIn } from '../cell-locations';
import type { Environment } from '../environment';
import { extractedTextUri, fileOfUri } from '../locations';
import { warningLog } from '../messages';
import { EditFollower } from './edit-follower';
import { saveLinksOnce } from './link-saver';
import { MisreadFiles } from './misread-files';
import { OverriddenSettings } from './overridden-settings';
import { configFor } from './root-config';
import { type Settings, settingsFor } from './settings';

export interface UpdateOptions extends Pick<ReadOptions, 'onProgress'> {
  /** The files and folders that have changed on disk. */
  changed: ReadonlySet<string>;
  /** Reads every file again, changed or not. */
  fromScratch: boolean;
}

/** Whether a path, or a folder above it, is one of these. */
function isCoveredBy(paths: ReadonlySet<string>, path: string): boolean {
  if (paths.has(path)) return true;
  const parent = dirname(path);
  return parent !== path && isCoveredBy(paths, parent);
}

/** A folder that the editor has open, or (with no URI) the open documents that are in no such folder. */
export class Root {
  readonly uri: string | undefined;
  /** The real path, which may differ from the one that the editor knows. */
  readonly folder: string | undefined;
  /** Missing until the first reading is complete, and while the config is wrong. */
  workspace: Workspace | undefined;
  model: ModelClient | undefined;
  error: string | undefined;
  settings: Settings | undefined;
  /** The config, while it asks for a sentence model that is not there. Until it is, the root does without. */
  configLackingModel: Config | undefined;
  readonly misreadFiles: MisreadFiles;
  readonly #environment: Environment;
  readonly #onChange: () => void;
  readonly #overriddenSettings: OverriddenSettings;
  readonly #drafts = new Map<string, Draft>();
  /** By file: its text when the editor opened it. */
  readonly #openedTexts = new Map<string, string>();
  /** By path, for the present workspace. A keystroke needs one for each match of each finding. */
  readonly #uris = new Map<string, string>();
  #follower: EditFollower | undefined;
  #stopSavingLinks: (() => void) | undefined;

  /** `onChange` is called when work in the background may have changed the findings. */
  constructor(environment: Environment, onChange: () => void, uri?: string) {
    this.#environment = environment;
    this.#onChange = onChange;
    this.misreadFiles = new MisreadFiles(environment);
    this.#overriddenSettings = new OverriddenSettings(environment.connection);
    this.uri = uri;
    this.folder = uri && fileOfUri(uri, environment.fileSystem);
  }

  /** Why some or all of the history was not checked. */
  get historyNote(): string | undefined {
    return this.#follower?.note;
  }

  holds(file: string): boolean {
    return this.folder !== undefined && isWithin(this.folder, file);
  }

  /** Applies what has changed in the settings and on disk. A failure leaves the root unloaded, with its `error`. */
  async update(options: UpdateOptions): Promise<void> {
    try {
      await this.#update(options);
    } catch (error) {
      this.unload();
      this.error = this.#describe(error);
    }
  }

  unload(): void {
    this.workspace?.cancelExtraction();
    this.#stopSavingLinks?.();
    this.model?.dispose();
    this.model = undefined;
    this.#follower?.dispose();
    this.#follower = undefined;
    this.workspace = undefined;
  }

  /** Puts an editor's text in place of a file's, or with `undefined` takes it away again. */
  setDraft(file: string, editorDraft: Draft | undefined): void {
    this.misreadFiles.check(file, editorDraft?.text);
    const draft = this.misreadFiles.encodingOf(file) ? undefined : editorDraft;
    if (!draft && !this.#drafts.has(file)) return;
    if (draft) this.#drafts.set(file, draft);
    else this.#drafts.delete(file);
    const { workspace } = this;
    if (!workspace) return;
    if (draft) this.#applyDraft(workspace, file, draft);
    else this.#withdrawDraft(workspace, file);
  }

  /** Whether a change on disk could alter the listing or a document. Most, in a code project, cannot. */
  isAffectedBy(file: string): boolean {
    if (this.#couldConfigure(file) || this.#isNamedByOption(file) || this.#governsListing(file)) return true;
    if (!this.holds(file)) return false;
    if (!this.workspace) return true;
    const { files, folders, skipped } = this.workspace.listing;
    if (files.has(file) || folders.has(file) || skipped.has(file)) return true;
    if (!folders.has(dirname(file))) return false;
    if (this.workspace.formatOf(file) || isUnreadDocument(basename(file))) return true;
    return isFolder(file, this.#environment.fileSystem);
  }

  /** The URI by which the editor knows a document of the index. */
  uriOf(path: string): string {
    const uri = this.#uris.get(path) ?? this.#makeUri(path);
    this.#uris.set(path, uri);
    return uri;
  }

  #makeUri(path: string): string {
    const file = this.workspace?.fileOf(path) ?? path;
    if (!isAbsolute(file)) return file;
    const fileInEditor = this.uri ? resolve(URI.parse(this.uri).fsPath, path) : file;
    const uri = URI.file(fileInEditor);
    // Only the extension can open the text of a Word or PDF file.
    const opensAsText = this.#environment.options.hasCommands && isClosedToEditors(this.workspace?.formatOf(file));
    return opensAsText ? extractedTextUri(uri) : uri.toString();
  }

  locationOf(place: Place): Location {
    return locationIn(this.uriOf(place.document.path), place, this.#environment);
  }

  /** A location in a block. If that is a paragraph, a later command can tell from it whether it is still there. */
  checkableLocationOf(block: Place | Paragraph, place: Place = block): PlainLocation {
    const distinctText = 'distinctText' in block ? block.distinctText.key : undefined;
    return { ...this.locationOf(place), distinctText };
  }

  /** An editor may open a file with unsaved changes from an earlier visit, so the saved text is the one to keep. */
  #applyDraft(workspace: Workspace, file: string, draft: Draft): void {
    const path = workspace.pathOf(file);
    const saved = workspace.index.document(path);
    workspace.setDraft(file, draft);
    const opened = saved ?? workspace.index.document(path);
    if (!opened || this.#openedTexts.has(file)) return;
    this.#openedTexts.set(file, opened.text);
    this.#follower?.openedTextsChanged();
  }

  /** The opened text outlasts the closing of a file that was edited, so that the edit still counts. */
  #withdrawDraft(workspace: Workspace, file: string): void {
    workspace.setDraft(file, undefined);
    const opened = this.#openedTexts.get(file);
    const saved = workspace.index.document(workspace.pathOf(file));
    if (opened === undefined || (saved && saved.text !== opened)) return;
    this.#openedTexts.delete(file);
    this.#follower?.openedTextsChanged();
  }

  async #update({ changed, fromScratch, onProgress }: UpdateOptions): Promise<void> {
    const earlierSettings = this.settings;
    const settings = await settingsFor(this.#environment, this.uri);
    this.settings = settings;
    const wanted = await configFor(this.#environment, this.folder, settings);
    if (this.folder) this.#overriddenSettings.report(settings, wanted);
    this.configLackingModel = wanted.meaning && !hasSentenceModel(wanted) ? wanted : undefined;
    const config = this.configLackingModel ? { ...wanted, meaning: false } : wanted;
    const isReconfigured =
      !isDeepStrictEqual(config, this.workspace?.config) ||
      settings.reworded !== earlierSettings?.reworded ||
      settings.history !== earlierSettings.history ||
      [...changed].some((file) => this.#isNamedByOption(file));
    if (fromScratch || isReconfigured) await this.#load(config, { onProgress, defersExtraction: !this.workspace });
    else await this.#followChanges(changed, { onProgress, defersExtraction: true });
    if (this.workspace && changed.has(config.baselineFile)) await this.#loadBaseline(this.workspace);
  }

  /** The tree is listed again only if a file may have come or gone. */
  async #followChanges(changed: ReadonlySet<string>, options: ReadOptions): Promise<void> {
    const { workspace } = this;
    const own = [...changed].filter((file) => this.holds(file) || this.#governsListing(file));
    if (!workspace || own.length === 0) return;
    if (own.every((file) => workspace.staysListed(file))) await workspace.reread(own, options);
    else await workspace.sync({ ...options, isStale: (file) => isCoveredBy(changed, file) });
    this.#follower?.filesChanged();
  }

  /** Reads everything anew. The old index answers until the new one is complete. */
  async #load(config: Config, options: ReadOptions): Promise<void> {
    const { connection, fileSystem } = this.#environment;
    const targets = this.folder ? [this.folder] : [];
    const workspace = new Workspace(this.folder ?? config.folder, targets, config, [], fileSystem);
    await workspace.sync(options);
    await this.#loadBaseline(workspace);
    const leftBehind = await workspace.followEdits();
    this.unload();
    this.misreadFiles.useEncoding(config.encoding);
    for (const [file, draft] of this.#drafts) this.#applyDraft(workspace, file, draft);
    this.workspace = workspace;
    this.#uris.clear();
    this.#stopSavingLinks = saveLinksOnce(workspace);
    this.model = new ModelClient(workspace, {
      warn: warningLog(connection),
      acceptsNearModel: true,
      hidesRewordings: !this.settings?.reworded,
    });
    const mayRunGit = this.folder !== undefined && !this.#environment.options.untrusted;
    this.#follower = new EditFollower(workspace, leftBehind, {
      connection,
      openedTexts: this.#openedTexts,
      usesGit: mayRunGit && config.severity.outOfSync !== 'off',
      readsHistory: this.settings?.history === true,
      onChange: this.#onChange,
    });
  }

  /** With a damaged baseline the checking goes on, and the error is shown. */
  async #loadBaseline(workspace: Workspace): Promise<void> {
    try {
      await workspace.loadBaseline();
      this.error = undefined;
    } catch (error) {
      this.error = this.#describe(error);
    }
  }

  /** A whole path would crowd the reason out of a message, so the root goes by its name. */
  #describe(error: unknown): string {
    const { folder } = this;
    const reason = reasonOf(error);
    return folder ? reason.replaceAll(folder + sep, () => basename(folder) + sep) : reason;
  }

  /** Whether this is a config or a baseline, in the root's folder or above it. */
  #couldConfigure(file: string): boolean {
    return [CONFIG_FILE, BASELINE_FILE].includes(basename(file)) && isWithin(dirname(file), this.folder ?? '');
  }

  /** Whether this is an ignore file or Git's index, for a folder that was listed or for one above the root. */
  #governsListing(file: string): boolean {
    const governed = folderGovernedBy(file);
    if (governed === undefined || this.folder === undefined) return false;
    return isWithin(governed, this.folder) || this.workspace?.listing.folders.has(governed) === true;
  }

  #isNamedByOption(file: string): boolean {
    const config = this.workspace?.config;
    if (!config) return false;
    const named = [config.userDictionary, config.vectors, ...config.boilerplate].filter((path) => path !== '');
    return named.some((path) => isWithin(resolve(config.folder, path), file));
  }
}
