/** How Git is started, so that it only reads, and a repository has no say in which programs run. */
import { dirname, resolve } from 'node:path';

/** A hook gets these for the repository that runs it, and they would hold for whichever repository Git is run in. */
const LOCATION_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)$/;

/** They keep a repository's own config from starting a program, and Git from writing or fetching while it is read. */
const READ_ONLY_OPTIONS = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false', '--no-optional-locks'];

export interface GitCommand {
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** What to start `git` with, for it to run `args` in a folder. */
export function gitCommand(folder: string, args: readonly string[]): GitCommand {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATION_VARIABLES.test(name));
  return {
    args: ['-C', resolve(folder), ...READ_ONLY_OPTIONS, ...args],
    // Windows looks for a program in the working folder first, so that must not be a folder of documents.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' },
  };
}
