/** Takes the text out of the bytes of a file that is not text. */
import * as l10n from '@vscode/l10n';
import { HEADING_MARK } from '../../engine/formats/extracted';
import { InputError, reasonOf } from '../../platform/errors';
import type { Content, ExtractedParagraph } from './content';

export interface Extracted extends Pick<Content, 'picturePages' | 'properties'> {
  /** A paragraph a line, with an empty line after each. */
  text: string;
  /** The page of each paragraph. */
  pages?: number[];
}

/** Why a file could not be read. */
export interface Failure {
  reason: string;
  /** Whether the same bytes would fail in the same way at any time, on any machine. */
  isLasting: boolean;
}

export type Outcome = Extracted | Failure;

interface Extractor {
  extract(bytes: Buffer, onPage: () => void): Promise<Content>;
}

/** No heading is this long, whatever its type size. */
const LONGEST_HEADING = 120;
/** As in Word. */
const DEEPEST_HEADING = 9;

/** Each is loaded only when a file needs it. */
const EXTRACTORS: Record<string, () => Promise<Extractor>> = {
  docx: () => import('./word/docx'),
  odt: () => import('./open-document/odt'),
  pptx: () => import('./pptx'),
  epub: () => import('./epub'),
  pdf: () => import('./pdf/pdf'),
};

function lineOf({ text, headingLevel = 0 }: ExtractedParagraph): string {
  const line = text.replace(/\s+/g, ' ').trim();
  const isHeading = headingLevel > 0 && line.length <= LONGEST_HEADING;
  // A paragraph may start with the sign itself, as a law does. With a no-break space, it is no mark.
  const unmarked = line.startsWith(HEADING_MARK) ? line.replace(' ', '\u00a0') : line;
  if (!isHeading) return unmarked;
  return HEADING_MARK.repeat(Math.min(headingLevel, DEEPEST_HEADING)) + unmarked;
}

function textOf(content: Content): Extracted {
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

/** `onPage` is called as each page of a PDF has been read. */
export async function outcomeOf(bytes: Buffer, formatName: string, onPage = (): void => undefined): Promise<Outcome> {
  try {
    const extractor = await EXTRACTORS[formatName]();
    return textOf(await extractor.extract(bytes, onPage));
  } catch (error) {
    // An error that only passes on another may come from the machine, as a lack of memory does.
    return { reason: reasonOf(error), isLasting: error instanceof InputError && error.cause === undefined };
  }
}
