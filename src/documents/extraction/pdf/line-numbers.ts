/** Finds the numbers that a manuscript or a legal text has beside its lines. */
import type { PrintedLine } from './printed-lines';

const NUMBER = /^\d{1,5}$/;
const FEWEST_NUMBERS = 3;
/** A header or a wide table may reach into the margin, and so may this share of a page's rows. */
const MOST_CROSSING_SHARE = 0.1;
/** In ems. A number that is nearer to the text is a part of it. */
const LEAST_CLEARANCE = 0.4;

function overlap(a: PrintedLine, b: PrintedLine): boolean {
  return a.left < b.right && b.left < a.right;
}

function touches(piece: PrintedLine, number: PrintedLine): boolean {
  const clearance = number.size * LEAST_CLEARANCE;
  return overlap(piece, { ...number, left: number.left - clearance, right: number.right + clearance });
}

function countRows(pieces: readonly PrintedLine[]): number {
  return new Set(pieces.map(({ baseline }) => Math.round(baseline))).size;
}

function columnsOf(numbers: readonly PrintedLine[]): PrintedLine[][] {
  const columns: PrintedLine[][] = [];
  for (const number of [...numbers].sort((a, b) => a.left - b.left)) {
    const column = columns.at(-1);
    if (column && overlap(column[0], number)) column.push(number);
    else columns.push([number]);
  }
  return columns.map((column) => column.sort((a, b) => b.baseline - a.baseline));
}

/** Whether the numbers rise down the page in equal steps. One may be out of step, as a page number is. */
function countsLines(column: readonly PrintedLine[]): boolean {
  const steps = column.slice(1).map(({ text }, i) => Number(text) - Number(column[i].text));
  const usualStep = steps[Math.floor(steps.length / 2)];
  const inStep = steps.filter((step) => step === usualStep).length;
  return usualStep > 0 && inStep >= Math.max(steps.length - 1, FEWEST_NUMBERS - 1);
}

/** Drops the columns of counting numbers that stand clear of the text. */
export function withoutLineNumbers(pieces: readonly PrintedLine[]): PrintedLine[] {
  const words = pieces.filter(({ text }) => !NUMBER.test(text));
  const rowCount = countRows(words);
  const isInMargin = ([first]: PrintedLine[]): boolean =>
    countRows(words.filter((piece) => touches(piece, first))) <= rowCount * MOST_CROSSING_SHARE;
  const columns = columnsOf(pieces.filter(({ text }) => NUMBER.test(text)));
  const lineNumbers = new Set(columns.filter(countsLines).filter(isInMargin).flat());
  return pieces.filter((piece) => !lineNumbers.has(piece));
}
