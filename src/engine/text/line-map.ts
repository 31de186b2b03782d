import { countAtMost } from '../math/arrays';

/** A place in a text. Lines and columns start at 1, and columns count UTF-16 units. */
export interface Position {
  /** In a notebook, from 1, counting cells of every kind. The line is then one of that cell. */
  cell?: number;
  line: number;
  column: number;
}

/** Turns offsets into positions. A line ends at LF, CRLF or CR, as in the Language Server Protocol. */
export class LineMap {
  readonly #lineStarts = [0];

  constructor(text: string) {
    const lines = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    for (let at = lines.indexOf('\n'); at >= 0; at = lines.indexOf('\n', at + 1)) {
      this.#lineStarts.push(at + 1);
    }
  }

  positionAt(offset: number): Position {
    const line = countAtMost(this.#lineStarts, offset);
    return { line, column: offset - this.#lineStarts[line - 1] + 1 };
  }
}
