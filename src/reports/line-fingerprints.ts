/**
 * The fingerprint by which GitHub's code scanning follows an alert from one commit to the next. It is worked out as
 * GitHub's own upload does it, which warns of any other.
 */
import { oncePerDocument, type Place } from '../engine/index/document';
import { withUnixLineEnds } from '../engine/text/line-ends';
import { LineMap } from '../engine/text/line-map';

/** A line is known by so many characters from its start, not counting spaces and tabs. */
const WINDOW_LENGTH = 100;
const END_OF_FILE = '\uffff';
const HASH_BASE = 37n;
const HASH_BITS = 64;

interface LineWindow {
  text: string;
  /** Which of the lines with that text this is, from 1. */
  occurrence: number;
}

const windowsOf = oncePerDocument((document): LineWindow[] => {
  const text = withUnixLineEnds(document.text).replace(/[ \t]/g, '') + END_OF_FILE;
  const counts = new Map<string, number>();
  const windows: LineWindow[] = [];
  let start = 0;
  for (const line of text.split('\n')) {
    const window = text.slice(start, start + WINDOW_LENGTH);
    const occurrence = (counts.get(window) ?? 0) + 1;
    counts.set(window, occurrence);
    windows.push({ text: window, occurrence });
    start += line.length + 1;
  }
  return windows;
});

/** A notebook's own positions count within a cell. */
const linesOf = oncePerDocument(({ text }) => new LineMap(text));

/** That of the line on which a place starts. */
export function fingerprintAt({ document, start }: Place): string {
  const { line } = linesOf(document).positionAt(start);
  const { text, occurrence } = windowsOf(document)[line - 1];
  const padded = text.padEnd(WINDOW_LENGTH, '\0');
  let hash = 0n;
  for (let i = 0; i < WINDOW_LENGTH; i++) {
    hash = BigInt.asUintN(HASH_BITS, hash * HASH_BASE + BigInt(padded.charCodeAt(i)));
  }
  return `${hash.toString(16)}:${occurrence}`;
}
