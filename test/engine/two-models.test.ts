import { expect, it } from 'vitest';
import { findingsIn, indexOf } from '../support/in-memory';
import { P, P_REWORDED } from '../support/samples';

it('never reports less of a pair because the sentence model has linked it too', () => {
  const index = indexOf({ 'a.md': `${P}\n\n${P_REWORDED}` });
  const [a, b] = index.document('a.md')!.paragraphs.map(({ distinctText }) => distinctText.serial);
  const passages = [{ a: { start: 0, end: 5 }, b: { start: 0, end: 5 } }];
  const details = { kind: 'reworded' as const, holdsWithinFile: false, passages, sentences: passages };
  index.addRewordings([{ a, b, similarity: 0.6 }], true);
  index.addRewordings([{ a, b, similarity: 0.9, details }], true, 'meaning');
  const findings = findingsIn(index, 'a.md');
  expect(findings.map(({ place, matchCount }) => [place.end - place.start, matchCount])).toEqual([
    [P.length, 1],
    [P_REWORDED.length, 1],
  ]);
});
