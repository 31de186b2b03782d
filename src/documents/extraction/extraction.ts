import { createHash } from 'node:crypto';
import * as l10n from '@vscode/l10n';
import { HEADING_MARK } from '../../engine/formats/extracted';
import type { Format } from '../../engine/formats/format';
import { Cache } from '../cache';
import { InputError } from '../../platform/errors';
import { readBytes } from '../read-text';

export interface ExtractedParagraph {
  text: string;
  isHeading: boolean;
  /** Where it starts, if the file has pages. */
  page?: number;
}

/** What is read out of one file. */
export interface Content {
  paragraphs: ExtractedParagraph[];
  /** The pages that show a picture and have no text, as scanned ones do. */
  picturePages?: number[];
}

export interface Extracted extends Pick<Content, 'picturePages'> {
  /** A paragraph a line, with an empty line after each. */
  text: string;
  /** The page of each paragraph. */
  pages?: number[];
}

/** Pictures make these files far larger than their text. */
const MOST_MEGABYTES = 500;
/** No heading is this long, whatever its type size. */
const LONGEST_HEADING = 120;

const EXTRACTORS: Record<string, () => Promise<{ extract(bytes: Buffer): Promise<Content> }>> = {
  docx: () => import('./docx'),
  pdf: () => import('./pdf'),
};

const cache = new Cache<Extracted>('text', 5000);

/** The text of a file that is not text. The error's message is the reason alone. */
export async function extractText(file: string, format: Format): Promise<Extracted> {
  const bytes = readBytes(file, MOST_MEGABYTES);
  const key = [format.name, createHash('sha256').update(bytes).digest('hex')];
  const cached = cache.get(key);
  if (cached) return cached;
  const content = await (await EXTRACTORS[format.name]()).extract(bytes);
  const paragraphs = content.paragraphs.filter(({ text }) => text.trim());
  if (paragraphs.length === 0) throw new InputError(l10n.t('it holds no text'));
  const extracted = {
    text: paragraphs
      .map(
        ({ text, isHeading }) =>
          `${isHeading && text.length <= LONGEST_HEADING ? HEADING_MARK : ''}${text.replace(/\s+/g, ' ').trim()}\n\n`,
      )
      .join(''),
    pages: paragraphs[0].page === undefined ? undefined : paragraphs.map(({ page = 0 }) => page),
    picturePages: content.picturePages,
  };
  try {
    cache.set(key, extracted);
  } catch {
    // With no cache the next scan is slower, and no less right.
  }
  return extracted;
}
