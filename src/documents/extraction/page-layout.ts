/** From lines on pages back to paragraphs. */
import type { ExtractedParagraph } from './extraction';

export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  /** The baseline, upwards from the foot of the page. */
  y: number;
  size: number;
  /** Whether all of it is in a monospace font. */
  isCode: boolean;
}

const PAGE_NUMBER =
  /^[\s\-–—·[(]*(?:page |第 ?)?(?:\d{1,4}|[ivxlc]{1,7})(?: ?(?:\/|of|页[\s,，/]*共) ?\d{1,4})?(?: ?页)?[\s\-–—·\])]*$/i;
const BULLET = /^(?:[•◦▪●■◆–\uf0a7\uf0b7]\s*|(?:\d{1,2}[.)]|[-*]) +|\[\d{1,3}\] ?|\d{1,2}、|[(（]\d{1,2}[)）] ?)/;
const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;

/** The value that carries the most text. */
function commonest<Value>(
  lines: readonly PrintedLine[],
  valueOf: (line: PrintedLine, i: number) => Value | undefined,
): Value | undefined {
  const weights = new Map<Value, number>();
  lines.forEach((line, i) => {
    const value = valueOf(line, i);
    if (value !== undefined) weights.set(value, (weights.get(value) ?? 0) + line.text.length);
  });
  return [...weights].sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** Drops page numbers, and the lines at the head or foot that come back at the same height on other pages. */
export function withoutRunningLines(pages: readonly PrintedLine[][]): PrintedLine[][] {
  const edges = pages.map((lines) => {
    const heights = [...new Set(lines.map(({ y }) => y))].sort((a, b) => a - b);
    return lines.filter(
      ({ y }) => y <= heights[Math.min(1, heights.length - 1)] || y >= heights[Math.max(heights.length - 2, 0)],
    );
  });
  const keyOf = ({ text, y }: PrintedLine): string => `${Math.round(y / 3)} ${text.replace(/[\d\s]+/g, '')}`;
  const counts = new Map<string, number>();
  for (const lines of edges) for (const key of new Set(lines.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const least = Math.max(Math.min(pages.length, 3), 2);
  const running = new Set(
    edges.flat().filter((line) => PAGE_NUMBER.test(line.text) || (counts.get(keyOf(line)) ?? 0) >= least),
  );
  return pages.map((lines) => lines.filter((line) => !running.has(line)));
}

/** How far the text around a line reaches to the right. */
function marginAt(lines: readonly PrintedLine[], at: number): number {
  const { left, right, size } = lines[at];
  const near = lines.slice(Math.max(at - 12, 0), at + 12).filter((other) => Math.abs(other.left - left) < size * 5);
  return Math.max(right, ...near.map((other) => other.right));
}

function continues(lines: readonly PrintedLine[], at: number, spacing: number, isNewPage: boolean): boolean {
  const [before, line] = [lines[at - 1], lines[at]];
  const { size } = before;
  const drop = before.y - line.y;
  const isNewColumn = isNewPage || drop < -size * 10;
  if (Math.abs(line.size - size) > size * 0.15 || (!isNewColumn && (drop < size / 2 || drop > spacing * size * 1.3)))
    return false;
  // A line that had room for the next word ended its paragraph.
  const word = /^(?:[!-~’]+|.)[，。、；：）]*/u.exec(line.text)?.[0] ?? '';
  const needed = (UNSPACED.test(word) ? word.length + 1.5 : word.length * 0.62 + 1) * size;
  if (before.right + needed < marginAt(lines, at - 1)) return false;
  const endsSentence = /[.!?:。！？：；]["”’)）]*$/.test(before.text);
  const isIndented = !isNewColumn && line.left > before.left + size * 0.8 && !BULLET.test(before.text);
  return !(/^[•◦▪●■◆\uf0a7\uf0b7]/.test(line.text) || (endsSentence && (isIndented || BULLET.test(line.text))));
}

function joinLines(text: string, next: string): string {
  if (/\p{Ll}[-\u00ad]$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next;
  return UNSPACED.test(text.slice(-1)) && UNSPACED.test(next[0]) ? text + next : `${text} ${next}`;
}

/** For code that is not set in a font of its own: it is thick with signs, or is a statement. */
function looksLikeCode(text: string): boolean {
  const signs = text.length - text.replace(/[(){}[\]<>=_|\\/;$#"]|--|[a-z]\.[a-z]/gi, '').length;
  return (
    !/[。，]/.test(text) && (signs > text.length * (/[.?!:]$/.test(text) ? 0.2 : 0.06) || /^[A-Z]{3,} .*;$/.test(text))
  );
}

export function rebuildParagraphs(pages: readonly PrintedLine[][]): ExtractedParagraph[] {
  const lines = pages.flat();
  const pageOf = pages.flatMap((page, i) => page.map(() => i + 1));
  const bodySize = commonest(lines, ({ size }) => Math.round(size)) ?? 0;
  // In a typewritten document everything is monospace. Chinese fonts are, too.
  const hasCode = commonest(lines, ({ isCode }) => isCode) === false;
  const spacing = commonest(lines, ({ y, size, right }, i) => {
    const drop = (y - (lines.at(i + 1)?.y ?? y)) / size;
    return drop > 0.8 && drop < 3 && right > marginAt(lines, i) - size * 4 && !/[.:。：]$/.test(lines[i].text)
      ? Math.round(drop * 20) / 20
      : undefined;
  });
  const paragraphs: ExtractedParagraph[] = [];
  let open: ExtractedParagraph | undefined;
  lines.forEach((line, i) => {
    if (open && continues(lines, i, spacing ?? 1.3, pageOf[i] !== pageOf[i - 1]))
      open.text = joinLines(open.text, line.text);
    else if (hasCode && line.isCode && !UNSPACED.test(line.text)) open = undefined;
    else
      paragraphs.push(
        (open = { text: line.text.replace(BULLET, ''), isHeading: line.size > bodySize * 1.15, page: pageOf[i] }),
      );
  });
  return paragraphs.filter(({ text }) => !looksLikeCode(text));
}
