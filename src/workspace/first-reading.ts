import type { Config } from '../config/config';
import { usesCaches } from '../documents/cache-switch';
import type { ParsedLog } from '../documents/parsed/parsed-log';
import { keyOfText, packDocument, unpackDocument } from '../documents/parsed/parsed-record';
import { LinkCache, openParsedLog, rulesOf } from '../documents/parsed/workspace-cache';
import type { Format } from '../engine/formats/format';
import type { ParsedDocument } from '../engine/formats/parse-document';
import type { DuplicateIndex, IndexOptions } from '../engine/index/duplicate-index';
import type { MatchSettings } from '../engine/matching/settings';
import { BUILD_ID } from '../platform/build';
import type { FileSystem } from '../platform/file-system';
import type { BoilerplateFile } from './boilerplate-files';

/** Less is parsed in about the time that the cache takes. */
const LEAST_CACHED_BYTES = 128 * 2 ** 10;

/** What is needed of a workspace. */
export interface OpenedFiles {
  readonly index: DuplicateIndex;
  readonly targets: readonly string[];
  readonly library: readonly string[];
  readonly config: Config;
  readonly settings: MatchSettings;
  readonly fileSystem: FileSystem;
  /** What the index's boilerplate was made from. */
  readonly boilerplateFiles: readonly BoilerplateFile[];
}

function sizeOf(file: string, fileSystem: FileSystem): number {
  try {
    return fileSystem.stat(file).size;
  } catch {
    // The reading itself reports a file that cannot be read.
    return 0;
  }
}

function areWorthCaching(files: readonly string[], fileSystem: FileSystem): boolean {
  let total = 0;
  for (const file of files) {
    total += sizeOf(file, fileSystem);
    if (total >= LEAST_CACHED_BYTES) return true;
  }
  return false;
}

/** What tells one workspace's cache from another's. A library has the same, whatever is checked against it. */
function subjectOf({ targets, library, config }: OpenedFiles): unknown {
  return library.length > 0 ? library : [targets, config.layout];
}

/** Parses a workspace's files when it is opened, unless an earlier run has left them in the cache. */
export class FirstReading {
  readonly linkCache: LinkCache;
  readonly #index: DuplicateIndex;
  readonly #rules: string;
  readonly #log: ParsedLog;

  private constructor(opened: OpenedFiles, { boilerplate, ignoresComments, frequent }: IndexOptions) {
    const { threshold, minLength, minPassage, shortestRun } = opened.settings;
    const linkSettings = [threshold, minLength, minPassage, shortestRun, String(frequent)];
    const maskTexts = opened.boilerplateFiles.map(({ text, format }) => [text, format.name]);
    // These two decide what counts as an edited copy of the boilerplate.
    const maskSettings = boilerplate && [maskTexts, opened.config.threshold, opened.config.minPassage];
    this.#index = opened.index;
    this.#rules = rulesOf([minLength, shortestRun, ignoresComments, maskSettings]);
    this.#log = openParsedLog(subjectOf(opened), this.#rules);
    this.linkCache = new LinkCache(subjectOf(opened), rulesOf(linkSettings));
  }

  /** Nothing where there is too little to read, or no cache is to be used. */
  static start(opened: OpenedFiles, options: IndexOptions, files: readonly string[]): FirstReading | undefined {
    const usesCache = BUILD_ID !== undefined && usesCaches() && areWorthCaching(files, opened.fileSystem);
    return usesCache ? new FirstReading(opened, options) : undefined;
  }

  parse(text: string, format: Format): ParsedDocument {
    const key = keyOfText(text, format, this.#rules);
    const record = this.#log.get(key);
    if (record) return unpackDocument(record);
    const parsed = this.#index.parse(text, format);
    this.#log.add(packDocument(key, parsed));
    return parsed;
  }

  close(): void {
    this.#log.close();
  }
}
