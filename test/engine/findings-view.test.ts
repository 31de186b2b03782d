import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FindingsView } from '../../src/engine/findings/findings-view';
import type { ReportingPolicy } from '../../src/engine/findings/policy';
import type { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { distinctTextsOf, indexOf, snapshotOf } from '../support/in-memory';
import { SEEDED, Writer } from '../support/prose';

const POLICIES: ReportingPolicy[] = [
  {},
  { hiddenKinds: ['edited'] },
  { hiddenKinds: ['edited', 'conflict'] },
  { hiddenKinds: ['identical', 'contained'] },
  { isSource: (path) => path === '0.md' },
];

/** Documents with every kind of match, and with more matches for some paragraphs than a finding lists. */
function writeFiles(): Record<string, string> {
  const writer = new Writer(1);
  const paragraphs = [...writer.paragraphs(20), ...writer.disagreeingCopies(20)];
  const writeDocument = () => Array.from({ length: 8 }, () => writer.pick(paragraphs)).join('\n\n');
  return Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`${i}.md`, writeDocument()]));
}

const FILES = writeFiles();

/** What a view answers when it is the only one of its index, and has been asked nothing before. */
function answersAlone(policy: ReportingPolicy) {
  const index = indexOf(FILES);
  return snapshotOf(index, new FindingsView(index, policy));
}

function linksOf(index: DuplicateIndex) {
  return distinctTextsOf(index).map((text) => index.linksOf(text, 'alignment'));
}

it('answers differently under each policy', () => {
  const answers = POLICIES.map((policy) => JSON.stringify(answersAlone(policy)));
  expect(new Set(answers).size).toBe(POLICIES.length);
});

it('is not affected by views of the same index under other policies', () => {
  const expected = POLICIES.map(answersAlone);
  const orders = fc.shuffledSubarray([...POLICIES.keys()], { minLength: POLICIES.length });
  const property = fc.property(orders, (order) => {
    const index = indexOf(FILES);
    const views = POLICIES.map((policy) => new FindingsView(index, policy));
    for (const i of [...order, ...order]) expect(snapshotOf(index, views[i])).toEqual(expected[i]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 10 });
});

it('gives the same answers whatever it was asked before', () => {
  const questions = fc.record({
    about: fc.constantFrom('findings', 'allMatches', 'group', 'nearCopies'),
    path: fc.constantFrom(...Object.keys(FILES)),
  });
  const property = fc.property(fc.constantFrom(...POLICIES), fc.array(questions, { minLength: 3 }), (policy, asked) => {
    const index = indexOf(FILES);
    const view = new FindingsView(index, policy);
    for (const { about, path } of asked) {
      const lastParagraph = index.document(path)!.paragraphs.at(-1)!;
      if (about === 'findings') view.findingsIn(path);
      else if (about === 'allMatches') view.findingOf(lastParagraph, Infinity);
      else if (about === 'group') view.groupOf(lastParagraph);
      else view.nearCopies();
    }
    expect(snapshotOf(index, view)).toEqual(answersAlone(policy));
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

it('leaves the links of the index as they were', () => {
  const index = indexOf(FILES);
  const before = structuredClone(linksOf(index));
  for (const policy of POLICIES) snapshotOf(index, new FindingsView(index, policy));
  expect(linksOf(index)).toEqual(before);
});
