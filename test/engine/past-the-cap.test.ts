import { expect, it } from 'vitest';
import { conflictOf } from '../../src/engine/findings/finding';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { documentRate } from '../../src/reports/rates';
import { findingsIn, findingsOf, indexOf } from '../support/in-memory';
import { KEYS, NETWORK, P } from '../support/samples';

const P60 = P.replace('30', '60');

function copies(prefix: string, count: number, text: string) {
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [`${prefix}${i}.md`, text]));
}

it.each([11, 2000])('finds the conflict in each of %i files that say 30 and as many that say 60', (count) => {
  const findings = findingsOf(indexOf({ ...copies('a', count, P), ...copies('b', count, P60) }));
  expect(findings.filter(conflictOf)).toHaveLength(2 * count);
  expect(findings.every(({ matches }) => matches.length === 10)).toBe(true);
});

it.each([[[]], [['identical', 'edited']]])('finds a conflict behind many records, with %j hidden', (hiddenKinds) => {
  const index = indexOf({ 'a.md': P, ...copies('blog/', 30, P60), 'z.md': P60 });
  const [finding] = new FindingsView(index, { hiddenKinds }).findingsIn('a.md');
  expect(conflictOf(finding)?.place.document.path).toBe('z.md');
});

it('lists a conflicting copy once', () => {
  const [finding] = findingsIn(indexOf({ ...copies('a', 6, P), ...copies('b', 11, P60) }), 'a0.md');
  expect(new Set(finding.matches.map(({ place }) => place.document)).size).toBe(10);
});

it.each([12, 150])('gives identical files a share of 100% where each paragraph has %i other copies', (count) => {
  const index = indexOf({
    ...copies('a', count, P),
    ...copies('b', count, KEYS),
    ...copies('c', count, NETWORK),
    ...copies('twin', 4, [P, KEYS, NETWORK].join('\n\n')),
  });
  const { sources } = documentRate(index.document('twin0.md')!, findingsIn(index, 'twin0.md'));
  expect(sources.filter(({ rate }) => rate === 1).map(({ path }) => path)).toEqual([
    'twin1.md',
    'twin2.md',
    'twin3.md',
  ]);
});

it('counts a paragraph once for a source that has several copies of it', () => {
  const index = indexOf({ 'a.md': `${P}\n\n${KEYS}`, 'b.md': [P, P60, P].join('\n\n'), ...copies('c', 150, P) });
  const { sources, duplicatedWords } = documentRate(index.document('a.md')!, findingsIn(index, 'a.md'));
  expect(sources[0]).toMatchObject({ path: 'b.md', words: duplicatedWords });
});
