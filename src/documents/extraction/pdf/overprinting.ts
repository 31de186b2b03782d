/** A font that has no bold face is made bold by printing its text again, a little to the side. */
import type { PrintedLine } from './printed-lines';

/** In ems. The narrowest letter is wider than this, and kerning is less. */
const MOST_OFFSET = 0.16;
/** How many earlier pieces with the same text are looked at, which keeps a page of like symbols quick. */
const LOOK_BACK = 50;
/** In ems. How far the estimated width of some characters may be from their real one. */
const WIDTH_TOLERANCE = 0.5;
const WIDE_CHARACTER = /[\u2e80-\uffef]/g;

function isAtSamePlace(a: PrintedLine, b: PrintedLine): boolean {
  return Math.max(Math.abs(a.left - b.left), Math.abs(a.baseline - b.baseline)) < a.size * MOST_OFFSET;
}

/** In the width of a letter. */
function roughWidthOf(text: string): number {
  return text.length + (text.match(WIDE_CHARACTER)?.length ?? 0);
}

/** How many characters at the start of a piece are printed over the same ones at the end of the one before it. */
function countRepeated(before: PrintedLine, piece: PrintedLine): number {
  const overlap = before.right - piece.left;
  const tolerance = piece.size * MOST_OFFSET;
  if (overlap < tolerance || Math.abs(before.baseline - piece.baseline) > tolerance) return 0;
  const letterWidth = (piece.right - piece.left) / roughWidthOf(piece.text);
  let best = { count: 0, error: piece.size * WIDTH_TOLERANCE };
  for (let count = 1; count <= Math.min(before.text.length, piece.text.length); count++) {
    const start = piece.text.slice(0, count);
    const error = before.text.endsWith(start) ? Math.abs(roughWidthOf(start) * letterWidth - overlap) : Infinity;
    if (error < best.error) best = { count, error };
  }
  return best.count;
}

function withoutRepeatedPieces(pieces: readonly PrintedLine[]): PrintedLine[] {
  const byText = new Map<string, PrintedLine[]>();
  const kept: PrintedLine[] = [];
  for (const piece of pieces) {
    const earlier = byText.get(piece.text) ?? [];
    if (earlier.slice(-LOOK_BACK).some((other) => isAtSamePlace(other, piece))) continue;
    earlier.push(piece);
    byText.set(piece.text, earlier);
    kept.push(piece);
  }
  return kept;
}

/** Where each character is printed again at once, a piece starts with the second print of the one before it. */
export function withoutOverprinting(pieces: readonly PrintedLine[]): PrintedLine[] {
  const distinct = withoutRepeatedPieces(pieces);
  return distinct.map((piece, i) => {
    const count = i > 0 ? countRepeated(distinct[i - 1], piece) : 0;
    return count > 0 ? { ...piece, text: piece.text.slice(count), left: distinct[i - 1].right } : piece;
  });
}
