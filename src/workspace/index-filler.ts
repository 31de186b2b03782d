import * as l10n from '@vscode/l10n';
import type { Properties } from '../documents/extraction/content';
import { isExportedReport } from '../documents/exported-report';
import { extract, readEditable } from '../documents/read-document';
import { refuseOversized } from '../documents/read-text';
import type { Format } from '../engine/formats/format';
import { Document } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import { isMachineMade } from '../engine/index/machine-made';
import { clip } from '../engine/matching/abridge';
import { InputError, reasonOf } from '../platform/errors';
import type { FileSystem } from '../platform/file-system';
import { ExtractionQueue } from './extraction-queue';
import type { FirstReading } from './first-reading';

/** In characters. */
const LONGEST_PAGE_LIST = 100;

/** What is needed of a workspace. */
interface IndexedFiles {
  readonly index: DuplicateIndex;
  readonly fileSystem: FileSystem;
  pathOf(file: string): string;
}

function describePicturePages(pages: readonly number[]): string {
  const list = clip(pages.join(', '), LONGEST_PAGE_LIST);
  return l10n.t('these pages are pictures with no text, and only the others were checked: {0}', list);
}

/** Reads files into an index, and remembers what went wrong. */
export class IndexFiller {
  /** Why each file could not be read, wholly or in part. */
  readonly problems = new Map<string, string>();
  /** What each file that has been read says of who made it. */
  readonly properties = new Map<string, Properties | undefined>();
  /** While it is set, the files that are new to the index are parsed through it. */
  firstReading: FirstReading | undefined;
  readonly extractions = new ExtractionQueue((file, format, isWanted) => this.#addExtracted(file, format, isWanted));
  readonly #files: IndexedFiles;

  constructor(files: IndexedFiles) {
    this.#files = files;
  }

  remove(file: string): void {
    this.extractions.cancel(file);
    this.problems.delete(file);
    this.properties.delete(file);
    this.#files.index.delete(this.#files.pathOf(file));
  }

  /** Indexes a file's draft, or else the file. */
  addText(file: string, format: Format, draft: string | undefined): void {
    this.problems.delete(file);
    try {
      if (draft !== undefined) refuseOversized(draft.length);
      const text = draft ?? readEditable(file, format, this.#files.fileSystem);
      if (isExportedReport(text)) this.remove(file);
      else this.#set(file, text, format);
    } catch (error) {
      this.#skip(file, error);
    }
  }

  /** To be called when no text file is due. */
  endFirstReadingIfDone(): void {
    if (this.extractions.size > 0) return;
    this.firstReading?.close();
    this.firstReading = undefined;
  }

  async #addExtracted(file: string, format: Format, isWanted: () => boolean): Promise<void> {
    try {
      const { text, pages, picturePages, properties } = await extract(file, format, this.#files.fileSystem);
      if (!isWanted()) return;
      this.#set(file, text, format, pages);
      this.properties.set(file, properties);
      if (picturePages?.length) this.problems.set(file, describePicturePages(picturePages));
      else this.problems.delete(file);
    } catch (error) {
      if (isWanted()) this.#skip(file, error);
    }
  }

  #set(file: string, text: string, format: Format, pages?: readonly number[]): void {
    const { index } = this.#files;
    const path = this.#files.pathOf(file);
    const parsed = index.document(path) ? undefined : this.firstReading?.parse(text, format);
    if (parsed) index.insert(new Document(path, text, format, pages), parsed);
    else index.set(path, text, format, pages);
    const document = index.document(path);
    if (document && isMachineMade(document)) {
      throw new InputError(l10n.t('it looks like a log: most of its lines are a few patterns with changing numbers'));
    }
  }

  #skip(file: string, error: unknown): void {
    this.remove(file);
    this.problems.set(file, reasonOf(error));
  }
}
