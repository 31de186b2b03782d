import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readNotebook } from '../../../src/documents/read-notebook';
import { notebook } from '../../../src/engine/formats/notebook';
import { CellMap, cellsOf, joinCells } from '../../../src/engine/text/cells';
import { LineMap } from '../../../src/engine/text/line-map';
import { MemoryFileSystem } from '../../support/memory-file-system';
import { PROJECT } from '../../support/memory-client';
import { notebookOf } from '../../support/notebook';

function proseOfFile(content: string | object) {
  const fileSystem = new MemoryFileSystem();
  const file = `${PROJECT}/a.ipynb`;
  fileSystem.writeFile(file, typeof content === 'string' ? content : JSON.stringify(content));
  const text = readNotebook(file, fileSystem);
  return notebook.blocks(text).map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`);
}

it('reads Markdown cells, and neither code nor outputs', () => {
  const file = notebookOf('# Title\n\nSay "hi"\nto 你.', { code: '# A comment', output: 'Some output' }, '- Item');
  expect(proseOfFile(file)).toEqual(['heading: Title', 'paragraph: Say "hi"\nto 你.', 'listItem: Item']);
});

it('reads a source that is one string, and passes over a raw cell', () => {
  const cells = [
    { cell_type: 'raw', source: 'Raw' },
    { cell_type: 'markdown', source: 'One\n\nTwo' },
  ];
  expect(proseOfFile({ cells })).toEqual(['paragraph: One', 'paragraph: Two']);
});

it('reads version 3, with its worksheets and heading cells', () => {
  const cells = [
    { cell_type: 'heading', level: 2, source: ['Title'] },
    { cell_type: 'code', input: ['x = 1'] },
    { cell_type: 'markdown', source: ['Text'] },
  ];
  expect(proseOfFile({ nbformat: 3, worksheets: [{ cells }] })).toEqual(['heading: Title', 'paragraph: Text']);
});

it.each(['```python\nx = 1', '<!-- A comment', '<pre>'])('ends %j with its cell', (unclosed) => {
  expect(proseOfFile(notebookOf(unclosed, 'After')).at(-1)).toBe('paragraph: After');
});

it('takes only the first cell for front matter', () => {
  const file = notebookOf('---\ntitle: Hidden\n---', '---\nShown\n\n---');
  expect(proseOfFile(file)).toEqual(['paragraph: Shown']);
});

it('takes an empty file for a new notebook', () => {
  expect(proseOfFile('')).toEqual([]);
});

it.each(['{"cells": [', '[]', 'null', '{"cells": [null]}', '{"cells": [{"cell_type": "markdown", "source": 1}]}'])(
  'refuses %s',
  (content) => {
    expect(() => proseOfFile(content)).toThrow('not a valid Jupyter notebook');
  },
);

it('gives every offset the position that it has in its cell alone', () => {
  const source = fc.string({ unit: fc.constantFrom('a', '\n', '\r\n', '\f', ' '), maxLength: 8 });
  const property = fc.property(fc.array(source, { minLength: 1, maxLength: 5 }), (sources) => {
    const text = joinCells(sources);
    const map = new CellMap(text);
    const cells = cellsOf(text);
    expect(cells).toHaveLength(sources.length);
    for (const [i, { start }] of cells.entries()) {
      const alone = new LineMap(sources[i]);
      for (let offset = 0; offset <= sources[i].length; offset++) {
        expect(map.positionAt(start + offset)).toEqual({ cell: i + 1, ...alone.positionAt(offset) });
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
