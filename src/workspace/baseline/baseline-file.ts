/** `.duplens-baseline.json`: the duplicates that a team has accepted. */
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { validate } from '../../config/schema';
import { parseJson } from '../../documents/json-file';
import { decode, named, readBytes, refuseOversized } from '../../documents/read-text';
import { comparePaths } from '../../engine/index/document';
import type { Entry } from '../../engine/sync/entry';
import type { MeantDifference } from '../../engine/sync/meant-differences';
import { InputError } from '../../platform/errors';
import type { FileSystem } from '../../platform/file-system';

const VERSION = 1;
/** For writing as for reading. It is just under the longest string that Node.js can hold. */
const MOST_MEGABYTES = 500;

const copiesSchema = z.object({
  text: z.string(),
  source: z.optional(z.string()),
  paths: z.array(z.string()),
  neighbours: z.optional(z.array(z.string())),
});

const entrySchema = z.object({
  id: z.string(),
  keepInSync: z.optional(z.boolean()),
  reworded: z.optional(z.boolean()),
  meaning: z.optional(z.boolean()),
  copies: z.array(copiesSchema).check(z.minLength(1)),
  conflicts: z.optional(z.array(z.array(z.string()))),
}) satisfies z.ZodMiniType<Entry>;

const meantDifferenceSchema = z.object({
  text: z.string(),
  keptIn: z.string(),
  changedIn: z.string(),
}) satisfies z.ZodMiniType<MeantDifference>;

const contentSchema = z.object({
  groups: z.array(entrySchema),
  meantDifferences: z.optional(z.array(meantDifferenceSchema)),
});

export interface BaselineContent {
  groups: Entry[];
  meantDifferences?: MeantDifference[];
}

function readIfPresent(path: string, fileSystem: FileSystem): string | undefined {
  if (!fileSystem.exists(path)) return undefined;
  return named(path, () => decode(readBytes(path, MOST_MEGABYTES, fileSystem)));
}

function parseBaseline(text: string | undefined, path: string): BaselineContent {
  if (text === undefined) return { groups: [] };
  const json = parseJson(text, path);
  if (json === undefined) {
    throw new InputError(l10n.t('{0} is empty. Restore it from version control, or delete it to start anew.', path));
  }
  const { version } = validate(z.object({ version: z.int() }), json, path);
  if (version !== VERSION) {
    throw new InputError(
      l10n.t('{0} has version {1}, and this release reads version {2}. Upgrade DupLens.', path, version, VERSION),
    );
  }
  return validate(contentSchema, json, path);
}

function textOfBaseline(content: BaselineContent): string {
  const text = `${JSON.stringify({ version: VERSION, ...content }, undefined, 2)}\n`;
  refuseOversized(Buffer.byteLength(text), MOST_MEGABYTES);
  return text;
}

/** A missing file has no entries. */
export function readBaseline(path: string, fileSystem: FileSystem): BaselineContent {
  return parseBaseline(readIfPresent(path, fileSystem), path);
}

/**
 * Writes the lists that `change` gives, if any, in place of the stored ones, and returns what the file then holds.
 * A change may take longer than a lock lasts. So it is worked out first, and again if another writer came between.
 */
export function changeBaseline(
  path: string,
  fileSystem: FileSystem,
  change: (stored: BaselineContent) => Partial<BaselineContent> | undefined,
): BaselineContent {
  for (;;) {
    const storedText = readIfPresent(path, fileSystem);
    const stored = parseBaseline(storedText, path);
    const lists = change(stored);
    if (!lists) return stored;
    const changed = { ...stored, ...lists };
    // Sorted, so that a change to one group is a small diff.
    changed.groups = changed.groups.toSorted((a, b) => comparePaths(a.id, b.id));
    const text = named(path, () => textOfBaseline(changed));
    const isWritten = fileSystem.withLock(path, () => {
      if (readIfPresent(path, fileSystem) !== storedText) return false;
      fileSystem.writeFile(path, text);
      return true;
    });
    if (isWritten) return changed;
  }
}
