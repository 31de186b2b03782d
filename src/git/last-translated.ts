/** How a page and its translation stood when a translator last worked on it. */
import { haveSameWords, type LastTranslated } from '../engine/translations/changed-since';
import { readBlobs, textOfBlob } from './blobs';
import { type FileVersion, readFileVersions } from './file-versions';
import { headOf, type HistoryOptions } from './history';

/** As paths from a folder. */
export interface PagePair {
  source: string;
  translation: string;
}

/** A version of a translation, with the one that it replaced and that of the source at its time. */
interface Candidate {
  translation: FileVersion;
  replaced: FileVersion | undefined;
  source: FileVersion;
}

/** The most commits in a row that are passed over because they only format a translation. Each starts Git twice. */
const MOST_PASSED_OVER = 3;

/** The latest first. A commit that changes both pages may be a sweep, and says nothing of their other paragraphs. */
function candidatesOf(sources: readonly FileVersion[], translations: readonly FileVersion[]): Candidate[] {
  return translations.flatMap((translation, i) => {
    const source = sources.find(({ age }) => age >= translation.age);
    const replaced = translations.at(i + 1);
    const isSweep = replaced !== undefined && source?.age === translation.age;
    return source && !isSweep ? { translation, replaced, source } : [];
  });
}

class Texts {
  readonly #byBlob = new Map<string, string | undefined>();

  constructor(
    readonly folder: string,
    readonly encoding: string | undefined,
  ) {}

  async read(versions: readonly (FileVersion | undefined)[]): Promise<void> {
    const blobs = new Set(versions.flatMap((version) => version?.blob ?? []));
    const unread = [...blobs].filter((blob) => !this.#byBlob.has(blob));
    for (const [blob, bytes] of await readBlobs(this.folder, unread)) {
      this.#byBlob.set(blob, await textOfBlob(bytes, undefined, this.encoding));
    }
  }

  of(version: FileVersion | undefined): string | undefined {
    return version && this.#byBlob.get(version.blob);
  }
}

async function passOverFormatting(lists: readonly Candidate[][], texts: Texts): Promise<void> {
  let unsure = lists;
  for (let round = 0; round < MOST_PASSED_OVER; round++) {
    unsure = unsure.filter(({ length }) => length > 1);
    await texts.read(unsure.flatMap(([latest]) => [latest.translation, latest.replaced]));
    unsure = unsure.filter(([latest]) => haveSameWords(texts.of(latest.translation), texts.of(latest.replaced)));
    for (const candidates of unsure) candidates.shift();
  }
}

/** By the path of the translation. A shallow clone gives nothing, since its first commit seems to write every page. */
export async function readLastTranslated(
  folder: string,
  endings: readonly string[],
  pairs: readonly PagePair[],
  task: HistoryOptions = {},
): Promise<Map<string, LastTranslated>> {
  const found = new Map<string, LastTranslated>();
  const { head, isShallow } = await headOf(folder, task);
  if (head === undefined || isShallow) return found;
  const paths = pairs.flatMap(({ source, translation }) => [source, translation]);
  const versions = await readFileVersions(folder, endings, paths, task);
  const lists = pairs.map((pair) =>
    candidatesOf(versions.get(pair.source) ?? [], versions.get(pair.translation) ?? []),
  );

  const texts = new Texts(folder, task.encoding);
  await passOverFormatting(lists, texts);
  await texts.read(lists.flatMap((candidates) => [candidates.at(0)?.source, candidates.at(0)?.translation]));
  for (const [i, pair] of pairs.entries()) {
    const latest = lists[i].at(0);
    const sourceText = texts.of(latest?.source);
    const translatedText = texts.of(latest?.translation);
    if (!latest || sourceText === undefined || translatedText === undefined) continue;
    found.set(pair.translation, { commit: latest.translation.commit, sourceText, translatedText });
  }
  return found;
}
