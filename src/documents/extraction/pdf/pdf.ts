/** Opens a PDF file, and makes sure that its text can be used. */
import { fileURLToPath } from 'node:url';
import * as l10n from '@vscode/l10n';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { InputError, reasonOf } from '../../../platform/errors';
import { type Content, type Properties, propertiesOf } from '../content';
import { withoutLineNumbers } from './line-numbers';
import { withoutNoteMarks } from './note-marks';
import { withoutOverprinting } from './overprinting';
import { joinPieces, type PrintedLine } from './printed-lines';
import { rebuildParagraphs } from './printed-paragraphs';
import { withoutRunningLines } from './running-lines';
import { uprightPiecesOf } from './upright-text';

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;

const MOST_PAGES = 5000;
/** A page with fewer characters has a stamp or a number, and no text of its own. */
const FEWEST_CHARACTERS = 20;
/** In square points: about a tenth of a page. */
const LEAST_PICTURE = 50_000;

/** Control, private and unassigned characters, the replacement character, and rare Han. */
const ODD_CHARACTER = /[\p{Cc}\p{Co}\p{Cn}\ufffd\u3400-\u4dbf]/gu;
const WORD_NUMBER_OR_SPACE = /[\p{L}\p{M}]{2,}|\p{sc=Han}|[\d.,]{2,}|\s/gu;
const MOST_ODD_SHARE = 0.1;
const LEAST_WORD_SHARE = 0.55;

function explained(error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { name } = error as Error;
  if (name === 'PasswordException') return new InputError(l10n.t('password-protected'));
  const reason = l10n.t('not a readable PDF ({0})', reasonOf(error));
  return name === 'InvalidPDFException' ? new InputError(reason) : new InputError(reason, { cause: error });
}

async function open(bytes: Buffer): Promise<PdfDocument> {
  // Chinese fonts often name one of these tables in place of a map of their own.
  const cMapUrl = `${fileURLToPath(new URL('cmaps', import.meta.url))}/`;
  try {
    // With a limit of one pixel, no picture is decoded.
    return await getDocumentProxy(new Uint8Array(bytes), { cMapUrl, cMapPacked: true, verbosity: 0, maxImageSize: 1 });
  } catch (error) {
    throw explained(error);
  }
}

async function readPage(document: PdfDocument, pageNumber: number): Promise<PrintedLine[]> {
  const page = await document.getPage(pageNumber);
  const { items, styles } = await page.getTextContent();
  page.cleanup();
  const drawn = items.flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return [];
    return { ...item, isMonospace: styles[item.fontName].fontFamily === 'monospace' };
  });
  return uprightPiecesOf(drawn)
    .map(withoutOverprinting)
    .map(withoutNoteMarks)
    .map(withoutLineNumbers)
    .flatMap(joinPieces);
}

async function readPages(document: PdfDocument, onPage: () => void): Promise<PrintedLine[][]> {
  if (document.numPages > MOST_PAGES) throw new InputError(l10n.t('longer than the limit of {0} pages', MOST_PAGES));
  const pages: PrintedLine[][] = [];
  for (let pageNumber = 1; pageNumber <= document.numPages; pageNumber++) {
    pages.push(await readPage(document, pageNumber));
    onPage();
  }
  return pages;
}

function textOf(lines: readonly PrintedLine[]): string {
  return lines.map(({ text }) => text).join(' ');
}

function isBlank(page: readonly PrintedLine[]): boolean {
  return textOf(page).length < FEWEST_CHARACTERS;
}

function shareOf(pattern: RegExp, text: string): number {
  return 1 - text.replace(pattern, '').length / text.length;
}

/** A font with no map to Unicode gives control, private or random characters, in which words are rare. */
function isGarbled(text: string): boolean {
  return shareOf(ODD_CHARACTER, text) > MOST_ODD_SHARE || shareOf(WORD_NUMBER_OR_SPACE, text) < LEAST_WORD_SHARE;
}

function checkTextLayer(pages: readonly PrintedLine[][]): void {
  const blankCount = pages.filter(isBlank).length;
  if (blankCount > pages.length / 2) {
    if (blankCount === pages.length) throw new InputError(l10n.t('no text layer'));
    throw new InputError(l10n.t('no text layer on {0} of {1} pages', blankCount, pages.length));
  }
  if (isGarbled(pages.map(textOf).join(' '))) throw new InputError(l10n.t('its text comes out garbled'));
}

/** The area to which a transformation matrix stretches one square point: its determinant. */
function areaOf([scaleX, skewY, skewX, scaleY]: number[]): number {
  return Math.abs(scaleX * scaleY - skewY * skewX);
}

/** Pictures are not decoded, but each is drawn through a matrix that gives its size. */
async function showsPicture(document: PdfDocument, pageNumber: number): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const page = await document.getPage(pageNumber);
  const { fnArray, argsArray } = await page.getOperatorList();
  return fnArray.some((operator, i) => operator === OPS.transform && areaOf(argsArray[i] as number[]) > LEAST_PICTURE);
}

async function findPicturePages(
  document: PdfDocument,
  pages: readonly PrintedLine[][],
  onPage: () => void,
): Promise<number[]> {
  const pageNumbers: number[] = [];
  for (const [i, page] of pages.entries()) {
    if (isBlank(page) && (await showsPicture(document, i + 1))) pageNumbers.push(i + 1);
    onPage();
  }
  return pageNumbers;
}

async function readProperties(document: PdfDocument): Promise<Properties | undefined> {
  const { info } = await document.getMetadata();
  return propertiesOf((info as { Author?: string }).Author);
}

export async function extract(bytes: Buffer, onPage = (): void => undefined): Promise<Content> {
  const document = await open(bytes);
  try {
    const pages = await readPages(document, onPage);
    checkTextLayer(pages);
    const bodies = withoutRunningLines(pages);
    return {
      paragraphs: rebuildParagraphs(bodies),
      picturePages: await findPicturePages(document, bodies, onPage),
      properties: await readProperties(document),
    };
  } catch (error) {
    throw explained(error);
  } finally {
    await document.loadingTask.destroy();
  }
}
