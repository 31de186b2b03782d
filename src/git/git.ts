/** Runs Git. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { InputError, reasonOf } from '../platform/errors';

/** Git could not be run, or refused. The message gives its own reason. */
export class GitError extends InputError {}

/** A hook gets these for the repository that runs it, and they would hold for whichever repository Git is run in. */
const LOCATION_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)$/;

/** They keep a repository's own config from starting a program, and Git from writing or fetching while it is read. */
const READ_ONLY_OPTIONS = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false', '--no-optional-locks'];

export interface GitOptions {
  input?: string;
  signal?: AbortSignal;
}

function start(folder: string, args: readonly string[], { input, signal }: GitOptions): ChildProcessWithoutNullStreams {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLES.test(name));
  const env = { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' };
  const child = spawn('git', [...READ_ONLY_OPTIONS, ...args], { cwd: folder, env, signal });
  // If Git ends before it has read its input, its exit status tells why.
  child.stdin.on('error', () => undefined);
  child.stdin.end(input);
  return child;
}

/** Git's output as it comes. It throws a `GitError` at the end if Git failed. */
export async function* streamGit(
  folder: string,
  args: readonly string[],
  options: GitOptions = {},
): AsyncGenerator<Buffer> {
  const child = start(folder, args, options);
  let complaint = '';
  child.stderr.on('data', (chunk: Buffer) => {
    complaint += chunk.toString();
  });
  const failure = new Promise<string | undefined>((resolve) => {
    child.once('error', (error) => {
      resolve(`Git could not be run: ${reasonOf(error)}`);
    });
    child.once('close', (status) => {
      resolve(status === 0 ? undefined : `Git failed: ${complaint.trim().split('\n')[0]}`);
    });
  });
  try {
    yield* child.stdout as AsyncIterable<Buffer>;
    const reason = await failure;
    options.signal?.throwIfAborted();
    if (reason !== undefined) throw new GitError(reason);
  } finally {
    child.kill();
  }
}

export async function runGit(folder: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of streamGit(folder, args, options)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
