import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config } from '../config/config';
import { InputError } from '../platform/errors';
import { isWithin, realPath } from '../platform/paths';
import { createWorkspace, type OpenOptions } from '../workspace/open-workspace';
import type { Workspace } from '../workspace/workspace';
import { FileStamps } from './file-stamps';
import { Models } from './models';

export interface FolderOptions extends Pick<OpenOptions, 'ignoresLayout' | 'overrides'> {
  warn: (message: string) => void;
}

/** A folder as it is on the disk at the moment of a question. */
export interface CurrentFolder {
  workspace: Workspace;
  models: Models;
  /** By path: what each document said when the server started. */
  firstTexts: ReadonlyMap<string, string>;
}

/** The files other than documents that a workspace has taken in for good. */
function filesNamedBy({ config, boilerplateFiles }: Workspace): string[] {
  const { folder, userDictionary, vectors, boilerplate } = config;
  const named = [userDictionary, vectors, ...boilerplate].filter((path) => path !== '');
  const files = [...named.map((path) => resolve(folder, path)), ...boilerplateFiles.map(({ file }) => file)];
  return [...new Set(files)].filter((file) => isWithin(folder, file));
}

/** The real path of what an agent names. It is an error if that is outside the folder. */
export function fileWithin({ base }: Workspace, path: string): string {
  const named = resolve(base, path);
  // The name is looked at before the disk is, which for a network path would already be a connection.
  const isNetworkPath = /^[\\/]{2}/.test(path) && !isWithin(base, named);
  const file = isNetworkPath ? named : realPath(named);
  if (!isWithin(base, file)) throw new InputError(`${path} is outside the folder that is checked, ${base}.`);
  return file;
}

/** Keeps a workspace in step with a folder, and lends it to one question at a time. */
export class LiveFolder {
  readonly #folder: string;
  readonly #options: FolderOptions;
  readonly #stamps = new FileStamps();
  #current: CurrentFolder | undefined;
  #firstTexts: ReadonlyMap<string, string> | undefined;
  #lastUse: Promise<unknown> = Promise.resolve();

  /** `folder` is a real path. */
  constructor(folder: string, options: FolderOptions) {
    this.#folder = folder;
    this.#options = options;
  }

  use<Result>(ask: (current: CurrentFolder) => Result | Promise<Result>): Promise<Result> {
    const result = this.#lastUse.then(async () => ask(await this.#catchUp()));
    this.#lastUse = result.catch(() => undefined);
    return result;
  }

  dispose(): void {
    this.#current?.models.dispose();
    this.#current = undefined;
  }

  async #catchUp(): Promise<CurrentFolder> {
    const folder = this.#folder;
    const unread = await createWorkspace([folder], { ...this.#options, cwd: folder, confinedTo: folder });
    const kept = this.#current;
    const current = kept && this.#isAsConfigured(kept.workspace, unread.config) ? kept : await this.#load(unread);
    const { workspace } = current;
    if (current === kept) await this.#sync(workspace);
    await this.#followBaseline(workspace);
    return current;
  }

  #sync(workspace: Workspace): Promise<void> {
    return workspace.sync({ isStale: (file) => this.#stamps.hasChanged(file) });
  }

  #isAsConfigured(workspace: Workspace, config: Config): boolean {
    const changed = filesNamedBy(workspace).filter((file) => this.#stamps.hasChanged(file));
    return changed.length === 0 && isDeepStrictEqual(config, workspace.config);
  }

  async #load(workspace: Workspace): Promise<CurrentFolder> {
    this.dispose();
    await this.#sync(workspace);
    for (const file of filesNamedBy(workspace)) this.#stamps.hasChanged(file);
    this.#firstTexts ??= new Map(workspace.index.documents().map(({ path, text }) => [path, text]));
    const models = new Models(workspace, this.#options.warn);
    this.#current = { workspace, models, firstTexts: this.#firstTexts };
    return this.#current;
  }

  async #followBaseline(workspace: Workspace): Promise<void> {
    const hasChanged = this.#stamps.hasChanged(workspace.config.baselineFile);
    if (!hasChanged && workspace.baseline) return;
    // If it is damaged, the next question must meet the error too.
    workspace.baseline = undefined;
    await workspace.loadBaseline();
  }
}
