import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { LeftBehindFinder } from '../../src/engine/history/left-behind';
import { indexOf } from '../support/in-memory';
import { SEEDED, writers } from '../support/prose';
import { ChangingTree } from '../workspace/changing-tree';

it('finds after each of any changes the copies that a fresh search finds', () => {
  let foundCount = 0;
  const property = fc.property(writers, (writer) => {
    const tree = new ChangingTree(writer);
    const earlier = tree.files();
    const index = indexOf(earlier);
    const following = new LeftBehindFinder(index);
    for (let round = 0; round < 8; round++) {
      tree.change();
      const files = tree.files();
      for (const path of index.paths()) {
        if (!(path in files)) index.delete(path);
      }
      for (const [path, text] of Object.entries(files)) index.set(path, text, markdown);
      const versions = new Map(index.documents().map((document) => [document, earlier[document.path]]));
      const placesFoundBy = (finder: LeftBehindFinder) =>
        finder.find([], versions).map(({ merge: { stale } }) => `${stale.document.path}:${stale.start}`);
      const fresh = placesFoundBy(new LeftBehindFinder(index));
      expect(placesFoundBy(following)).toEqual(fresh);
      foundCount += fresh.length;
    }
  });
  fc.assert(property, SEEDED);
  expect(foundCount).toBeGreaterThan(0);
});
