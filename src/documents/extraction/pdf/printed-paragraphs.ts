/** From lines on pages back to paragraphs. */
import { commonest } from '../commonest';
import type { ExtractedParagraph } from '../content';
import { LIST_MARKER, type PagedLine, PageLayout, UNSPACED } from './page-layout';
import type { PrintedLine } from './printed-lines';

/** A heading's type is over this many times the size of the body's. */
const HEADING_SCALE = 1.15;

const HYPHENATED = /\p{Ll}[-\u00ad]$/u;
const LOWER_CASE_START = /^\p{Ll}/u;

const CODE_SIGN = /[(){}[\]<>=_|\\/;$#"]|--|[a-z]\.[a-z]/gi;
const CHINESE_PUNCTUATION = /[。，]/;
const ENDS_LIKE_SENTENCE = /[.?!:]$/;
const SQL_STATEMENT = /^[A-Z]{3,} .*;$/;
/** The share of signs above which a text is code, if it ends like a sentence and if it does not. */
const MOST_SIGNS_IN_SENTENCE = 0.2;
const MOST_SIGNS_IN_FRAGMENT = 0.06;

/** A paragraph has the page and the type size of its first line. */
type PrintedParagraph = Pick<PagedLine, 'text' | 'page' | 'size'>;

function joinLines(text: string, next: string): string {
  // Only the end is tested, since the text may be long.
  const ending = text.slice(-2);
  if (HYPHENATED.test(ending) && LOWER_CASE_START.test(next)) return text.slice(0, -1) + next;
  const needsNoSpace = UNSPACED.test(ending.slice(-1)) && UNSPACED.test(next[0]);
  return needsNoSpace ? text + next : `${text} ${next}`;
}

/** For code that is not set in a font of its own: it is thick with signs, or is a statement. */
function looksLikeCode(text: string): boolean {
  if (CHINESE_PUNCTUATION.test(text)) return false;
  const signs = text.length - text.replace(CODE_SIGN, '').length;
  const mostSigns = ENDS_LIKE_SENTENCE.test(text) ? MOST_SIGNS_IN_SENTENCE : MOST_SIGNS_IN_FRAGMENT;
  return signs > text.length * mostSigns || SQL_STATEMENT.test(text);
}

function gatherParagraphs(lines: readonly PagedLine[]): PrintedParagraph[] {
  const layout = new PageLayout(lines);
  // In a typewritten document everything is monospace. Chinese fonts are, too.
  const monospaceMeansCode = commonest(lines, ({ isMonospace }) => isMonospace) === false;
  const paragraphs: PrintedParagraph[] = [];
  let open: PrintedParagraph | undefined;
  for (const [i, { text, page, size, isMonospace }] of lines.entries()) {
    if (open && layout.continuesParagraph(i)) {
      open.text = joinLines(open.text, text);
    } else if (monospaceMeansCode && isMonospace && !UNSPACED.test(text)) {
      open = undefined;
    } else {
      open = { text: text.replace(LIST_MARKER, ''), page, size };
      paragraphs.push(open);
    }
  }
  return paragraphs;
}

/** The prose of some pages. The larger a heading's type, the lower its level. */
export function rebuildParagraphs(pages: readonly PrintedLine[][]): ExtractedParagraph[] {
  const lines = pages.flatMap((page, i) => page.map((line) => ({ ...line, page: i + 1 })));
  const paragraphs = gatherParagraphs(lines).filter(({ text }) => !looksLikeCode(text));

  const bodySize = commonest(lines, ({ size }) => Math.round(size)) ?? 0;
  const isHeading = ({ size }: PrintedParagraph): boolean => size > bodySize * HEADING_SCALE;
  const headingSizes = new Set(paragraphs.filter(isHeading).map(({ size }) => Math.round(size)));
  const sizesByLevel = [...headingSizes].sort((a, b) => b - a);
  return paragraphs.map((paragraph) => ({
    text: paragraph.text,
    page: paragraph.page,
    headingLevel: isHeading(paragraph) ? sizesByLevel.indexOf(Math.round(paragraph.size)) + 1 : undefined,
  }));
}
