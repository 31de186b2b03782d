/** In justified text, every line but the last of a paragraph ends at one place. That tells the two apart. */
import { groupBy } from '../../../engine/math/arrays';
import { commonest } from '../commonest';
import { type PrintedLine, UNSPACED } from './printed-lines';

/** In points. */
const FLUSH_TOLERANCE = 1;
/** A column is justified if so many of its broken lines end at one place. The rest are titles, code, or too full. */
const FEWEST_FLUSH_LINES = 3;
const LEAST_FLUSH_SHARE = 0.5;
/** Half of such a sign is blank, and may stand past the margin. */
const HANGING_PUNCTUATION = /[，。、；：）”]$/;
/** In ems. Han characters have one width, so their lines may look justified and yet fall one short now and then. */
const LEAST_SPACED_SHORTFALL = 0.3;
const LEAST_UNSPACED_SHORTFALL = 1.2;
/** A document may have ragged parts too, so one of this many lines on each side must be flush. */
const NEARBY_LINES = 3;

function endsAt({ right, size, text }: PrintedLine, margin: number): boolean {
  const overhang = HANGING_PUNCTUATION.test(text) ? size : FLUSH_TOLERANCE;
  return right >= margin - FLUSH_TOLERANCE && right <= margin + overhang;
}

/** The lines of a column start at one place. A box, a quotation and the first lines of paragraphs are columns too. */
function columnOf({ left, turns }: PrintedLine): string {
  return `${turns} ${Math.round(left)}`;
}

function marginSharedBy(lines: readonly PrintedLine[]): number | undefined {
  const margin = commonest(lines, ({ right }) => Math.round(right)) ?? 0;
  const flushCount = lines.filter((line) => endsAt(line, margin)).length;
  const isJustified = flushCount >= FEWEST_FLUSH_LINES && flushCount >= lines.length * LEAST_FLUSH_SHARE;
  return isJustified ? margin : undefined;
}

export class JustifiedText {
  readonly #lines: readonly PrintedLine[];
  /** In points, for each column that is justified. */
  readonly #marginsByColumn = new Map<string, number>();
  readonly #margins: number[];

  /** `brokenLines` are those that break off within a sentence. */
  constructor(lines: readonly PrintedLine[], brokenLines: readonly PrintedLine[]) {
    this.#lines = lines;
    for (const [column, inColumn] of groupBy(brokenLines, columnOf)) {
      const margin = marginSharedBy(inColumn);
      if (margin !== undefined) this.#marginsByColumn.set(column, margin);
    }
    this.#margins = [...new Set(this.#marginsByColumn.values())];
  }

  /** Any column's margin counts, since the items of a list start at places too rare to have one of their own. */
  isFlush(line: PrintedLine): boolean {
    return this.#margins.some((margin) => endsAt(line, margin));
  }

  /** Whether the line at an index stands in justified text, and was not stretched to its margin. */
  stopsShort(at: number): boolean {
    const line = this.#lines[at];
    const margin = this.#marginsByColumn.get(columnOf(line));
    const leastShortfall = UNSPACED.test(line.text) ? LEAST_UNSPACED_SHORTFALL : LEAST_SPACED_SHORTFALL;
    if (margin === undefined || line.right >= margin - line.size * leastShortfall) return false;
    const nearby = this.#lines.slice(Math.max(at - NEARBY_LINES, 0), at + NEARBY_LINES + 1);
    return nearby.some((other) => this.#fillsOwnColumn(other));
  }

  #fillsOwnColumn(line: PrintedLine): boolean {
    const margin = this.#marginsByColumn.get(columnOf(line));
    return margin !== undefined && endsAt(line, margin);
  }
}
