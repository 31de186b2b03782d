import { describe, expect, it } from 'vitest';
import { hitsNeededFor, searchResults } from '../../src/reports/search-results';
import { indexOf } from '../support/in-memory';
import { KEYS, P } from '../support/samples';

/** The results for hits with these scores. A hit is every block whose prose is its text. */
function resultsFor(files: Record<string, string>, scores: Record<string, number>, limit = 10) {
  const blocks = indexOf(files)
    .documents()
    .flatMap((document) => document.format.blocks(document.text).map((block) => ({ ...block, document })));
  const hits = Object.entries(scores).map(([text, score]) => ({
    score,
    terms: [],
    places: blocks.filter((block) => block.document.prose(block) === text),
  }));
  return searchResults(hits, limit);
}

const QUESTION = 'How do I upgrade the server?';

describe('an entry and a link to it', () => {
  it.each([
    ['a.md', `- [${QUESTION}](z.md#upgrade)`],
    ['a.md', `- [${QUESTION}][upgrade]\n\n[upgrade]: z.md`],
    ['a.rst', `- \`${QUESTION} <z.html>\`_`],
    ['a.adoc', `* link:z.html[${QUESTION}]`],
    ['a.html', `<ul><li><a href="z.html">${QUESTION}</a></li></ul>`],
  ])('are one result at the entry, with the link in %s as %s', (name, link) => {
    const [result] = resultsFor({ [name]: link, 'z.md': `## ${QUESTION}\n\n${P}` }, { [QUESTION]: 1 });
    expect(result.place.document.path).toBe('z.md');
    expect(result.copies.map(({ document }) => document.path)).toEqual([name]);
    expect(resultsFor({ [name]: link }, { [QUESTION]: 1 })[0].score).toBe(0.35);
  });

  it('come in that order even if the link is more like the query', () => {
    const files = { 'index.md': '- [Upgrading the server](z.md)', 'z.md': `## ${QUESTION}\n\n${P}` };
    const results = resultsFor(files, { 'Upgrading the server': 1, [QUESTION]: 0.6 });
    expect(results.map(({ text }) => text)).toEqual([QUESTION, 'Upgrading the server']);
  });

  it('come in that order if the list of contents has no links', () => {
    const files = { 'a.md': `- ${QUESTION}\n- Where is my key?\n\n## ${QUESTION}\n\n${P}` };
    expect(resultsFor(files, { [QUESTION]: 1 })).toMatchObject([{ body: P }]);
  });
});

describe('the answer', () => {
  const bodyIn = (text: string) => resultsFor({ 'a.md': text }, { [QUESTION]: 1 })[0].body;

  it('to a heading is all that stands under it, up to the next heading', () => {
    const text = `## ${QUESTION}\n\nRun this:\n\n\`\`\`\nlarch upgrade\n\`\`\`\n\nThen wait.\n\n## Keys\n\n${KEYS}`;
    expect(bodyIn(text)).toBe('Run this: larch upgrade Then wait.');
  });

  it('is missing for a heading with nothing under it', () => {
    expect(bodyIn(`## ${QUESTION}\n\n## Keys\n\n${KEYS}`)).toBeUndefined();
  });

  it('to a question in bold is the next block', () => {
    expect(bodyIn(`**${QUESTION}**\n\n${P}\n\n${KEYS}`)).toBe(P);
  });

  it('is never the next question of a list', () => {
    expect(bodyIn(`- ${QUESTION}\n- Where is my key?`)).toBeUndefined();
  });

  it('is never what follows the last link of a list', () => {
    expect(bodyIn(`- [${QUESTION}](z.md)\n\n${KEYS}`)).toBeUndefined();
  });

  it('lifts its heading above an equal one, and is not listed again', () => {
    const files = { 'a.md': `## Keys\n\n${KEYS}\n\n## Upgrades\n\n${P}` };
    const results = resultsFor(files, { Keys: 0.5, Upgrades: 0.5, [P]: 0.3 });
    expect(results.map(({ text }) => text)).toEqual(['Upgrades', 'Keys']);
  });
});

it('ranks an answered question above a title that is as like the query', () => {
  const files = { 'a.md': `## Upgrades\n\n${KEYS}\n\n## ${QUESTION}\n\n${P}` };
  expect(resultsFor(files, { Upgrades: 0.5, [QUESTION]: 0.5 }).map(({ text }) => text)).toEqual([QUESTION, 'Upgrades']);
});

it('ranks the answer to a question above other text that is as like the query', () => {
  const files = { 'a.md': `## Keys\n\n${KEYS}\n\n## ${QUESTION}\n\n${P}` };
  expect(resultsFor(files, { [KEYS]: 0.5, [P]: 0.5 }).map(({ text }) => text)).toEqual([P, KEYS]);
});

it('shows the best of more hits than its limit', () => {
  const files = { 'a.md': `- [Upgrades](b.md)\n\n${P}` };
  expect(hitsNeededFor(1)).toBeGreaterThan(1);
  expect(resultsFor(files, { Upgrades: 0.9, [P]: 0.8 }, 1).map(({ text }) => text)).toEqual([P]);
});

it('puts the same heading first for any usual limit, though its answer ranks far down among the hits', () => {
  const OTHER_QUESTION = 'Where is my key?';
  const fillers = Array.from({ length: 510 }, (_, i) => `Filler number ${i}.`);
  const files = { 'a.md': `## ${OTHER_QUESTION}\n\n${KEYS}\n\n## ${QUESTION}\n\n${P}`, 'b.md': fillers.join('\n\n') };
  const hits = [[OTHER_QUESTION, 0.61], [QUESTION, 0.6], ...fillers.map((text) => [text, 0.3]), [P, 0.29]];
  const firstOf = (limit) => resultsFor(files, Object.fromEntries(hits.slice(0, hitsNeededFor(limit))), limit)[0].text;
  expect([1, 10, 100].map(firstOf)).toEqual([QUESTION, QUESTION, QUESTION]);
});
