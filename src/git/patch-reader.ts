/** Reads the patches that `git diff-tree --stdin -p` prints. */
import { isUtf8 } from 'node:buffer';
import type { Commit, FileDiff } from '../engine/history/commit-record';

/** No line of a patch starts with this character, so it marks the line that describes a commit. */
const COMMIT_MARK = '\x01';
export const COMMIT_FORMAT = '%x01%H %as %s';

const NEXT_COMMIT = Buffer.from(`\n${COMMIT_MARK}`);
const NEXT_FILE = Buffer.from('\ndiff --git ');
const FIRST_HUNK = Buffer.from('\n@@');
const NO_FILE = '/dev/null';
/** With `diff.suppressBlankEmpty` in Git's config, such a line lacks even its leading space. */
const EMPTY_CONTEXT_LINE = /^(?: [\s>]*)?$/;
const BLOB_IDS = /^index (?<earlier>\w+)\.\.(?<later>\w+)/m;
const BINARY_NOTE = /^Binary files /m;
const ESCAPED_CHARACTERS: Record<string, string | undefined> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

export interface FilePatch extends FileDiff {
  /** Set in place of the two sides if the file is not in UTF-8. Its encoding shows only in the whole of a version. */
  blobs?: { earlier: string; later: string };
}

export interface CommitPatch extends Commit {
  diffs: FilePatch[];
}

function unescaped(escape: string): string {
  const isOctal = escape.length > 1;
  return isOctal ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPED_CHARACTERS[escape] ?? escape);
}

/** Git quotes a name with a control character, a quote or a backslash in it, as C does. A tab may follow it. */
function unquoted(printed: string): string {
  const name = printed.replace(/\t$/, '');
  if (!name.startsWith('"')) return name;
  return name.slice(1, -1).replace(/\\([0-7]{3}|.)/g, (_match, escape: string) => unescaped(escape));
}

function pathIn(header: string, renameWord: string, sign: string): string | undefined {
  const name = new RegExp(`\n(?:rename ${renameWord}|${sign}) ([^\n]*)`).exec(header)?.[1];
  return name === undefined || name === NO_FILE ? undefined : unquoted(name);
}

function pathsIn(header: string): Pick<FileDiff, 'earlierPath' | 'path'> {
  const paths = { earlierPath: pathIn(header, 'from', '---'), path: pathIn(header, 'to', String.raw`\+\+\+`) };
  if (paths.path !== undefined || !BINARY_NOTE.test(header)) return paths;
  // A binary file that was not renamed is named on the first line, twice.
  const names = header.slice(NEXT_FILE.length - 1, header.indexOf('\n'));
  const path = unquoted(names.slice(0, (names.length - 1) / 2));
  return {
    earlierPath: header.includes('\nnew file mode ') ? undefined : path,
    path: header.includes('\ndeleted file mode ') ? undefined : path,
  };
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

/** Nothing for a change that shows no path, such as one of a file's mode. */
function filePatchOf(patch: Buffer): FilePatch | undefined {
  const hunksStart = patch.indexOf(FIRST_HUNK);
  const headerEnd = hunksStart < 0 ? patch.length : hunksStart;
  // Names are in UTF-8, whatever the file's own encoding.
  const header = patch.toString('utf8', 0, headerEnd);
  const paths = pathsIn(header);
  if ((paths.earlierPath ?? paths.path) === undefined) return undefined;

  const hunks = patch.subarray(headerEnd + 1);
  // Git takes UTF-16 for binary, and prints no hunks.
  const isReadable = isUtf8(hunks) && !BINARY_NOTE.test(header);
  const ids = isReadable ? undefined : BLOB_IDS.exec(header)?.groups;
  if (ids) return { ...paths, earlier: '', later: '', blobs: { earlier: ids.earlier, later: ids.later } };
  return { ...paths, ...sidesOf(hunks.toString()) };
}

function commitPatchOf(bytes: Buffer): CommitPatch {
  const description = bytes.toString('utf8', COMMIT_MARK.length, bytes.indexOf('\n'));
  const [id, date, ...words] = description.split(' ');
  const diffs: FilePatch[] = [];
  for (let start = bytes.indexOf(NEXT_FILE); start >= 0;) {
    const next = bytes.indexOf(NEXT_FILE, start + 1);
    const diff = filePatchOf(bytes.subarray(start + 1, next < 0 ? bytes.length : next));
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
