import { describe, expect, it } from 'vitest';
import { duplens, duplensJson, folderWith } from '../support/on-disk';
import { KEYS, P } from '../support/samples';

describe('a search of an FAQ with a list of contents', () => {
  const FAQ = [
    '- [How do I upgrade the server?](#how-do-i-upgrade-the-server)\n- [Where is my key?](#where-is-my-key)',
    '## How do I upgrade the server?',
    P,
    '## Where is my key?',
    KEYS,
  ].join('\n\n');

  it('gives the entry with its answer, and then the link with none', () => {
    const { results } = duplensJson(folderWith({ 'faq.md': FAQ }), 'search', 'How do I upgrade the server?');
    expect(results.map(({ start, body }: { start: { line: number }; body?: string }) => [start.line, body])).toEqual([
      [4, P],
      [1, undefined],
    ]);
  });
});

describe('a text that stands in several places', () => {
  const FILES = { 'a.md': P, 'b.md': P, 'c.md': P };

  it('has them counted, with the way to list them', () => {
    expect(duplens(folderWith(FILES), 'search', 'upgrade').stdout).toMatch(/a\.md:1\S* and 2 more[^]*--copies/);
  });

  it('has them listed with --copies', () => {
    const { stdout } = duplens(folderWith(FILES), 'search', 'upgrade', '--copies');
    expect(stdout.match(/\w\.md:1/g)).toEqual(['a.md:1', 'b.md:1', 'c.md:1']);
  });

  it('has them counted and listed in JSON', () => {
    expect(duplensJson(folderWith(FILES), 'search', 'upgrade').results).toMatchObject([
      { path: 'a.md', otherCopies: 2, copies: [{ path: 'b.md' }, { path: 'c.md' }] },
    ]);
  });
});
