import { withCapacity } from '../math/arrays';
import { hashScales, hashValues, Role, roleOf } from './characters';
import type { Markup } from './markup';

/** A normalised text: the hash of each unit, and where it stands in the source. */
export interface Units {
  hashes: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

const INITIAL_CAPACITY = 1024;

function isHighSurrogate(code: number): boolean {
  return (code & 0xfc00) === 0xd800;
}

function isAstral(code: number): boolean {
  return code > 0xffff;
}

function isPartOfWord(role: Role): boolean {
  return role === Role.Letter || role === Role.Digit;
}

/** Whether a character is read as if it were not there. */
function isSkipped(role: Role, previousRole: Role): boolean {
  return role === Role.Invisible || (role === Role.Glue && previousRole === Role.Letter);
}

/** The role that a character takes from its neighbours. The text after it runs from `next` to `to`. */
function roleInContext(role: Role, previousRole: Role, text: string, next: number, to: number): Role {
  if (role === Role.Mark) return previousRole;
  if (role === Role.Symbol) return role;
  const mayBeSign = role === Role.Minus && !isPartOfWord(previousRole);
  const mayBeDecimalPoint = role === Role.Point && previousRole === Role.Digit;
  if (!mayBeSign && !mayBeDecimalPoint) return Role.Separator;
  const isBeforeDigit = next < to && roleOf(text.charCodeAt(next)) === Role.Digit;
  return isBeforeDigit ? Role.Digit : Role.Separator;
}

/** What a unit that starts with a character of this role adds to the length of a text. */
function halfWordsOf(role: Role): number {
  if (role === Role.Solo) return 1;
  return role === Role.Symbol ? 0 : 2;
}

/**
 * Cuts text into normalised units: one for each character of an unspaced script, one for each other word.
 * The arrays are reused, so each `read` overwrites the one before.
 */
export class UnitReader implements Units {
  hashes: Int32Array = new Int32Array(INITIAL_CAPACITY);
  starts: Int32Array = new Int32Array(INITIAL_CAPACITY);
  ends: Int32Array = new Int32Array(INITIAL_CAPACITY);
  count = 0;
  #halfWords = 0;
  /** The role of the last character that was kept, or Separator if something has ended its unit. */
  #previousRole = Role.Separator;

  /** The length of the text in words, two Han characters counting as one. */
  get words(): number {
    return this.#halfWords / 2;
  }

  /** Reads the paragraph from `start` to `end`. The offsets of `markup`, and those recorded, count from `start`. */
  read(text: string, start: number, end: number, markup: readonly Markup[]): void {
    this.count = 0;
    this.#halfWords = 0;
    this.#previousRole = Role.Separator;
    let from = start;
    for (const piece of markup) {
      this.#scan(text, from, start + piece.start, start);
      if (piece.shown === ' ') this.#previousRole = Role.Separator;
      else this.#scanReplacement(piece);
      from = start + piece.end;
    }
    this.#scan(text, from, end, start);
  }

  /** Reads what is shown in place of some markup. Each of its units stands where the whole markup does. */
  #scanReplacement({ start, end, shown }: Markup): void {
    const first = this.count;
    // With this origin, a word that the replacement continues ends where the markup does.
    this.#scan(shown, 0, shown.length, shown.length - end);
    this.starts.fill(start, first, this.count);
    this.ends.fill(end, first, this.count);
  }

  /** Appends the units from `from` to `to`. The offsets that it records count from `origin`. */
  #scan(text: string, from: number, to: number, origin: number): void {
    const mostUnits = this.count + to - from;
    if (mostUnits > this.hashes.length) this.#grow(mostUnits);
    // Every character of every document passes through this loop, so its state is kept in local variables.
    const { hashes, starts, ends } = this;
    let last = this.count - 1;
    let halfWords = 0;
    let previousRole = this.#previousRole;
    for (let at = from, next; at < to; at = next) {
      let code = text.charCodeAt(at);
      next = at + 1;
      if (isHighSurrogate(code)) {
        code = text.codePointAt(at) ?? code;
        if (isAstral(code)) next++;
      }

      const ownRole = roleOf(code);
      let role = ownRole;
      if (ownRole > Role.Digit) {
        if (isSkipped(ownRole, previousRole)) continue;
        role = roleInContext(ownRole, previousRole, text, next, to);
      }
      const continuesUnit = (isPartOfWord(previousRole) && isPartOfWord(role)) || ownRole === Role.Mark;
      previousRole = role;
      if (role === Role.Separator) continue;

      if (continuesUnit) {
        hashes[last] = Math.imul(hashes[last], hashScales[code]) + hashValues[code];
      } else {
        last++;
        hashes[last] = hashValues[code];
        starts[last] = at - origin;
        halfWords += halfWordsOf(role);
      }
      ends[last] = next - origin;
    }
    this.count = last + 1;
    this.#halfWords += halfWords;
    this.#previousRole = previousRole;
  }

  #grow(length: number): void {
    this.hashes = withCapacity(this.hashes, length);
    this.starts = withCapacity(this.starts, length);
    this.ends = withCapacity(this.ends, length);
  }
}

const reader = new UnitReader();

/** The units of a whole text, in arrays of their own. */
export function readUnits(source: string, markup: readonly Markup[] = []): Units {
  reader.read(source, 0, source.length, markup);
  const { hashes, starts, ends, count } = reader;
  return { hashes: hashes.slice(0, count), starts: starts.slice(0, count), ends: ends.slice(0, count) };
}
