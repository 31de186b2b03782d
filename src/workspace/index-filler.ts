import * as l10n from '@vscode/l10n';
import type { Properties } from '../documents/extraction/content';
import { isExportedReport } from '../documents/exported-report';
import { extract } from '../documents/read-document';
import { readNotebook } from '../documents/read-notebook';
import { readText, refuseOversized } from '../documents/read-text';
import type { Format } from '../engine/formats/format';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import { clip } from '../engine/matching/abridge';
import { reasonOf } from '../platform/errors';
import type { FileSystem } from '../platform/file-system';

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
  readonly #files: IndexedFiles;

  constructor(files: IndexedFiles) {
    this.#files = files;
  }

  remove(file: string): void {
    this.problems.delete(file);
    this.properties.delete(file);
    this.#files.index.delete(this.#files.pathOf(file));
  }

  /** Indexes a file's draft, or else the file. */
  addText(file: string, format: Format, draft: string | undefined): void {
    const { index, fileSystem } = this.#files;
    this.problems.delete(file);
    try {
      if (draft !== undefined) refuseOversized(draft.length);
      const read = format.hasCells ? readNotebook : readText;
      const text = draft ?? read(file, fileSystem);
      if (isExportedReport(text)) this.remove(file);
      else index.set(this.#files.pathOf(file), text, format);
    } catch (error) {
      this.#skip(file, error);
    }
  }

  async addExtracted(file: string, format: Format): Promise<void> {
    const { index, fileSystem } = this.#files;
    this.problems.delete(file);
    try {
      const { text, pages, picturePages, properties } = await extract(file, format, fileSystem);
      index.set(this.#files.pathOf(file), text, format, pages);
      this.properties.set(file, properties);
      if (picturePages?.length) this.problems.set(file, describePicturePages(picturePages));
    } catch (error) {
      this.#skip(file, error);
    }
  }

  #skip(file: string, error: unknown): void {
    this.remove(file);
    this.problems.set(file, reasonOf(error));
  }
}
