/** From lines on pages back to paragraphs. */
import { WEB_ADDRESS } from '../../../engine/formats/markup';
import { anyOf } from '../../../engine/formats/patterns';
import { commonest } from '../commonest';
import type { ExtractedParagraph } from '../content';
import { type StyledParagraph, withHeadings } from '../headings';
import { LineJoiner } from './line-joiner';
import { type PagedLine, PageLayout } from './page-layout';
import { type PrintedLine, UNSPACED } from './printed-lines';

/** Type that differs from the body's by more than this share is that of a note or a heading. */
const BODY_SIZE_TOLERANCE = 0.06;
/** Sizes are compared in half points. */
const SIZE_STEPS_IN_POINT = 2;

const CODE_SIGN = /[(){}[\]<>=_|\\/;$#"]|--|[a-z]\.[a-z]/gi;
/** Signs that prose has too: in citations such as "[3]", "[J]" and "(2011)", and in addresses. */
const PROSE_WITH_SIGNS = new RegExp(anyOf(/\[(?:[\d,–-]+|[A-Z/]{1,5})\]/, /\([\d,. –-]+\)/, WEB_ADDRESS), 'g');
/** Chinese punctuation, or a long run of plain words. */
const SURE_PROSE = /[。，]|\p{sc=Han}{8}|(?: \p{Ll}+,?){8} /u;
const ENDS_LIKE_SENTENCE = /[.?!:]\s*$/;
const SQL_STATEMENT = /^[A-Z]{3,} .*;$/;
/** The share of signs above which a text is code, if it ends like a sentence and if it does not. */
const MOST_SIGNS_IN_SENTENCE = 0.2;
const MOST_SIGNS_IN_FRAGMENT = 0.06;

/** For code that is not set in a font of its own: it is thick with signs, or is a statement. */
function looksLikeCode(printed: string): boolean {
  if (SURE_PROSE.test(printed)) return false;
  const text = printed.replace(PROSE_WITH_SIGNS, '');
  const signs = text.length - text.replace(CODE_SIGN, '').length;
  const mostSigns = ENDS_LIKE_SENTENCE.test(text) ? MOST_SIGNS_IN_SENTENCE : MOST_SIGNS_IN_FRAGMENT;
  return signs > text.length * mostSigns || SQL_STATEMENT.test(text);
}

function roundedSizeOf({ size }: PrintedLine): number {
  return Math.round(size * SIZE_STEPS_IN_POINT) / SIZE_STEPS_IN_POINT;
}

/** Each paragraph as the indexes of its lines. What interrupts a paragraph comes after it. */
function gatherParagraphs(lines: readonly PagedLine[], layout: PageLayout): number[][] {
  const bodySize = commonest(lines, roundedSizeOf) ?? 0;
  const paragraphs: number[][] = [];
  let open: number[] | undefined;
  /** The last paragraph of the body, as long as it may go on. */
  let unfinished: number[] | undefined;
  for (const [i, line] of lines.entries()) {
    if (unfinished && unfinished !== open && layout.resumes(unfinished, i)) {
      open = unfinished;
    } else if (!open || !layout.continues(open, i)) {
      open = [];
      paragraphs.push(open);
    }
    open.push(i);

    const isBodySize = Math.abs(line.size - bodySize) <= bodySize * BODY_SIZE_TOLERANCE;
    if (isBodySize && layout.isRunningText(i)) unfinished = open;
    else if (open === unfinished || (!isBodySize && line.size > bodySize && line.turns === 0)) unfinished = undefined;
  }
  return paragraphs;
}

/** A font does not say whether it is bold. But a line stands out if other text in its script has another font. */
function findStressed(lines: readonly PrintedLine[]): Set<PrintedLine> {
  const scripts = [lines.filter(({ text }) => UNSPACED.test(text)), lines.filter(({ text }) => !UNSPACED.test(text))];
  const stressed = scripts.flatMap((inScript) => {
    const bodyFont = commonest(inScript, ({ font }) => font);
    return inScript.filter(({ font }) => font !== bodyFont);
  });
  return new Set(stressed);
}

/** The prose of some pages. A paragraph has the page and the type of its first line. */
export function rebuildParagraphs(pages: readonly PrintedLine[][]): ExtractedParagraph[] {
  const lines = pages.flatMap((page, i) => page.map((line) => ({ ...line, page: i + 1 })));
  const layout = new PageLayout(lines);
  const joiner = new LineJoiner(lines);
  const stressed = findStressed(lines);
  // In a typewritten document everything is monospace. Chinese fonts are, too.
  const monospaceMeansCode = commonest(lines, ({ isMonospace }) => isMonospace) === false;
  const isCodeLine = (at: number): boolean =>
    monospaceMeansCode && lines[at].isMonospace && !UNSPACED.test(lines[at].text);

  const paragraphs: StyledParagraph[] = [];
  for (const indexes of gatherParagraphs(lines, layout)) {
    const first = indexes.find((at) => !isCodeLine(at));
    if (first === undefined) continue;
    const line = lines[first];
    const text = joiner.join(indexes.filter((at) => at >= first).map((at) => lines[at].text));
    if (looksLikeCode(text)) continue;
    const isInTable = layout.sharesRow(first - 1, first) || layout.sharesRow(first, first + 1);
    const isAside = isInTable || line.startsNote;
    paragraphs.push({ text, page: line.page, size: roundedSizeOf(line), isStressed: stressed.has(line), isAside });
  }
  return withHeadings(paragraphs);
}
