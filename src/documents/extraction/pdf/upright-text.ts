/** Turns the text of a page so that it reads from left to right, as a reader turns a page with a wide table. */
import type { PrintedLine } from './printed-lines';

/** A piece of text as PDF.js gives it. */
export interface DrawnText {
  str: string;
  /** `ttb` in a font for vertical writing. */
  dir: string;
  transform: number[];
  width: number;
  height: number;
  fontName: string;
  isMonospace: boolean;
}

const QUARTER_TURN = Math.PI / 2;
const TURNS_IN_CIRCLE = 4;
/** In quarter turns against the clock. */
const DOWNWARDS = 3;
/** In radians. Text on a steeper slope is a watermark. */
const STEEPEST_SLOPE = 0.1;
/** The forms that punctuation takes in vertical writing. */
const VERTICAL_FORM = /[\ufe10-\ufe19\ufe30-\ufe48]/g;

const ONE_WIDE_CHARACTER = /^[\u3000-\u9fff\ufe10-\ufe4f\uff00-\uffef]$/;
/** In ems: how far a character may stand below the one before it in a column, and how far to its side. */
const LEAST_STEP = 0.4;
const MOST_STEP = 1.7;
const MOST_SIDESTEP = 0.7;

/** The direction in which a text runs, in quarter turns against the clock. Nothing if it is slanted. */
function turnsOf({ transform: [run, rise], dir }: DrawnText): number | undefined {
  const angle = Math.atan2(rise, run);
  const turns = Math.round(angle / QUARTER_TURN);
  if (Math.abs(angle - turns * QUARTER_TURN) > STEEPEST_SLOPE) return undefined;
  return (turns + TURNS_IN_CIRCLE + (dir === 'ttb' ? DOWNWARDS : 0)) % TURNS_IN_CIRCLE;
}

function turnUpright(drawn: DrawnText, turns: number): PrintedLine {
  const [run, rise, , , x, y] = drawn.transform;
  const cosine = Math.round(Math.cos(turns * QUARTER_TURN));
  const sine = Math.round(Math.sin(turns * QUARTER_TURN));
  const left = x * cosine + y * sine;
  return {
    text: drawn.str.replace(VERTICAL_FORM, (form) => form.normalize('NFKC')),
    left,
    right: left + (drawn.dir === 'ttb' ? drawn.height : drawn.width),
    baseline: y * cosine - x * sine,
    size: Math.hypot(run, rise),
    isMonospace: drawn.isMonospace,
    font: drawn.fontName,
    turns,
  };
}

function isStacked(above: DrawnText | undefined, below: DrawnText | undefined): boolean {
  if (!above || !below || !ONE_WIDE_CHARACTER.test(above.str) || !ONE_WIDE_CHARACTER.test(below.str)) return false;
  const [size, , , , x, y] = above.transform;
  const [, , , , nextX, nextY] = below.transform;
  const step = (y - nextY) / size;
  return step > LEAST_STEP && step < MOST_STEP && Math.abs(nextX - x) < size * MOST_SIDESTEP;
}

/** Word processors set vertical text in an ordinary font, one upright character at a time. */
function withColumnsMarked(texts: readonly DrawnText[]): DrawnText[] {
  // Two characters may stand one above the other by chance. A column has three.
  const isMidColumn = (i: number): boolean => isStacked(texts[i - 1], texts[i]) && isStacked(texts[i], texts[i + 1]);
  return texts.map((drawn, i) => {
    if (drawn.dir === 'ttb' || ![i - 1, i, i + 1].some(isMidColumn)) return drawn;
    // Such a character hangs from the top of its square, and an ordinary one stands on the bottom.
    const [size, , , , x, y] = drawn.transform;
    return { ...drawn, dir: 'ttb', height: size, transform: [size, 0, 0, size, x, y + size] };
  });
}

/** The pieces of text on a page, for each direction in which some run. */
export function uprightPiecesOf(texts: readonly DrawnText[]): PrintedLine[][] {
  const byTurns = new Map<number, PrintedLine[]>();
  for (const drawn of withColumnsMarked(texts)) {
    const turns = turnsOf(drawn);
    if (turns === undefined) continue;
    const pieces = byTurns.get(turns) ?? [];
    pieces.push(turnUpright(drawn, turns));
    byTurns.set(turns, pieces);
  }
  return [...byTurns.values()];
}
