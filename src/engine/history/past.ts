/** Follows fragments through a repository's commits, up to the last one. */
import { hashText } from '../math/hash';
import type { Steps } from '../math/steps';
import type { Commit, CommitRecord, FileRecord } from './commit-record';
import type { HashFilter } from './hash-filter';

/** An edit whose earlier text may still stand somewhere. */
export interface FollowedEdit {
  /** The document that was edited, by its present name. */
  path: string;
  before: number;
  /** What the fragment has become, after this edit and any later ones. */
  after: number;
  /** Missing for an edit that is not committed. */
  commit?: Commit;
  /** How many fragments and sentences of the document that commit wrote. */
  writtenWith: number;
  /** Whether a document had the earlier text by then. One that got it later was no copy of what was edited. */
  hadText: (path: string) => boolean;
}

/** What history says of the documents as they were last committed. */
export interface Past {
  /** Oldest first. */
  edits: FollowedEdit[];
  /** By `keyOfFragment`: those that stand just as they were first written, in a commit that shows so. */
  asWritten: number[];
}

interface OpenEdit {
  before: number;
  commit: Commit;
  writtenWith: number;
  /** The commit's place in history. */
  time: number;
}

/** One file, through all its names. */
interface Lineage {
  path: string | undefined;
  /** By the hash that the fragment has at this point. */
  openEdits: Map<number, OpenEdit[]>;
  /** Since when the file has had each fragment that still stands. */
  writtenAt: Map<number, number>;
  /** Those of them that came of an edit, or from before the first commit. */
  derived: Set<number>;
}

/** A commit that adds more files than this imports them, and does not write them. */
const MOST_WRITTEN_FILES = 20;

/** A number for one fragment of one document. `pathHash` is the `hashText` of the document's path. */
export function keyOfFragment(pathHash: number, hash: number): number {
  return pathHash ^ hash;
}

class Walk {
  /** A name stays after a rename, since a branch that was made before it still edits the file by that name. */
  readonly #lineages = new Map<string, Lineage>();

  constructor(readonly standing: HashFilter) {}

  apply(record: CommitRecord, time: number): void {
    const { id, date, subject, isFirst, files } = record;
    const commit = { id, date, subject };
    const isImport =
      isFirst || files.filter(({ earlierPath }) => earlierPath === undefined).length > MOST_WRITTEN_FILES;
    // Two files may swap their names, so all are looked up before any is renamed.
    const lineages = files.map(({ earlierPath }) =>
      earlierPath === undefined ? undefined : this.#lineages.get(earlierPath),
    );
    for (const [i, file] of files.entries()) {
      const lineage = lineages[i] ?? {
        path: undefined,
        openEdits: new Map(),
        writtenAt: new Map(),
        derived: new Set(),
      };
      const isRenamedOrGone = file.path !== file.earlierPath;
      if (isRenamedOrGone || lineage.path === undefined) lineage.path = file.path;
      if (file.path !== undefined) this.#lineages.set(file.path, lineage);
      this.#noteEdits(lineage, file, commit, time);
      this.#noteWritten(lineage, file, time, isImport);
    }
  }

  #noteWritten({ writtenAt, derived }: Lineage, { written }: FileRecord, time: number, isImport: boolean): void {
    for (let i = 0; i < written.length; i++) {
      if (!this.standing.mayHave(written[i])) continue;
      if (!writtenAt.has(written[i])) writtenAt.set(written[i], time);
      if (isImport) derived.add(written[i]);
    }
  }

  #noteEdits(
    { openEdits, writtenAt, derived }: Lineage,
    { edits, written }: FileRecord,
    commit: Commit,
    time: number,
  ): void {
    const moves: { after: number; open: OpenEdit[] }[] = [];
    for (let i = 0; i < edits.length; i += 2) {
      const before = edits[i];
      const after = edits[i + 1];
      if (this.standing.mayHave(after)) derived.add(after);
      // If a text stood twice and both were edited, only the first is followed, or the edits would multiply.
      const open = openEdits.get(before) ?? [];
      openEdits.delete(before);
      if (this.standing.mayHave(before)) {
        open.push({ before, commit, writtenWith: written.length, time });
        writtenAt.delete(before);
      }
      if (open.length > 0) moves.push({ after, open });
    }
    for (const { after, open } of moves) openEdits.set(after, [...(openEdits.get(after) ?? []), ...open]);
  }

  /** `documentPathOf` gives a file's name among the documents. */
  finish(documentPathOf: (path: string) => string): Past {
    const byDocument = new Map<string, Lineage>();
    for (const [path, lineage] of this.#lineages)
      if (lineage.path === path) byDocument.set(documentPathOf(path), lineage);
    const edits: (FollowedEdit & { time: number })[] = [];
    for (const [path, { openEdits }] of byDocument) {
      for (const [after, open] of openEdits) {
        for (const { before, commit, writtenWith, time } of open) {
          const hadText = (other: string): boolean => (byDocument.get(other)?.writtenAt.get(before) ?? -1) < time;
          if (before !== after) edits.push({ path, before, after, commit, writtenWith, hadText, time });
        }
      }
    }
    const asWritten: number[] = [];
    for (const [path, { writtenAt, derived }] of byDocument) {
      const pathHash = hashText(path);
      for (const hash of writtenAt.keys()) if (!derived.has(hash)) asWritten.push(keyOfFragment(pathHash, hash));
    }
    return { edits: withoutReversed(edits.sort((a, b) => a.time - b.time)), asWritten };
  }
}

/** If one page went from a text to another and a later one went back, only the later edit holds. Oldest first. */
function withoutReversed(edits: readonly FollowedEdit[]): FollowedEdit[] {
  const lastPositions = new Map(edits.map(({ before, after }, i) => [`${before} ${after}`, i]));
  return edits.filter(({ before, after }, i) => (lastPositions.get(`${after} ${before}`) ?? -1) < i);
}

/** `records` has each commit after its parents. `standing` has the fragments of the last commit's documents. */
export function* pastOf(
  records: readonly CommitRecord[],
  standing: HashFilter,
  documentPathOf: (path: string) => string,
): Steps<Past> {
  const walk = new Walk(standing);
  for (const [time, record] of records.entries()) {
    walk.apply(record, time);
    yield time / records.length;
  }
  return walk.finish(documentPathOf);
}
