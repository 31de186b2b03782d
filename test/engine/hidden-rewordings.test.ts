import { expect, it } from 'vitest';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { indexOf } from '../support/in-memory';
import { linkByMeaning } from '../support/meaning-links';
import { P, Z } from '../support/samples';

it.each([
  ['nothing if it agrees', Z, 0],
  ['its conflict', Z.replace('三十', '六十'), 1],
])('reports of a translation whose kind is off %s', (_, translation, count) => {
  const index = indexOf({ 'a.md': P, 'b.md': translation });
  linkByMeaning(index, 'a.md', 'b.md', { kind: 'translated' });
  expect(new FindingsView(index, { hiddenKinds: ['translated'] }).findingsIn('a.md')).toHaveLength(count);
});
