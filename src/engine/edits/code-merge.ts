/** Carries an edit between two stretches of code that were the same. Code has no markup, and its spaces count. */
import { Document, type Place } from '../index/document';
import { lengthOf } from '../text/span';
import { hunksBetween } from './hunks';
import type { Difference, EditReach, MergeInput, MergeResult } from './merge';
import { leadOf } from './target';
import { applyEdits, type TextEdit } from './text-edit';

const WORDS_AND_SPACES = /[\w.-]+|\s+|[^]/gu;
const LINE_END = /\r\n?|\n/;

/** What stands before a stretch on its first line, as the indentation of its later lines. */
function indentOf(place: Place): string {
  return leadOf(place).replace(/[^>\t]/g, ' ');
}

/** The changed code with the stale copy's indentation and line ends. Nothing if a line is indented too little. */
function movedSource(changed: Place, stale: Place): string | undefined {
  let from = indentOf(changed);
  let to = indentOf(stale);
  while (from !== '' && from.at(-1) === to.at(-1)) {
    from = from.slice(0, -1);
    to = to.slice(0, -1);
  }
  const [first, ...later] = changed.document.source(changed).split(LINE_END);
  if (!later.every((line) => line.startsWith(from))) return undefined;
  const lineEnd = LINE_END.exec(stale.document.text.slice(stale.start))?.[0] ?? '\n';
  return [first, ...later.map((line) => to + line.slice(from.length))].join(lineEnd);
}

function editsBetween(stale: Place, source: string): TextEdit[] {
  const numbers = new Map<string, number>();
  const numberOf = (piece: string): number => {
    // A file may mix its line ends, and those that the edit does not touch stay as they are.
    const key = piece.replace(LINE_END, '\n');
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) ?? 0;
  };
  const own = stale.document.source(stale).match(WORDS_AND_SPACES) ?? [];
  const wanted = source.match(WORDS_AND_SPACES) ?? [];
  const offsetOf = (piece: number): number => stale.start + own.slice(0, piece).join('').length;
  return hunksBetween(Int32Array.from(own, numberOf), Int32Array.from(wanted, numberOf)).map(({ earlier, later }) => ({
    start: offsetOf(earlier.start),
    end: offsetOf(earlier.end),
    text: wanted.slice(later.start, later.end).join(''),
  }));
}

function shapeOf({ text, format }: Document): string {
  return `${format.blocks(text).map(lengthOf).join()} ${format.codeBlocks?.(text).length ?? 0}`;
}

export class CodeMerge implements EditReach {
  readonly missing: Difference[];
  /** The stale copy is the earlier text, so it has no change of its own. */
  readonly clashes: Difference[] = [];
  readonly #stale: Place;
  readonly #edits: TextEdit[] | undefined;

  constructor({ changed, stale }: MergeInput) {
    const source = movedSource(changed, stale);
    const edits = editsBetween(stale, source ?? changed.document.source(changed));
    this.#stale = stale;
    this.#edits = source === undefined ? undefined : edits;
    this.missing = edits
      .map(({ start, end, text }) => ({
        span: { start, end },
        own: stale.document.text.slice(start, end),
        changed: text,
      }))
      .map((difference) => ({ ...difference, own: squeezed(difference.own), changed: squeezed(difference.changed) }))
      .filter(({ own, changed: theirs }) => own !== theirs);
  }

  result(): MergeResult {
    const edits = this.#edits;
    const { document } = this.#stale;
    const after = edits && new Document(document.path, applyEdits(document.text, edits), document.format);
    return after && shapeOf(after) === shapeOf(document) ? { edits } : { refusal: { reason: 'changedStructure' } };
  }
}

function squeezed(code: string): string {
  return code.replace(/\s+/g, ' ').trim();
}
