import { createHash } from 'node:crypto';
import * as l10n from '@vscode/l10n';
import { HEADING_MARK } from '../../engine/formats/extracted';
import type { Format } from '../../engine/formats/format';
import { InputError } from '../../platform/errors';
import type { FileSystem } from '../../platform/file-system';
import { DiskCache } from '../disk-cache';
import { readBytes } from '../read-text';
import type { Content, ExtractedParagraph } from './content';

export interface Extracted extends Pick<Content, 'picturePages' | 'properties'> {
  /** A paragraph a line, with an empty line after each. */
  text: string;
  /** The page of each paragraph. */
  pages?: number[];
}

interface Extractor {
  extract(bytes: Buffer): Promise<Content>;
}

/** Pictures make these files far larger than their text. */
const MOST_MEGABYTES = 500;
/** No heading is this long, whatever its type size. */
const LONGEST_HEADING = 120;
/** As in Word. */
const DEEPEST_HEADING = 9;
const MOST_CACHED_FILES = 5000;
/** A part of the cache's key. Raise it with any change to what is read out of a file. */
const EXTRACTION_VERSION = 7;

/** Each is loaded only when a file needs it. */
const EXTRACTORS: Record<string, () => Promise<Extractor>> = {
  docx: () => import('./word/docx'),
  odt: () => import('./open-document/odt'),
  pptx: () => import('./pptx'),
  epub: () => import('./epub'),
  pdf: () => import('./pdf/pdf'),
};

const cache = new DiskCache<Extracted>('text', MOST_CACHED_FILES);

function lineOf({ text, headingLevel = 0 }: ExtractedParagraph): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const isHeading = headingLevel > 0 && line.length <= LONGEST_HEADING;
  // A paragraph may start with the sign itself, as a law does. With a no-break space, it is no mark.
  const unmarked = line.startsWith(HEADING_MARK) ? line.replace(' ', '\u00a0') : line;
  if (!isHeading) return unmarked;
  return HEADING_MARK.repeat(Math.min(headingLevel, DEEPEST_HEADING)) + unmarked;
}

async function extractUncached(bytes: Buffer, format: Format): Promise<Extracted> {
  const extractor = await EXTRACTORS[format.name]();
  const content = await extractor.extract(bytes);
  const paragraphs = content.paragraphs.filter(({ text }) => text.trim());
  if (paragraphs.length === 0) throw new InputError(l10n.t('it holds no text'));
  const pages = paragraphs.flatMap(({ page }) => page ?? []);
  return {
    text: paragraphs.map((paragraph) => `${lineOf(paragraph)}\n\n`).join(''),
    pages: pages.length > 0 ? pages : undefined,
    picturePages: content.picturePages,
    properties: content.properties,
  };
}

/** The text of a file that is not text. The error's message is the reason alone. */
export async function extractText(file: string, format: Format, fileSystem: FileSystem): Promise<Extracted> {
  const bytes = readBytes(file, MOST_MEGABYTES, fileSystem);
  const key = [EXTRACTION_VERSION, format.name, createHash('sha256').update(bytes).digest('hex')];
  const cached = await cache.get(key);
  if (cached) return cached;
  const extracted = await extractUncached(bytes, format);
  try {
    await cache.set(key, extracted);
  } catch {
    // With no cache the next scan is slower, and no less right.
  }
  return extracted;
}
