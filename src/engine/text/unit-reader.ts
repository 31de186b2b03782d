import { withCapacity } from '../math/arrays';
import { Role, roleOf, scales, values } from './characters';
import type { Markup } from './span';

/** A normalised text: the hash of each unit, and where it stands in the source. */
export interface Units {
  hashes: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

/**
 * Cuts text into normalised units: one for each character of an unspaced script, one for each other word.
 * The arrays are reused, so each `read` overwrites the one before.
 */
export class UnitReader implements Units {
  hashes: Int32Array = new Int32Array(1024);
  starts: Int32Array = new Int32Array(1024);
  ends: Int32Array = new Int32Array(1024);
  count = 0;
  #halfWords = 0;
  /** The role of the last character that was kept, or Separator if something has ended its unit. */
  #previous = Role.Separator;

  /** The length of the text in words, two Han characters counting as one. */
  get words(): number {
    return this.#halfWords / 2;
  }

  /** Reads the paragraph from `start` to `end`. The offsets of `markup`, and those recorded, count from `start`. */
  read(text: string, start: number, end: number, markup: readonly Markup[]): void {
    this.count = 0;
    this.#halfWords = 0;
    this.#previous = Role.Separator;
    let from = start;
    for (const piece of markup) {
      this.#scan(text, from, start + piece.start, start);
      if (piece.shown === ' ') this.#previous = Role.Separator;
      else this.#scanReplacement(piece);
      from = start + piece.end;
    }
    this.#scan(text, from, end, start);
  }

  #scanReplacement({ start, end, shown }: Markup): void {
    const first = this.count;
    // With this origin, a word that the replacement continues ends where the markup does.
    this.#scan(shown, 0, shown.length, shown.length - end);
    this.starts.fill(start, first, this.count);
    this.ends.fill(end, first, this.count);
  }

  #scan(text: string, from: number, to: number, origin: number): void {
    if (this.count + to - from > this.hashes.length) this.#grow(this.count + to - from);
    const { hashes, starts, ends } = this;
    let last = this.count - 1;
    let halfWords = 0;
    let previous = this.#previous;
    for (let at = from, next; at < to; at = next) {
      let code = text.charCodeAt(at);
      next = at + 1;
      if ((code & 0xfc00) === 0xd800) {
        code = text.codePointAt(at) ?? code;
        if (code > 0xffff) next++;
      }
      let role = roleOf(code);
      const inWord = previous === Role.Letter || previous === Role.Digit;
      let continues = inWord;
      if (role > Role.Digit) {
        if (role === Role.Invisible || (role === Role.Glue && previous === Role.Letter)) continue;
        if (role === Role.Mark) {
          role = previous;
          continues = true;
        } else if (role !== Role.Symbol) {
          const opensNumber = role === Role.Minus ? !inWord : role === Role.Point && previous === Role.Digit;
          role = opensNumber && next < to && roleOf(text.charCodeAt(next)) === Role.Digit ? Role.Digit : Role.Separator;
        } else continues = false;
      } else if (role === Role.Solo) continues = false;
      previous = role;
      if (role === Role.Separator) continue;
      if (continues) hashes[last] = Math.imul(hashes[last], scales[code]) + values[code];
      else {
        hashes[++last] = values[code];
        starts[last] = at - origin;
        halfWords += role === Role.Solo ? 1 : role === Role.Symbol ? 0 : 2;
      }
      ends[last] = next - origin;
    }
    this.count = last + 1;
    this.#halfWords += halfWords;
    this.#previous = previous;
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
