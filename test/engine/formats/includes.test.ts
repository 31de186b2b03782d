import { expect, it } from 'vitest';
import { markdown } from '../../../src/engine/formats/markdown/markdown';

it('reads no prose in the include of a MkDocs snippet', () => {
  expect(markdown.blocks('--8<-- "snippets/keep-the-keys.md"\n')).toEqual([]);
});
