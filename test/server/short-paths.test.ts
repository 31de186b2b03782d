import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ShortPaths } from '../../src/server/features/overview/short-paths';

function shortened(paths: string[]) {
  const shortPaths = new ShortPaths(paths);
  return paths.map((path) => shortPaths.of(path));
}

it('gives only the name of a file that has no namesake', () => {
  expect(shortened(['docs/guide/install.md', 'docs/faq.md'])).toEqual(['install.md', 'faq.md']);
});

it('keeps the folder in which namesakes differ', () => {
  const paths = ['docs/en/latest/plugins/udp.md', 'docs/zh/latest/plugins/udp.md'];
  expect(shortened(paths)).toEqual(['en/…/udp.md', 'zh/…/udp.md']);
});

it('keeps the folder of an index page', () => {
  expect(shortened(['docs/install/_index.md', 'README.md'])).toEqual(['install/_index.md', 'README.md']);
});

it('never gives two paths one name', () => {
  const folders = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 4 });
  const path = fc.tuple(folders, fc.constantFrom('x.md', 'index.md')).map((parts) => parts.flat().join('/'));
  const property = fc.property(fc.uniqueArray(path), (paths) => new Set(shortened(paths)).size === paths.length);
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
