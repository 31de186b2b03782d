/** The versions that some files have had. Only trees are read, so it is far quicker than reading patches. */
import type { TaskOptions } from '../platform/time-slices';
import { runGit } from './git';

export interface FileVersion {
  commit: { id: string; date: string };
  /** How many commits came later. */
  age: number;
  blob: string;
}

/** Only a rename that changes nothing is followed, since finding the others needs the contents of files. */
const DIFF_TREE = [
  ...['--no-literal-pathspecs', 'diff-tree', '--stdin', '--root', '-r', '-z', '--raw', '--find-renames=100%'],
  ...['--no-abbrev', '--relative', '--format=%H %as'],
];
const COMMIT = /^(?<id>\w+) (?<date>\S+)/;
const CHANGE = /^\n?:\d+ \d+ \w+ (?<blob>\w+) (?<status>[A-Z])/;

interface Change extends FileVersion {
  status: string;
  path: string;
  earlierPath: string;
}

function* changesIn(output: string): Generator<Change> {
  const fields = output.split('\0');
  let commit = { id: '', date: '' };
  let age = -1;
  for (let i = 0; i < fields.length; i++) {
    const change = CHANGE.exec(fields[i])?.groups;
    if (change) {
      const earlierPath = fields[i + 1];
      i += change.status === 'R' ? 2 : 1;
      yield { commit, age, blob: change.blob, status: change.status, path: fields[i], earlierPath };
      continue;
    }
    const heading = COMMIT.exec(fields[i])?.groups;
    if (!heading) continue;
    commit = { id: heading.id, date: heading.date };
    age++;
  }
}

/** By path from `folder`, the latest first. `endings` are those of the paths, such as `.md`. */
export async function readFileVersions(
  folder: string,
  endings: readonly string[],
  paths: readonly string[],
  { signal }: TaskOptions,
): Promise<Map<string, FileVersion[]>> {
  const commits = await runGit(folder, ['rev-list', '--no-merges', '--date-order', 'HEAD', '--'], { signal });
  const args = [...DIFF_TREE, '--', ...endings.map((ending) => `:(icase)*${ending}`)];
  const output = await runGit(folder, args, { input: commits.toString(), signal });

  const versionsByPath = new Map(paths.map((path): [string, FileVersion[]] => [path, []]));
  const byPathAtTheTime = new Map(versionsByPath);
  for (const change of changesIn(output.toString())) {
    const versions = byPathAtTheTime.get(change.path);
    if (!versions) continue;
    if (change.status === 'R') byPathAtTheTime.set(change.earlierPath, versions);
    else if (change.status !== 'D') versions.push(change);
    if (change.status === 'R' || change.status === 'A') byPathAtTheTime.delete(change.path);
  }
  return versionsByPath;
}
