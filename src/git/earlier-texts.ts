/** What documents said before a change. */
import { dirname, join } from 'node:path';
import { withEncoding } from '../documents/encoded-files';
import { readNamedDocument } from '../documents/read-document';
import { formatOfPath } from '../engine/formats/formats';
import { diskFileSystem } from '../platform/file-system';
import { commonFolder, relativePath } from '../platform/paths';
import { automaticMergeOf, baseOf, objectNamed } from './base';
import { isStoredAs, readBlobs, textOfBlob } from './blobs';
import { type Difference, differencesFrom } from './differences';
import { findRenames } from './renames';
import { repositoriesOf, repositoryOf } from './repositories';

export interface EarlierTexts {
  /** Each file that differs from the base, with its text there. None if it is new, or could not be read then. */
  changed: Map<string, string | undefined>;
  /** The documents that are gone, and were not renamed. */
  deleted: Map<string, string>;
}

/** Further name endings, as the config's `formats` has them. */
type Formats = Record<string, string>;

export interface EarlierTextsOptions {
  formats?: Formats;
  /** As the config names it. */
  encoding?: string;
  /** Where the user works. A submodule that does not hold it follows its superproject. */
  workingFolder?: string;
  /** Whether what a merge in progress brings in counts as unchanged, if there is no ref. */
  passesOverMerged?: boolean;
  /** Whether a deleted file of a known format counts. By default each does. */
  wasDocument?: (file: string) => boolean;
  /** Called for a changed file whose earlier text is not at hand, as in a partial clone, or cannot be read. */
  onUnknown?: (file: string) => void;
}

interface DocumentDifference extends Omit<Difference, 'path'> {
  file: string;
}

/** The differences of the given files and of deleted documents, under the names that they have on disk. */
function ofDocuments(
  top: string,
  differences: readonly Difference[],
  files: readonly string[],
  { formats, wasDocument = () => true }: EarlierTextsOptions,
): DocumentDifference[] {
  const given = new Set(files);
  // Git on macOS composes the accents of a name that the disk keeps decomposed.
  const byComposedName = new Map(files.map((file) => [file.normalize(), file]));
  const found = new Map<string, DocumentDifference>();
  for (const { path, blob, isDeleted } of differences) {
    const named = join(top, path);
    const file = given.has(named) ? named : byComposedName.get(named.normalize());
    if (file !== undefined) {
      // A file that has left Git's index is listed twice: as deleted, and as untracked.
      found.set(file, { file, blob: blob ?? found.get(file)?.blob, isDeleted: false });
    } else if (isDeleted && formatOfPath(path, formats) && wasDocument(named)) {
      found.set(named, { file: named, blob, isDeleted });
    }
  }
  return [...found.values()];
}

async function textsOfNewFiles({ changed }: EarlierTexts, options: EarlierTextsOptions): Promise<Map<string, string>> {
  const fileSystem = withEncoding(diskFileSystem, options.encoding);
  const texts = new Map<string, string>();
  for (const [file, earlierText] of changed) {
    if (earlierText !== undefined) continue;
    // A file that cannot be read stays new.
    const document = await readNamedDocument(file, options.formats, fileSystem).catch(() => undefined);
    if (document) texts.set(file, document.text);
  }
  return texts;
}

async function followRenames(texts: EarlierTexts, options: EarlierTextsOptions): Promise<void> {
  const { changed, deleted } = texts;
  if (deleted.size === 0) return;
  for (const [to, from] of findRenames(deleted, await textsOfNewFiles(texts, options))) {
    changed.set(to, deleted.get(from));
    deleted.delete(from);
  }
}

/**
 * The texts of absolute files at the base: where the work branched off `ref`, or else the last commit.
 * Files that are in no repository, or that Git ignores, count as unchanged.
 */
export async function earlierTextsOf(
  files: readonly string[],
  ref: string | undefined,
  options: EarlierTextsOptions = {},
): Promise<EarlierTexts> {
  const { formats, encoding, workingFolder, passesOverMerged, onUnknown } = options;
  const texts: EarlierTexts = { changed: new Map(), deleted: new Map() };
  const repositories = repositoriesOf(files);
  for (const [top, held] of repositories) {
    const committed = baseOf(top, ref, workingFolder ?? commonFolder([...repositories.keys()]));
    const merged = passesOverMerged && ref === undefined ? automaticMergeOf(top) : undefined;
    const base = Promise.all([committed, merged]).then(([commit, tree]) => tree ?? commit);
    const differences = ofDocuments(top, await differencesFrom(top, base), held, options);
    const ids = differences.flatMap(({ blob }) => blob ?? []);
    const blobs = await readBlobs(top, ids);
    for (const { file, blob, isDeleted } of differences) {
      const bytes = blob === undefined ? undefined : blobs.get(blob);
      if (bytes && !isDeleted && isStoredAs(file, bytes)) continue;
      const text = bytes && (await textOfBlob(bytes, formatOfPath(file, formats), encoding));
      if (!isDeleted && blob !== undefined && text === undefined) onUnknown?.(file);
      if (!isDeleted) texts.changed.set(file, text);
      else if (text !== undefined) texts.deleted.set(file, text);
    }
  }
  await followRenames(texts, options);
  return texts;
}

/** A file's text in the last commit. Nothing if it is not there, or in no repository, or Git cannot be run. */
export async function committedTextOf(file: string, encoding?: string): Promise<string | undefined> {
  const top = repositoryOf(dirname(file));
  if (top === undefined) return undefined;
  const path = relativePath(top, file);
  const id = (await objectNamed(top, `HEAD:${path}`)) ?? (await objectNamed(top, `HEAD:${path.normalize()}`));
  if (id === undefined) return undefined;
  const blobs = await readBlobs(top, [id]);
  const bytes = blobs.get(id);
  return bytes && textOfBlob(bytes, formatOfPath(file), encoding);
}
