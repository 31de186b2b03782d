import type { Config } from '../config/config';
import { usesCaches } from '../documents/cache-switch';
import type { EncodedFiles } from '../documents/encoded-files';
import type { ParsedLog } from '../documents/parsed/parsed-log';
import { keyOfText, packDocument, unpackDocument } from '../documents/parsed/parsed-record';
import type { ParseSettings } from '../documents/parsed/parser-job';
import { ParserThreads } from '../documents/parsed/parser-threads';
import { LinkCache, openParsedLog, rulesOf } from '../documents/parsed/workspace-cache';
import { type Format, isClosedToEditors } from '../engine/formats/format';
import { type Mask, type ParsedDocument, parseDocument } from '../engine/formats/parse-document';
import type { IndexOptions } from '../engine/index/duplicate-index';
import type { MatchSettings } from '../engine/matching/settings';
import { BUILD_ID } from '../platform/build';
import type { FileSystem } from '../platform/file-system';
import type { BoilerplateFile } from './boilerplate-files';

/** Less is parsed in about the time that the cache takes. */
const LEAST_CACHED_BYTES = 128 * 2 ** 10;
/** A thread takes as long to start and to warm up as the calling one takes over so much. */
const LEAST_BYTES_FOR_THREADS = 32 * 2 ** 20;
/** Once so many characters were missing from the cache, much else is likely to be. */
const MISSED_BEFORE_THREADS = 2 ** 20;

export interface DueFile {
  file: string;
  format: Format;
}

/** What is needed of a workspace. */
export interface OpenedFiles {
  readonly targets: readonly string[];
  readonly library: readonly string[];
  readonly config: Config;
  readonly settings: MatchSettings;
  readonly fileSystem: EncodedFiles;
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

function holdAtLeast(bytes: number, files: readonly DueFile[], fileSystem: FileSystem): boolean {
  let total = 0;
  for (const { file } of files) {
    total += sizeOf(file, fileSystem);
    if (total >= bytes) return true;
  }
  return false;
}

/** What tells one workspace's cache from another's. A library has the same, whatever is checked against it. */
function subjectOf({ targets, library, config }: OpenedFiles): unknown {
  return library.length > 0 ? library : [targets, config.layout];
}

/** Parses a workspace's files when it is opened, unless an earlier run or another thread has done so. */
export class FirstReading {
  /** Missing if caches are switched off. */
  readonly linkCache: LinkCache | undefined;
  readonly #fileSystem: EncodedFiles;
  readonly #settings: ParseSettings;
  readonly #mask: Mask | undefined;
  readonly #rules: string;
  readonly #log: ParsedLog | undefined;
  readonly #textFiles: readonly DueFile[];
  /** How many of the text files have been begun. */
  #begunCount = 0;
  #missedCharacters = 0;
  #mayStartThreads: boolean;
  #threads: ParserThreads | undefined;

  private constructor(opened: OpenedFiles, options: IndexOptions, files: readonly DueFile[]) {
    const { threshold, minLength, minPassage, shortestRun } = opened.settings;
    const boilerplate = opened.boilerplateFiles.map(({ text, format }) => [text, format.name]);
    const linkSettings = [threshold, minLength, minPassage, shortestRun, String(options.frequent)];
    this.#fileSystem = opened.fileSystem;
    this.#settings = { minLength, shortestRun, ignoresComments: options.ignoresComments };
    this.#mask = options.boilerplate;
    // What counts as an edited copy of the boilerplate depends on what counts as a link.
    this.#rules = rulesOf([this.#settings, this.#mask && [boilerplate, linkSettings, opened.config.minPassage]]);
    this.#textFiles = files.filter(({ format }) => !isClosedToEditors(format));
    if (usesCaches()) {
      this.#log = openParsedLog(subjectOf(opened), this.#rules);
      this.linkCache = new LinkCache(subjectOf(opened), rulesOf(linkSettings));
    }
    // A mask cannot be handed to another thread.
    this.#mayStartThreads = this.#mask === undefined;
    if (this.#log?.isEmpty ?? true) this.#considerThreads();
  }

  /** Nothing where there is too little to read. The text files should be read in the order of `files`. */
  static start(opened: OpenedFiles, options: IndexOptions, files: readonly DueFile[]): FirstReading | undefined {
    const isWorthIt = BUILD_ID !== undefined && holdAtLeast(LEAST_CACHED_BYTES, files, opened.fileSystem);
    return isWorthIt ? new FirstReading(opened, options, files) : undefined;
  }

  /** To be called before each text file. */
  beginFile(): void {
    this.#begunCount++;
    if (this.#missedCharacters >= MISSED_BEFORE_THREADS) this.#considerThreads();
    this.#threads?.advanceTo(this.#begunCount);
  }

  parse(text: string, format: Format): ParsedDocument {
    const key = keyOfText(text, format, this.#rules);
    const record = this.#log?.get(key) ?? this.#threads?.take(key);
    if (record) {
      this.#log?.add(record);
      return unpackDocument(record);
    }
    const parsed = parseDocument(text, format, this.#settings.minLength, { ...this.#settings, mask: this.#mask });
    this.#missedCharacters += text.length;
    this.#log?.add(packDocument(key, parsed));
    return parsed;
  }

  close(): void {
    this.#threads?.stop();
    this.#log?.close();
  }

  #considerThreads(): void {
    if (!this.#mayStartThreads) return;
    this.#mayStartThreads = false;
    const fileSystem = this.#fileSystem;
    const settings = this.#settings;
    if (!holdAtLeast(LEAST_BYTES_FOR_THREADS, this.#textFiles.slice(this.#begunCount), fileSystem)) return;
    const files = this.#textFiles.map(({ file, format }) => ({ file, formatName: format.name }));
    this.#threads = new ParserThreads({ files, encoding: fileSystem.encoding, settings, rules: this.#rules });
  }
}
