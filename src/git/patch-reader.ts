/** Reads the patches that `git diff-tree --stdin -p` prints. */
import { decode } from '../documents/read-text';
import type { Commit, FileDiff } from '../engine/history/commit-record';

/** No line of a patch starts with this character, so it marks the line that describes a commit. */
const COMMIT_MARK = '\x01';
export const COMMIT_FORMAT = '%x01%H %as %s';

const NEXT_COMMIT = Buffer.from(`\n${COMMIT_MARK}`);
const NEXT_FILE = Buffer.from('\ndiff --git ');
const FIRST_HUNK = Buffer.from('\n@@');
const NO_FILE = '/dev/null';
const EMPTY_CONTEXT_LINE = /^ [\s>]*$/;

export interface CommitPatch extends Commit {
  diffs: FileDiff[];
}

/** Git quotes a name with a tab, a quote or a backslash in it, much as JSON does. */
function unquoted(name: string): string {
  if (!name.startsWith('"')) return name.replace(/\t$/, '');
  return JSON.parse(name.trimEnd().replace(/\\([0-7]{3}|[av])/g, '?')) as string;
}

function pathIn(header: string, renameWord: string, sign: string): string | undefined {
  const name = new RegExp(`^(?:rename ${renameWord}|${sign}) (.*)`, 'm').exec(header)?.[1];
  return name === undefined || name === NO_FILE ? undefined : unquoted(name);
}

/** The two sides of some hunks. Unchanged paragraphs are left out, since both sides would have them. */
function sidesOf(hunks: string): Pick<FileDiff, 'earlier' | 'later'> {
  const sides = { earlier: '', later: '' };
  let paragraph = { earlier: '', later: '', isChanged: false };
  const endParagraph = (): void => {
    if (paragraph.isChanged) {
      sides.earlier += `${paragraph.earlier}\n`;
      sides.later += `${paragraph.later}\n`;
    }
    paragraph = { earlier: '', later: '', isChanged: false };
  };
  for (const line of hunks.split('\n')) {
    const sign = line.charAt(0);
    if (sign === '@' || EMPTY_CONTEXT_LINE.test(line)) endParagraph();
    if (sign === ' ' || sign === '-') paragraph.earlier += `${line.slice(1)}\n`;
    if (sign === ' ' || sign === '+') paragraph.later += `${line.slice(1)}\n`;
    if (sign === '-' || sign === '+') paragraph.isChanged = true;
  }
  endParagraph();
  return sides;
}

/** Nothing for a change that shows no path: of a file's mode, or to a file that Git takes for binary. */
function fileDiffOf(patch: Buffer): FileDiff | undefined {
  const hunksStart = patch.indexOf(FIRST_HUNK);
  // Names are in UTF-8, whatever the file's own encoding.
  const header = patch.toString('utf8', 0, hunksStart < 0 ? patch.length : hunksStart);
  const earlierPath = pathIn(header, 'from', '---');
  const path = pathIn(header, 'to', String.raw`\+\+\+`);
  if ((earlierPath ?? path) === undefined) return undefined;
  return { earlierPath, path, ...sidesOf(hunksStart < 0 ? '' : decode(patch.subarray(hunksStart + 1))) };
}

function commitPatchOf(bytes: Buffer): CommitPatch {
  const description = bytes.toString('utf8', COMMIT_MARK.length, bytes.indexOf('\n'));
  const [id, date, ...words] = description.split(' ');
  const diffs: FileDiff[] = [];
  for (let start = bytes.indexOf(NEXT_FILE); start >= 0;) {
    const next = bytes.indexOf(NEXT_FILE, start + 1);
    const diff = fileDiffOf(bytes.subarray(start + 1, next < 0 ? bytes.length : next));
    if (diff) diffs.push(diff);
    start = next;
  }
  return { id, date, subject: words.join(' '), diffs };
}

/** Where the next commit's line starts in a chunk, or -1. */
function nextCommitIn(chunk: Buffer, from: number): number {
  const lineEnd = chunk.indexOf(NEXT_COMMIT, from);
  return lineEnd < 0 ? -1 : lineEnd + 1;
}

/** Holds no more than one commit's patch at a time. */
export async function* readPatches(output: AsyncIterable<Buffer>): AsyncGenerator<CommitPatch> {
  let pending: Buffer[] = [];
  for await (const chunk of output) {
    const startsWithCommit = pending.at(-1)?.at(-1) === NEXT_COMMIT[0] && chunk[0] === NEXT_COMMIT[1];
    let from = 0;
    for (let next = startsWithCommit ? 0 : nextCommitIn(chunk, 0); next >= 0; next = nextCommitIn(chunk, from)) {
      yield commitPatchOf(Buffer.concat([...pending, chunk.subarray(from, next)]));
      pending = [];
      from = next;
    }
    pending.push(chunk.subarray(from));
  }
  if (pending.length > 0) yield commitPatchOf(Buffer.concat(pending));
}
