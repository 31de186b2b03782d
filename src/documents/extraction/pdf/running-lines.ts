/** Finds the headers, footers and page numbers of printed pages. */
import { anyOf, optional, sequence } from '../../../engine/formats/patterns';
import type { PrintedLine } from './printed-lines';

const ARABIC_OR_ROMAN = anyOf(/\d{1,4}/, /[ivxlc]{1,7}/);
const PAGE_COUNT = / ?(?:\/|of|页[\s,，/]*共) ?\d{1,4}/;
/** Such as "- 3 -", "Page 3 of 12" or "第 3 页，共 12 页". */
const PAGE_NUMBER = new RegExp(
  sequence(
    /^[\s\-–—·[(]*/,
    optional(/page |第 ?/),
    ARABIC_OR_ROMAN,
    optional(PAGE_COUNT),
    optional(/ ?页/),
    /[\s\-–—·\])]*$/,
  ),
  'i',
);

/** How many rows at the head of a page, and at its foot, may be running lines. */
const EDGE_ROWS = 2;
/** In points. Heights are compared in steps of this. */
const HEIGHT_STEP = 3;
/** A line runs if it is on this many pages, or on both of two. */
const FEWEST_REPEATS = 3;

/** Text that is turned has its own head and foot. */
function edgeLinesOf(page: readonly PrintedLine[]): PrintedLine[] {
  return [...new Set(page.map(({ turns }) => turns))].flatMap((turns) => {
    const lines = page.filter((line) => line.turns === turns);
    const heights = [...new Set(lines.map(({ baseline }) => baseline))].sort((a, b) => a - b);
    const edges = [...heights.slice(0, EDGE_ROWS), ...heights.slice(-EDGE_ROWS)];
    return lines.filter(({ baseline }) => edges.includes(baseline));
  });
}

/** What a running line has in common from page to page: its height, and its text less any number. */
function signatureOf({ text, baseline }: PrintedLine): string {
  return `${Math.round(baseline / HEIGHT_STEP)} ${text.replace(/[\d\s]+/g, '')}`;
}

function countPagesBySignature(pages: readonly PrintedLine[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const page of pages) {
    for (const signature of new Set(page.map(signatureOf))) counts.set(signature, (counts.get(signature) ?? 0) + 1);
  }
  return counts;
}

/** Drops page numbers, and the lines at the head or foot that come back at the same height on other pages. */
export function withoutRunningLines(pages: readonly PrintedLine[][]): PrintedLine[][] {
  const edges = pages.map(edgeLinesOf);
  const pageCounts = countPagesBySignature(edges);
  const fewestRepeats = pages.length === 2 ? 2 : FEWEST_REPEATS;
  const isRunning = (line: PrintedLine): boolean =>
    PAGE_NUMBER.test(line.text) || (pageCounts.get(signatureOf(line)) ?? 0) >= fewestRepeats;
  const running = new Set(edges.flat().filter(isRunning));
  return pages.map((page) => page.filter((line) => !running.has(line)));
}
