/** Reads what each commit did to the documents of a folder. A commit is read once, and then comes from the cache. */
import { type CommitRecord, recordFiles } from '../engine/history/commit-record';
import { runSliced, SLICE_BESIDE_TYPING_MS, type TaskOptions, TimeSlices } from '../platform/time-slices';
import { runGit, streamGit } from './git';
import { COMMIT_FORMAT, readPatches } from './patch-reader';
import { type KnownCommits, loadCommits, saveCommits } from './record-cache';
import { withWholeTexts } from './whole-texts';

export interface FolderHistory {
  /** Each after its parents. Their paths are relative to the folder. */
  records: CommitRecord[];
  /** For a shallow clone, how many commits it has. */
  shallowDepth: number | undefined;
}

export interface HistoryOptions extends TaskOptions {
  /** As the config names it. */
  encoding?: string;
}

/** Lines of context. They make a hard-wrapped paragraph whole, as long as it has no more lines than this. */
const CONTEXT_LINES = 12;

/** Plumbing, so that neither the user's config nor the repository's changes the output or starts a program. */
const DIFF_TREE = [
  ...['--no-literal-pathspecs', 'diff-tree', '--stdin', '--root', '-r', '--find-renames'],
  ...['--patch', `--unified=${CONTEXT_LINES}`, '--full-index'],
  ...['--relative', '--no-prefix', '--no-ext-diff', '--no-textconv', '--encoding=UTF-8', `--format=${COMMIT_FORMAT}`],
];

async function linesOf(folder: string, args: readonly string[], { signal }: TaskOptions): Promise<string[]> {
  const output = await runGit(folder, args, { signal });
  return output
    .toString()
    .split('\n')
    .filter((line) => line !== '');
}

function idOf(line: string): string {
  return line.split(' ', 1)[0];
}

async function readRecords(
  folder: string,
  endings: readonly string[],
  lines: readonly string[],
  task: HistoryOptions,
): Promise<CommitRecord[]> {
  if (lines.length === 0) return [];
  const ids = lines.map(idOf);
  const ranks = new Map(ids.map((id, rank) => [id, rank]));
  const args = [...DIFF_TREE, '--', ...endings.map((ending) => `:(icase)*${ending}`)];
  const output = streamGit(folder, args, { input: `${ids.join('\n')}\n`, signal: task.signal });
  const records: CommitRecord[] = [];
  const slices = new TimeSlices(SLICE_BESIDE_TYPING_MS);
  let furthest = 0;
  for await (const { diffs, ...commit } of withWholeTexts(folder, readPatches(output), task.encoding)) {
    const rank = ranks.get(commit.id) ?? 0;
    const files = await runSliced(recordFiles(diffs), {}, slices);
    records.push({ ...commit, isFirst: lines[rank] === commit.id, files });
    furthest = Math.max(furthest, rank);
    task.onProgress?.(furthest / ids.length);
  }
  return records;
}

/**
 * A merge itself is not read: the commits that it brings in are, so that each edit is credited to the one that made it.
 */
async function catchUp(
  folder: string,
  endings: readonly string[],
  known: KnownCommits,
  task: HistoryOptions,
): Promise<KnownCommits> {
  const { head } = known;
  const lines = await linesOf(
    folder,
    ['rev-list', '--no-merges', '--date-order', '--reverse', '--parents', head, '--'],
    task,
  );
  const knownLines = new Set(known.lines);
  const unread = lines.filter((line) => !knownLines.has(line));
  const byId = new Map(known.records.map((record) => [record.id, record]));
  for (const line of unread) byId.delete(idOf(line));
  for (const record of await readRecords(folder, endings, unread, task)) byId.set(record.id, record);
  return { head, lines, records: lines.flatMap((line) => byId.get(idOf(line)) ?? []) };
}

/** The last commit, if there is one, and whether the repository is a shallow clone. */
export async function headOf(folder: string, task: TaskOptions = {}): Promise<{ head?: string; isShallow: boolean }> {
  const lines = await linesOf(folder, ['rev-parse', '--is-shallow-repository', '--revs-only', 'HEAD'], task);
  return { head: lines.at(1), isShallow: lines[0] === 'true' };
}

/** `endings` are those of the files that count, such as `.md`. A repository with no commit has no history. */
export async function readHistory(
  folder: string,
  endings: readonly string[],
  task: HistoryOptions = {},
): Promise<FolderHistory> {
  const key = [folder, endings, task.encoding ?? ''];
  const [{ head, isShallow }, cached] = await Promise.all([headOf(folder, task), loadCommits(key)]);
  if (head === undefined) return { records: [], shallowDepth: undefined };
  // A shallow clone can gain commits while its head stays, so what is cached for one is never taken as complete.
  if (cached?.head === head && !isShallow) return { records: cached.records, shallowDepth: undefined };
  const commits = await catchUp(folder, endings, { lines: [], records: [], ...cached, head }, task);
  await saveCommits(key, isShallow ? { ...commits, head: '' } : commits);
  return { records: commits.records, shallowDepth: isShallow ? commits.lines.length : undefined };
}
