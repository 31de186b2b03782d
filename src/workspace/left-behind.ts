/** Keeps what is known of a workspace's earlier texts, and finds the copies that its edits left behind. */
import { isAbsolute, join } from 'node:path';
import type { FindingsView } from '../engine/findings/findings-view';
import { hashesOf, hashesOfText, sentenceAt } from '../engine/history/fragment-finder';
import { HashFilter } from '../engine/history/hash-filter';
import { type LackedEdit, LeftBehindFinder } from '../engine/history/left-behind';
import { type FollowedEdit, keyOfFragment, type Past, pastOf } from '../engine/history/past';
import type { EarlierVersions } from '../engine/history/working-edits';
import type { Document, Place } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import { hashText } from '../engine/math/hash';
import { finish, type Steps } from '../engine/math/steps';
import { leftBehindCopiesOf } from '../engine/sync/left-behind-copies';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { readHistory } from '../git/history';
import { runSliced, SLICE_BESIDE_TYPING_MS, type TaskOptions, TimeSlices } from '../platform/time-slices';
import type { Baseline } from './baseline/baseline';
import { historyFoldersOf } from './history-folders';
import { isInLibrary } from './library';

/** What is needed of a workspace. */
export interface EditedFiles {
  readonly index: DuplicateIndex;
  readonly view: FindingsView;
  readonly baseline: Baseline | undefined;
  readonly targets: readonly string[];
  readonly library: readonly string[];
  readonly config: { encoding: string };
  fileOf(path: string): string;
  pathOf(file: string): string;
}

/** How much history there was to read. */
export interface HistoryExtent {
  repositories: number;
  /** The repositories that are shallow clones, each with the number of commits that it has. */
  shallow: { folder: string; commits: number }[];
}

/** What history and the earlier texts show of the documents as they are, whatever the baseline says. */
export interface Conclusions {
  edits: LackedEdit[];
  /** As in a `Past`. */
  asWritten: Int32Array;
}

/** By path. A new document has no earlier text. */
type EarlierTexts = Iterable<readonly [path: string, text: string | undefined]>;

/** What was found in one version of the index, under one state of the baseline. */
interface Found {
  indexVersion: number;
  entries: Baseline['entries'] | undefined;
  /** Missing until the search has ended. */
  copies?: OutOfSyncCopy[];
}

/** Two megabytes, in which a quarter of a million fragments are wrong about one absent hash in 64. */
const STANDING_BITS = 24;

/** The same for all the edits that would make one change to one copy. */
function keyOfLack({ merge, differences }: LackedEdit): string {
  return JSON.stringify([merge.stale.document.path, differences]);
}

export class LeftBehind {
  readonly #files: EditedFiles;
  readonly #finder: LeftBehindFinder;
  /** By path: the text that a document's edits count from. A new document has none. */
  readonly #earlierTexts = new Map<string, string | undefined>();
  #pastEdits: FollowedEdit[] = [];
  #asWritten: Int32Array = new Int32Array(0);
  #asWrittenSet: Set<number> | undefined;
  #recalledEdits: LackedEdit[] | undefined;
  #found: Found | undefined;

  constructor(files: EditedFiles) {
    this.#files = files;
    this.#finder = new LeftBehindFinder(files.index);
  }

  /** Has edits count from these texts, in place of any that were set before. Other documents count as unchanged. */
  setEarlierTexts(texts: EarlierTexts): void {
    this.#earlierTexts.clear();
    for (const [path, text] of texts) this.setEarlierText(path, text);
    this.#found = undefined;
  }

  /** `undefined` says that the document is new. */
  setEarlierText(path: string, text: string | undefined): void {
    this.#earlierTexts.set(path, text);
    this.#found = undefined;
  }

  /** Does the slow part of the first search in slices, so that a keystroke does not have to wait for it. */
  async prepare(): Promise<void> {
    const slices = new TimeSlices(SLICE_BESIDE_TYPING_MS);
    for (const document of this.#files.index.documents()) {
      hashesOf(document);
      if (slices.isSpent) await slices.next();
    }
  }

  /**
   * Takes in the edits of all commits, and with them `earlierTexts` if they are given. The earlier texts must have each
   * document that differs from the last commit. It may throw a `GitError`.
   */
  async readHistory(
    task: TaskOptions = {},
    earlierTexts?: EarlierTexts | Promise<EarlierTexts>,
  ): Promise<HistoryExtent> {
    const folders = historyFoldersOf(this.#followedFiles(), this.#files.targets);
    const options = { ...task, encoding: this.#files.config.encoding };
    const reading = Promise.all(folders.map(({ folder, endings }) => readHistory(folder, endings, options)));
    const [histories, texts] = await Promise.all([reading, earlierTexts, this.prepare()]);
    if (texts) this.setEarlierTexts(texts);
    const standing = this.#standingFragments();
    const pasts: Past[] = [];
    for (const [i, { records }] of histories.entries()) {
      const steps = pastOf(records, standing, (path) => this.#files.pathOf(join(folders[i].folder, path)));
      pasts.push(await runSliced(steps, {}, new TimeSlices(SLICE_BESIDE_TYPING_MS)));
    }
    this.#pastEdits = pasts.flatMap(({ edits }) => edits);
    this.#learn(Int32Array.from(pasts.flatMap(({ asWritten }) => asWritten)));
    const shallow = histories.flatMap(({ shallowDepth }, i) =>
      shallowDepth === undefined ? [] : { folder: folders[i].folder, commits: shallowDepth },
    );
    return { repositories: folders.length, shallow };
  }

  conclusions(): Conclusions {
    const edits = this.#recalledEdits ?? this.#finder.find(this.#pastEdits, this.#earlierVersions());
    return { edits, asWritten: this.#asWritten };
  }

  /** Takes these in place of a search. They are right only for as long as no document changes. */
  recall({ edits, asWritten }: Conclusions): void {
    this.#recalledEdits = edits;
    this.#learn(asWritten);
  }

  /** In the order in which to look at them. */
  copies(): readonly OutOfSyncCopy[] {
    return finish(this.search());
  }

  /** Finds what `copies` gives, in steps. It must be given up if the index changes. */
  *search(): Steps<readonly OutOfSyncCopy[]> {
    const { index, baseline } = this.#files;
    if (this.#found?.indexVersion !== index.version || this.#found.entries !== baseline?.entries) {
      this.#found = { indexVersion: index.version, entries: baseline?.entries };
    }
    const found = this.#found;
    if (found.copies) return found.copies;
    const edits = this.#recalledEdits ?? (yield* this.#finder.findInSteps(this.#pastEdits, this.#earlierVersions()));
    found.copies = leftBehindCopiesOf(this.#unsettled(edits));
    return found.copies;
  }

  /** Those of `copies` that are in some documents. It passes over the rest of history, so a keystroke can afford it. */
  copiesIn(paths: ReadonlySet<string>): OutOfSyncCopy[] {
    const present = [...paths].flatMap((path) => this.#files.index.document(path) ?? []);
    const versions = this.#earlierVersions();
    const past = this.#pastEditsAbout(present, versions);
    const edits = this.#unsettled(this.#finder.find(past, versions));
    return leftBehindCopiesOf(edits).filter(({ place }) => paths.has(place.document.path));
  }

  /** Those that the baseline does not settle. */
  lackedEdits(): LackedEdit[] {
    return this.#unsettled(this.conclusions().edits);
  }

  /** The committed edits that were made in some documents, or to a text that these have or had. */
  #pastEditsAbout(documents: readonly Document[], versions: EarlierVersions): FollowedEdit[] {
    if (this.#pastEdits.length === 0) return [];
    const paths = new Set(documents.map(({ path }) => path));
    const hashes = new Set(
      documents.flatMap((document) => [...hashesOf(document), ...hashesOfText(versions.get(document) ?? '')]),
    );
    return this.#pastEdits.filter(({ path, before }) => paths.has(path) || hashes.has(before));
  }

  #unsettled(edits: readonly LackedEdit[]): LackedEdit[] {
    // A copy that is right to lack an edit stays so when that edit is carried to a third.
    const settled = new Set(edits.filter((edit) => this.#files.baseline?.settles(edit)).map(keyOfLack));
    return edits.filter((edit) => this.#isChecked(edit.merge.stale.document.path) && !settled.has(keyOfLack(edit)));
  }

  /** Whether history shows that the sentences at two places have differed ever since they were written. */
  wereBornDifferent(here: Place, there: Place): boolean {
    return this.#asWritten.length > 0 && this.#isAsWritten(here) && this.#isAsWritten(there);
  }

  #isAsWritten(place: Place): boolean {
    this.#asWrittenSet ??= new Set(this.#asWritten);
    const sentence = sentenceAt(place);
    return (
      sentence !== undefined && this.#asWrittenSet.has(keyOfFragment(hashText(place.document.path), sentence.hash))
    );
  }

  #learn(asWritten: Int32Array): void {
    this.#asWritten = asWritten;
    this.#asWrittenSet = undefined;
    this.#found = undefined;
    this.#files.view.reconsider();
  }

  #isChecked(path: string): boolean {
    const { targets, library } = this.#files;
    return !isInLibrary(this.#files.fileOf(path), targets, library);
  }

  #earlierVersions(): Map<Document, string | undefined> {
    const versions = new Map<Document, string | undefined>();
    for (const [path, text] of this.#earlierTexts) {
      const document = this.#files.index.document(path);
      if (document && document.text !== text) versions.set(document, text);
    }
    return versions;
  }

  /** The fragments of the last commit, and those written since. */
  #standingFragments(): HashFilter {
    const standing = new HashFilter(STANDING_BITS);
    const present = this.#files.index.documents().map(hashesOf);
    const earlier = Array.from(this.#earlierTexts.values(), (text) => hashesOfText(text ?? ''));
    for (const hashes of [...present, ...earlier]) {
      for (let i = 0; i < hashes.length; i++) standing.add(hashes[i]);
    }
    return standing;
  }

  /** The checked files that Git may have as text. */
  #followedFiles(): string[] {
    return this.#files.index
      .documents()
      .filter(({ path, format }) => !format.isExtracted && this.#isChecked(path))
      .map(({ path }) => this.#files.fileOf(path))
      .filter((file) => isAbsolute(file));
  }
}
