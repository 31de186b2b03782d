import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import * as l10n from '@vscode/l10n';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { InputError, reasonOf } from '../../platform/errors';
import type { Content } from './extraction';
import { type PrintedLine, rebuildParagraphs, withoutRunningLines } from './page-layout';

const MOST_PAGES = 5000;
/** A page with fewer characters has a stamp or a number, and no text of its own. */
const FEWEST_CHARACTERS = 20;
/** In square points: about a tenth of a page. */
const LEAST_PICTURE = 50_000;

interface Item {
  str: string;
  transform: number[];
  width: number;
  fontName: string;
}

/** Joins a page's pieces of text, in the order in which they were drawn, into lines. */
function linesOf(items: readonly Item[], isMonospace: (font: string) => boolean): PrintedLine[] {
  const lines: PrintedLine[] = [];
  for (const {
    str,
    transform: [size, tilt, , , left, y],
    width,
    fontName,
  } of items) {
    // Slanted text is a watermark or a note in the margin.
    if (!str.trim() || Math.abs(tilt) > Math.abs(size) * 0.1) continue;
    const line = lines.at(-1);
    const gap = line ? left - line.right : 0;
    if (line && Math.abs(line.y - y) < Math.max(line.size, size) * 0.6 && gap > -size && gap < size * 3) {
      line.text += gap > size * 0.15 ? ` ${str}` : str;
      line.right = left + width;
      if (size > line.size) [line.size, line.y] = [size, y];
      line.isCode &&= isMonospace(fontName);
    } else lines.push({ text: str, left, right: left + width, y, size, isCode: isMonospace(fontName) });
  }
  return lines;
}

function textOf(lines: readonly PrintedLine[]): string {
  return lines.map(({ text }) => text).join(' ');
}

/** A font with no map to Unicode gives control, private or random characters, in which words are rare. */
function isGarbled(text: string): boolean {
  const share = (pattern: RegExp): number => 1 - text.replace(pattern, '').length / text.length;
  return (
    share(/[\p{Cc}\p{Co}\p{Cn}\ufffd\u3400-\u4dbf]/gu) > 0.1 ||
    share(/[\p{L}\p{M}]{2,}|\p{sc=Han}|[\d.,]{2,}|\s/gu) < 0.55
  );
}

/** Pictures are not decoded, but each is drawn through a matrix that stretches one square point to its size. */
async function showsPicture(document: Awaited<ReturnType<typeof getDocumentProxy>>, page: number): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await (await document.getPage(page)).getOperatorList();
  const areaOf = ([a, b, c, d]: number[]): number => Math.abs(a * d - b * c);
  return fnArray.some((operator, i) => operator === OPS.transform && areaOf(argsArray[i] as number[]) > LEAST_PICTURE);
}

export async function extract(bytes: Buffer): Promise<Content> {
  // Chinese fonts often name one of these tables in place of a map of their own.
  const cMapUrl = `${fileURLToPath(new URL('cmaps', import.meta.url))}/`;
  const document = await getDocumentProxy(new Uint8Array(bytes), {
    cMapUrl,
    cMapPacked: true,
    verbosity: 0,
    maxImageSize: 1,
  }).catch((error: unknown) => {
    throw new InputError(
      (error as Error).name === 'PasswordException'
        ? l10n.t('password-protected')
        : l10n.t('not a readable PDF ({0})', reasonOf(error)),
    );
  });
  try {
    if (document.numPages > MOST_PAGES) throw new InputError(l10n.t('longer than the limit of {0} pages', MOST_PAGES));
    const pages: PrintedLine[][] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number);
      const { items, styles } = await page.getTextContent();
      pages.push(
        linesOf(
          items.filter((item) => 'str' in item),
          (font) => styles[font].fontFamily === 'monospace',
        ),
      );
      page.cleanup();
      await setImmediate();
    }
    const texts = pages.map(textOf);
    const blank = texts.filter((text) => text.length < FEWEST_CHARACTERS).length;
    if (blank * 2 > pages.length)
      throw new InputError(
        blank === pages.length
          ? l10n.t('no text layer')
          : l10n.t('no text layer on {0} of {1} pages', blank, pages.length),
      );
    if (isGarbled(texts.join(' '))) throw new InputError(l10n.t('its text comes out garbled'));
    const bodies = withoutRunningLines(pages);
    const picturePages: number[] = [];
    for (const [i, lines] of bodies.entries())
      if (textOf(lines).length < FEWEST_CHARACTERS && (await showsPicture(document, i + 1))) picturePages.push(i + 1);
    return { paragraphs: rebuildParagraphs(bodies), picturePages };
  } finally {
    await document.loadingTask.destroy();
  }
}
