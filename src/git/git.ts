/** Runs Git. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import * as l10n from '@vscode/l10n';
import { InputError, reasonOf } from '../platform/errors';
import { gitCommand } from '../platform/git-command';

/** Git could not be run, or refused. The message gives its own reason. */
export class GitError extends InputError {}

export interface GitOptions {
  input?: string;
  signal?: AbortSignal;
}

function start(folder: string, command: readonly string[], options: GitOptions): ChildProcessWithoutNullStreams {
  const { args, cwd, env } = gitCommand(folder, command);
  const child = spawn('git', args, { cwd, env, signal: options.signal });
  // If Git ends before it has read its input, its exit status tells why.
  child.stdin.on('error', () => undefined);
  child.stdin.end(options.input);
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
      resolve(l10n.t('Git could not be run: {0}', reasonOf(error)));
    });
    child.once('close', (status) => {
      resolve(status === 0 ? undefined : l10n.t('Git failed: {0}', complaint.trim().split('\n')[0]));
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
