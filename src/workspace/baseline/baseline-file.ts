/** `.duplens-baseline.json`: the duplicates that a team has accepted. */
import * as z from 'zod/mini';
import { comparePaths } from '../../engine/index/document';
import { validate } from '../../config/schema';
import { InputError } from '../../platform/errors';
import { readJson } from '../../documents/json-file';
import type { FileSystem } from '../../platform/file-system';

const VERSION = 1;

const entrySchema = z.object({
  id: z.string(),
  /** Warn when one copy is edited and the others are not. */
  keepInSync: z.optional(z.boolean()),
  /** Found only with the model, so a scan without it leaves the entry alone. */
  reworded: z.optional(z.boolean()),
  /** A path stands once for each copy in that file. Paths are relative to the baseline's folder. */
  copies: z.array(z.object({ text: z.string(), paths: z.array(z.string()) })).check(z.minLength(1)),
  conflicts: z.optional(z.array(z.array(z.string()))),
});

export type Entry = z.infer<typeof entrySchema>;

export function readBaseline(path: string, fileSystem: FileSystem): Entry[] {
  const json = readJson(path, fileSystem);
  const { version } = validate(z.object({ version: z.int() }), json, path);
  if (version !== VERSION)
    throw new InputError(`${path} has version ${version}, and this release reads version ${VERSION}. Upgrade DupLens.`);
  return validate(z.object({ groups: z.array(entrySchema) }), json, path).groups;
}

/** Sorted, so that a change to one group is a small diff. */
export function writeBaseline(path: string, entries: readonly Entry[], fileSystem: FileSystem): void {
  const groups = entries.toSorted((a, b) => comparePaths(a.id, b.id));
  fileSystem.writeFile(path, `${JSON.stringify({ version: VERSION, groups }, undefined, 2)}\n`);
}
