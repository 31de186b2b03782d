/** From the pieces of text that a page draws to its lines. */

/** Lengths are in points. */
export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  /** Upwards from the foot of the page. */
  baseline: number;
  /** Of the type. One em is as long. */
  size: number;
  isMonospace: boolean;
  /** That of most of it, by a name that holds within the file. */
  font: string;
  /** The quarter turns that it took to make it upright. Places compare only between lines that agree in this. */
  turns: number;
  startsNote?: boolean;
}

/** A character of a script that puts no spaces between words. */
export const UNSPACED = /[\u3000-\u9fff\uff00-\uffef]/;

/** In ems. A superscript is nearer than this to its line's baseline. */
const MOST_BASELINE_SHIFT = 0.6;
/** In ems. A wider gap lies between columns or cells. */
const WIDEST_GAP = 3;
/** In ems. A narrower gap is kerning. */
const NARROWEST_SPACE = 0.15;

/** In ems. Han characters that are nearer than this were only spread out to fill their line. */
const NARROWEST_UNSPACED_GAP = 0.45;
/** The pieces of a formula are no longer than this. They are drawn in any order, and higher or lower than a script. */
const LONGEST_SYMBOL = 3;
const MOST_SYMBOL_SHIFT = 0.9;
/** In characters, as in "[12,15-17]". */
const LONGEST_SUPERSCRIPT = 10;

function belongsTo(line: PrintedLine, piece: PrintedLine): boolean {
  const shift = Math.abs(line.baseline - piece.baseline);
  const gap = piece.left - line.right;
  const em = Math.max(line.size, piece.size);
  if (gap >= em * WIDEST_GAP) return false;
  const isSymbol = piece.text.length <= LONGEST_SYMBOL && !UNSPACED.test(piece.text);
  if (isSymbol && gap > -em * WIDEST_GAP && piece.left > line.left + em) return shift < em * MOST_SYMBOL_SHIFT;
  return shift < em * MOST_BASELINE_SHIFT && gap > -piece.size;
}

function extend(line: PrintedLine, piece: PrintedLine): void {
  const isUnspaced = UNSPACED.test(line.text.slice(-1)) && UNSPACED.test(piece.text.slice(0, 1));
  const isSpaced = piece.left - line.right > piece.size * (isUnspaced ? NARROWEST_UNSPACED_GAP : NARROWEST_SPACE);
  // The line may have started with a superscript. A large bracket in a formula does not set its size.
  if (piece.size > line.size && line.text.length <= Math.max(piece.text.length, LONGEST_SUPERSCRIPT)) {
    line.size = piece.size;
    line.baseline = piece.baseline;
  }
  if (piece.text.length > line.text.length) line.font = piece.font;
  line.text += isSpaced ? ` ${piece.text}` : piece.text;
  line.right = Math.max(line.right, piece.right);
  line.isMonospace &&= piece.isMonospace;
}

/** Joins pieces of lines, in the order in which they were drawn. */
export function joinPieces(pieces: readonly PrintedLine[]): PrintedLine[] {
  const lines: PrintedLine[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && belongsTo(line, piece)) extend(line, piece);
    else lines.push({ ...piece });
  }
  return lines.map((line) => ({ ...line, text: line.text.trim() })).filter(({ text }) => text);
}
