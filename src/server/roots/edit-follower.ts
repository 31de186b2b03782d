import { isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as l10n from '@vscode/l10n';
import type { Connection } from 'vscode-languageserver';
import { committedTextOf } from '../../git/earlier-texts';
import { repositoriesOf } from '../../git/repositories';
import { reasonOf } from '../../platform/errors';
import { readUncommittedTexts } from '../../workspace/changes';
import type { LeftBehind } from '../../workspace/left-behind';
import type { Workspace } from '../../workspace/workspace';
import { HeadWatcher } from './head-watcher';
import { HistoryReader } from './history-reader';

/** By path. A document that is new has no text. */
type EarlierTexts = Map<string, string | undefined>;

export interface FollowerOptions {
  connection: Connection;
  /** By file: its text when the editor opened it. The follower is told when this changes. */
  openedTexts: ReadonlyMap<string, string>;
  usesGit: boolean;
  readsHistory: boolean;
  /** Findings may have changed. */
  onChange: () => void;
}

/** Keeps the texts that a workspace's edits count from: the last commit's, or else those that were opened. */
export class EditFollower {
  readonly #workspace: Workspace;
  readonly #leftBehind: LeftBehind;
  readonly #options: FollowerOptions;
  readonly #disposal = new AbortController();
  readonly #watcher = new HeadWatcher(() => {
    this.#schedule();
  }, this.#disposal.signal);
  readonly #history: HistoryReader | undefined;
  /** The last commit's texts of the files that differ from it on disk. */
  #uncommitted: EarlierTexts = new Map();
  /** By file: the last commit's texts of the opened files, which may differ from it only in the editor. */
  #committed = new Map<string, string | undefined>();
  #heads: string | undefined;
  #haveFilesChanged = true;
  #gitFailure: string | undefined;
  #lastLook: Promise<void>;
  #isWaiting = false;

  constructor(workspace: Workspace, leftBehind: LeftBehind, options: FollowerOptions) {
    const { connection, readsHistory, onChange } = options;
    this.#workspace = workspace;
    this.#leftBehind = leftBehind;
    this.#options = options;
    if (readsHistory) this.#history = new HistoryReader(connection, workspace, onChange, this.#disposal.signal);
    this.#lastLook = leftBehind.prepare();
    this.openedTextsChanged();
  }

  /** What could not be checked, and why. */
  get note(): string | undefined {
    return this.#gitFailure ?? this.#history?.note;
  }

  openedTextsChanged(): void {
    this.#leftBehind.setEarlierTexts(this.#earlierTexts());
    this.#schedule();
  }

  filesChanged(): void {
    this.#haveFilesChanged = true;
    this.#schedule();
  }

  dispose(): void {
    this.#disposal.abort();
  }

  #earlierTexts(): EarlierTexts {
    const texts: EarlierTexts = new Map();
    for (const [file, opened] of this.#options.openedTexts) {
      const earlier = isAbsolute(file) ? (this.#committed.get(file) ?? opened) : undefined;
      texts.set(this.#workspace.pathOf(file), earlier);
    }
    return new Map([...texts, ...this.#uncommitted]);
  }

  /** Asks Git, after any look that is under way. */
  #schedule(): void {
    if (!this.#options.usesGit || this.#isWaiting) return;
    this.#isWaiting = true;
    this.#lastLook = this.#lastLook.then(async () => {
      this.#isWaiting = false;
      if (!this.#disposal.signal.aborted) await this.#look();
    });
  }

  async #look(): Promise<void> {
    const before = { texts: this.#earlierTexts(), note: this.note };
    let hasMoved = false;
    try {
      hasMoved = await this.#askGit();
      this.#gitFailure = undefined;
    } catch (error) {
      this.#gitFailure = l10n.t('History was not checked. {0}', reasonOf(error));
    }
    const after = { texts: this.#earlierTexts(), note: this.note };
    if (!isDeepStrictEqual(before, after)) {
      this.#leftBehind.setEarlierTexts(after.texts);
      this.#options.onChange();
    }
    if (hasMoved) this.#history?.schedule();
  }

  /** Takes in all of Git's answers at once, and tells whether the last commit is another than before. */
  async #askGit(): Promise<boolean> {
    const workspace = this.#workspace;
    const files = workspace.index.paths().map((path) => workspace.fileOf(path));
    const tops = [...repositoriesOf(files.filter((file) => isAbsolute(file))).keys()].sort();
    if (tops.length === 0 && this.#heads === undefined) return false;
    const heads = await this.#watcher.headsOf(tops);
    const hasMoved = heads !== this.#heads;

    const isOutdated = hasMoved || this.#haveFilesChanged;
    this.#haveFilesChanged = false;
    const uncommitted = isOutdated ? await readUncommittedTexts(workspace) : this.#uncommitted;
    this.#committed = await this.#committedTexts(hasMoved ? new Map() : this.#committed);
    this.#uncommitted = uncommitted;
    this.#heads = heads;
    return hasMoved;
  }

  async #committedTexts(known: ReadonlyMap<string, string | undefined>): Promise<Map<string, string | undefined>> {
    const texts = new Map<string, string | undefined>();
    for (const file of this.#options.openedTexts.keys()) {
      if (!isAbsolute(file) || !this.#workspace.listing.files.has(file)) continue;
      texts.set(file, known.has(file) ? known.get(file) : await committedTextOf(file, this.#workspace.config.encoding));
    }
    return texts;
  }
}
