/** Finds the small numbers that tie footnotes to the text. Two copies of a paragraph seldom have the same ones. */
import { NOTE_MARK } from '../../../engine/formats/extracted';
import type { PrintedLine } from './printed-lines';

const MARK = /^(?:\d{1,3}|[①-⑳])$/;
const LEADING_MARK = /^(?:\d{1,3}(?=\s|$)|[①-⑳])/;
/** A mark's type is at most this share of that of its line. */
const LARGEST_MARK = 0.85;
/** In ems of that line. */
const LEAST_RISE = 0.15;
const MOST_RISE = 0.8;

function isRaisedAfter(before: PrintedLine, piece: PrintedLine): boolean {
  const rise = (piece.baseline - before.baseline) / before.size;
  return rise > LEAST_RISE && rise < MOST_RISE && piece.size < before.size * LARGEST_MARK && piece.left > before.left;
}

/** Puts a sign for each raised number that also starts a line in small type further down, as no exponent does. */
export function withoutNoteMarks(pieces: readonly PrintedLine[]): PrintedLine[] {
  const kept = [...pieces];
  /** The index of the last raised piece with each text. */
  const calls = new Map<string | undefined, number>();
  for (let i = 1; i < pieces.length; i++) {
    const before = pieces[i - 1];
    const piece = pieces[i];
    if (MARK.test(piece.text) && isRaisedAfter(before, piece)) calls.set(piece.text, i);
    const startsLine = piece.baseline < before.baseline - piece.size && piece.left < before.right;
    const mark = LEADING_MARK.exec(piece.text)?.[0];
    const call = calls.get(mark);
    if (!startsLine || mark === undefined || call === undefined) continue;

    const noteText = mark === piece.text ? pieces.at(i + 1) : piece;
    if (!noteText || noteText.size >= pieces[call - 1].size || !readsAsNote(noteText)) continue;
    // Each keeps its place, so that the lines keep their shape.
    kept[call] = { ...pieces[call], text: NOTE_MARK };
    kept[i] = { ...piece, text: piece.text.slice(mark.length).trimStart(), startsNote: true };
    calls.delete(mark);
  }
  return kept;
}

/** The denominator of a fraction is small and starts a line too. */
function readsAsNote({ text }: PrintedLine): boolean {
  return /\p{L}{2}/u.test(text);
}
