/** Finds the headers, footers and page numbers of printed pages. */
import { anyOf, optional, sequence } from '../../../engine/formats/patterns';
import { isBareChapterLabel } from '../heading-labels';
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
/** A row is kept for running lines if it has this many lines, and this share of them run. */
const FEWEST_IN_ROW = 8;
const LEAST_RUNNING_SHARE = 0.7;
/** A header or footer has a left, a middle and a right part, and stands this many ems from the body. */
const MOST_PARTS = 3;
const LEAST_DISTANCE = 2.5;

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
  // Every chapter opens at one height too.
  const words = isBareChapterLabel(text) ? text : text.replace(/[\d\s]+/g, '');
  return `${Math.round(baseline / HEIGHT_STEP)} ${words}`;
}

function countPagesBySignature(pages: readonly PrintedLine[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const page of pages) {
    for (const signature of new Set(page.map(signatureOf))) counts.set(signature, (counts.get(signature) ?? 0) + 1);
  }
  return counts;
}

/** The parts of the header or footer that a line is in, such as the title of a section beside the page number. */
function partsBeside(line: PrintedLine, page: readonly PrintedLine[]): PrintedLine[] {
  const distanceTo = (other: PrintedLine): number => Math.abs(other.baseline - line.baseline);
  const near = page.filter((other) => other.turns === line.turns && distanceTo(other) < line.size * LEAST_DISTANCE);
  const isOneRow = near.every((other) => distanceTo(other) < HEIGHT_STEP);
  return isOneRow && near.length <= MOST_PARTS ? near : [];
}

/** The header of a short chapter is not repeated, but stands in the row that holds the headers of the others. */
function withRestOfRows(edges: readonly PrintedLine[], running: ReadonlySet<PrintedLine>): Set<PrintedLine> {
  const rows = new Map<string, PrintedLine[]>();
  for (const line of edges) {
    const key = `${line.turns} ${Math.round(line.baseline / HEIGHT_STEP)} ${Math.round(line.size)}`;
    const row = rows.get(key) ?? [];
    row.push(line);
    rows.set(key, row);
  }
  const isRunningRow = (row: PrintedLine[]): boolean =>
    row.length >= FEWEST_IN_ROW && row.filter((line) => running.has(line)).length >= row.length * LEAST_RUNNING_SHARE;
  return new Set([...running, ...[...rows.values()].filter(isRunningRow).flat()]);
}

/** Drops page numbers, and the lines at the head or foot that come back at the same height on other pages. */
export function withoutRunningLines(pages: readonly PrintedLine[][]): PrintedLine[][] {
  const edges = pages.map(edgeLinesOf);
  const pageCounts = countPagesBySignature(edges);
  const fewestRepeats = pages.length === 2 ? 2 : FEWEST_REPEATS;
  const isRepeated = (line: PrintedLine): boolean => (pageCounts.get(signatureOf(line)) ?? 0) >= fewestRepeats;
  const repeated = edges.map((lines) => lines.filter(isRepeated));
  const besideRepeated = repeated.flatMap((lines, i) => lines.flatMap((line) => partsBeside(line, pages[i])));
  const pageNumbers = edges.flat().filter(({ text }) => PAGE_NUMBER.test(text));
  const running = withRestOfRows(edges.flat(), new Set([...repeated.flat(), ...besideRepeated, ...pageNumbers]));
  return pages.map((page) => page.filter((line) => !running.has(line)));
}
