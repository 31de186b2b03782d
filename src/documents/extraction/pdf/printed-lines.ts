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
  /** The quarter turns that it took to make it upright. Places compare only between lines that agree in this. */
  turns: number;
}

/** In ems. A superscript is nearer than this to its line's baseline. */
const MOST_BASELINE_SHIFT = 0.6;
/** In ems. A wider gap lies between columns or cells. */
const WIDEST_GAP = 3;
/** In ems. A narrower gap is kerning. */
const NARROWEST_SPACE = 0.15;

function belongsTo(line: PrintedLine, piece: PrintedLine): boolean {
  const shift = Math.abs(line.baseline - piece.baseline);
  const gap = piece.left - line.right;
  const isLevel = shift < Math.max(line.size, piece.size) * MOST_BASELINE_SHIFT;
  return isLevel && gap > -piece.size && gap < piece.size * WIDEST_GAP;
}

function extend(line: PrintedLine, piece: PrintedLine): void {
  const isSpaced = piece.left - line.right > piece.size * NARROWEST_SPACE;
  line.text += isSpaced ? ` ${piece.text}` : piece.text;
  line.right = piece.right;
  line.isMonospace &&= piece.isMonospace;
  // The line may have started with a superscript.
  if (piece.size > line.size) {
    line.size = piece.size;
    line.baseline = piece.baseline;
  }
}

/** Joins pieces of lines, in the order in which they were drawn. */
export function joinPieces(pieces: readonly PrintedLine[]): PrintedLine[] {
  const lines: PrintedLine[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && belongsTo(line, piece)) extend(line, piece);
    else lines.push({ ...piece });
  }
  return lines;
}
