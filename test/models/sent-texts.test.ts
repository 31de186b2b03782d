import { expect, it } from 'vitest';
import { formatOfPath } from '../../src/engine/formats/formats';
import { SentTexts } from '../../src/models/sent-texts';
import { indexOf } from '../support/in-memory';
import { topicalTexts } from '../support/prose';
import { KEYS, P } from '../support/samples';

const MARKDOWN = formatOfPath('a.md')!;
const PAGES = 12;
const PARAGRAPHS_IN_PAGE = 500;
/** Together they have about 700,000 characters. */
const PARAGRAPHS = topicalTexts(PAGES * PARAGRAPHS_IN_PAGE, PAGES * PARAGRAPHS_IN_PAGE);

function largeTree() {
  const files = {};
  for (let page = 0; page < PAGES; page++) {
    const paragraphs = PARAGRAPHS.slice(page * PARAGRAPHS_IN_PAGE, (page + 1) * PARAGRAPHS_IN_PAGE);
    files[`page-${page}.md`] = paragraphs.join('\n\n');
  }
  return files;
}

/** Applies batches to the texts that a model holds, by id. */
function apply(batches, held = new Map()) {
  for (const { changes } of batches) {
    for (const id of changes.removed) expect(held.delete(id)).toBe(true);
    for (const { id, source } of changes.added) {
      expect(held.has(id)).toBe(false);
      held.set(id, source);
    }
  }
  return held;
}

const sorted = (texts) => [...texts].sort();

it('sends each text of a large tree once, in several batches whose progress rises to 1', () => {
  const batches = [...new SentTexts([P]).takeChanges(indexOf(largeTree()))];
  expect(batches.length).toBeGreaterThan(2);
  expect(sorted(apply(batches).values())).toEqual(sorted([P, ...PARAGRAPHS]));
  const progress = batches.map(({ done }) => done);
  expect(progress).toEqual([...new Set(progress)].sort());
  expect(progress.at(-1)).toBe(1);
});

it('sends nothing while the index stays as it is', () => {
  const index = indexOf({ 'a.md': P });
  const sent = new SentTexts();
  expect([...sent.takeChanges(index)]).toHaveLength(1);
  expect([...sent.takeChanges(index)]).toEqual([]);
});

it('removes a text in the batch that brings what replaces it, however large that is', () => {
  const index = indexOf({ 'page-0.md': P });
  const sent = new SentTexts();
  const held = apply(sent.takeChanges(index));
  for (const [path, text] of Object.entries(largeTree())) index.set(path, text, MARKDOWN);

  const batches = [...sent.takeChanges(index)];
  expect(batches).toHaveLength(1);
  expect(sorted(apply(batches, held).values())).toEqual(sorted(PARAGRAPHS));
});

it('catches up with edits that were made between two batches', () => {
  const index = indexOf(largeTree());
  const sent = new SentTexts();
  const batches = sent.takeChanges(index);
  const held = apply([batches.next().value]);
  // The first of these has been sent, and the second has not.
  index.set('page-0.md', P, MARKDOWN);
  index.set('page-9.md', KEYS, MARKDOWN);
  apply(batches, held);
  apply(sent.takeChanges(index), held);

  const fresh = apply(new SentTexts().takeChanges(index));
  expect(fresh.size).toBe((PAGES - 2) * PARAGRAPHS_IN_PAGE + 2);
  expect(sorted(held.values())).toEqual(sorted(fresh.values()));
});
