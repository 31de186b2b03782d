import { describe, expect, it } from 'vitest';
import { asciidoc } from '../../../src/engine/formats/asciidoc/asciidoc';
import type { Format } from '../../../src/engine/formats/format';
import { markdown } from '../../../src/engine/formats/markdown/markdown';
import { tableRowsOf } from '../../../src/engine/formats/table-rows';

function rowsOf(text: string, format: Format) {
  return tableRowsOf(text, format.blocks(text)).map(({ start, end, cells }) => [
    text.slice(start, end),
    cells.map((cell) => text.slice(cell.start, cell.end)),
  ]);
}

describe('table rows', () => {
  it('take in their outer bars, and those of empty cells', () => {
    expect(rowsOf('Text\n\n| a | b |\n|---|---|\n| | c |  \nd | e\n', markdown)).toEqual([
      ['| a | b |', ['a', 'b']],
      ['| | c |', ['c']],
      ['d | e', ['d', 'e']],
    ]);
  });

  it('leave out a row that takes several lines', () => {
    expect(rowsOf('|===\n|a |b\n\n|c\n|d\n\n|e |f\ng\n|===', asciidoc)).toEqual([['|a |b', ['a', 'b']]]);
  });
});
