import { expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { findingsIn, indexOf } from '../support/in-memory';
import { KEYS, P, P_REWORDED } from '../support/samples';

/** An index in which the original has one link from each provider. */
function linkedIndex() {
  const index = indexOf({ 'original.md': P, 'edited.md': P.replace('disk', 'drive'), 'reworded.md': P_REWORDED });
  const textOf = (path: string) => index.document(path)!.paragraphs[0].distinctText;
  const original = textOf('original.md');
  index.addRewordings([{ a: original.id, b: textOf('reworded.md').id, similarity: 0.7 }], true);
  return { index, original };
}

it.each([
  ['alignment', 'edited'],
  ['lsa', 'reworded'],
] as const)('keeps the links of %s apart, each with the name of that provider', (provider, kind) => {
  const { index, original } = linkedIndex();
  expect(index.linksOf(original, provider)).toMatchObject([{ provider, verdict: { kind } }]);
});

it('tells which provider each match of a finding came from', () => {
  const [{ matches }] = findingsIn(linkedIndex().index, 'original.md');
  expect(matches.map(({ place, link }) => [place.document.path, link?.provider])).toEqual([
    ['edited.md', 'alignment'],
    ['reworded.md', 'lsa'],
  ]);
});

it("leaves one provider's links when another's are replaced", () => {
  const { index, original } = linkedIndex();
  index.addRewordings([], true);
  expect(index.linksOf(original, 'lsa')).toEqual([]);
  expect(index.linksOf(original, 'alignment')).toHaveLength(1);
});

it('takes a link to a text that has come since the model last answered, and none to a text that has gone', () => {
  const { index, original } = linkedIndex();
  const gone = index.document('reworded.md')!.paragraphs[0].distinctText;
  index.set('reworded.md', KEYS, markdown);
  const come = index.document('reworded.md')!.paragraphs[0].distinctText;
  const rewordings = [
    { a: original.serial, b: gone.serial, similarity: 0.7 },
    { a: original.serial, b: come.serial, similarity: 0.6 },
  ];
  index.addRewordings(rewordings, false);
  expect(index.linksOf(original, 'lsa').map(({ b }) => b.serial)).toEqual([come.serial]);
});
