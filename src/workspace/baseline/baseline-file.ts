/** `.duplens-baseline.json`: the duplicates that a team has accepted. */
import * as z from 'zod/mini';
import { validate } from '../../config/schema';
import { readJson } from '../../documents/json-file';
import { comparePaths } from '../../engine/index/document';
import type { Entry } from '../../engine/sync/entry';
import { InputError } from '../../platform/errors';
import type { FileSystem } from '../../platform/file-system';

const VERSION = 1;

const entrySchema = z.object({
  id: z.string(),
  keepInSync: z.optional(z.boolean()),
  reworded: z.optional(z.boolean()),
  copies: z.array(z.object({ text: z.string(), paths: z.array(z.string()) })).check(z.minLength(1)),
  conflicts: z.optional(z.array(z.array(z.string()))),
}) satisfies z.ZodMiniType<Entry>;

/** A missing file has no entries. */
export function readBaseline(path: string, fileSystem: FileSystem): Entry[] {
  if (!fileSystem.exists(path)) return [];
  const json = readJson(path, fileSystem);
  const { version } = validate(z.object({ version: z.int() }), json, path);
  if (version !== VERSION) {
    throw new InputError(`${path} has version ${version}, and this release reads version ${VERSION}. Upgrade DupLens.`);
  }
  return validate(z.object({ groups: z.array(entrySchema) }), json, path).groups;
}

/** Sorted, so that a change to one group is a small diff. */
export function writeBaseline(path: string, entries: readonly Entry[], fileSystem: FileSystem): void {
  const groups = entries.toSorted((a, b) => comparePaths(a.id, b.id));
  fileSystem.writeFile(path, `${JSON.stringify({ version: VERSION, groups }, undefined, 2)}\n`);
}
