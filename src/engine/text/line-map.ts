import { countAtMost } from '../math/arrays';

/** A place in a text. Lines and columns start at 1, and columns count UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into positions. A line ends at LF, CRLF or CR, as in the Language Server Protocol. */
export class LineMap {
  readonly #starts = [0];

  constructor(text: string) {
    const lines = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    for (let at = lines.indexOf('\n'); at >= 0; at = lines.indexOf('\n', at + 1)) this.#starts.push(at + 1);
  }

  positionAt(offset: number): Position {
    const line = countAtMost(this.#starts, offset);
    return { line, column: offset - this.#starts[line - 1] + 1 };
  }
}
