/** Generated Markdown, with markdown-it's full parse as the judge. */
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { merged, mergeOf } from '../../support/merging';
import { SEEDED } from '../../support/prose';

const parser = new MarkdownIt({ html: true });
const RUNS = { ...SEEDED, numRuns: 400 };

/** Each kind of item, made from a number that no other item has. A link's text and address share theirs. */
const ITEMS: ((id: number) => string)[] = [
  (id) => `word${id}`,
  (id) => `word${id}`,
  (id) => `word${id},`,
  (id) => `Word${id}.`,
  (id) => `${id}%`,
  (id) => `--flag${id}`,
  (id) => `**bold${id} text${id}**`,
  (id) => `_slanted${id}_`,
  (id) => `~~old${id}~~`,
  (id) => `\`a${id} = b*c\``,
  (id) => `[link${id} text](/page${id})`,
  (id) => `![picture${id}](/page${id})`,
  (id) => `**[link${id}](/page${id}) more${id}**`,
  (id) => `a${id}&amp;b\\*`,
];

const kinds = fc.nat(ITEMS.length - 1);
const paragraphs = fc
  .array(kinds, { minLength: 12, maxLength: 30 })
  .map((all) => all.map((kind, id) => ITEMS[kind](id)));
const changes = fc.array(fc.record({ at: fc.nat(), removed: fc.nat(2), added: fc.array(kinds, { maxLength: 3 }) }), {
  minLength: 1,
  maxLength: 3,
});
const containers = fc.constantFrom(['', '', '\n'], ['- ', '  ', '\n'], ['> 1. ', '>    ', '\r\n']);

function edited(items: string[], edits: { at: number; removed: number; added: number[] }[], firstId: number) {
  const result = [...items];
  let id = firstId;
  for (const { at, removed, added } of edits)
    result.splice(at % result.length, removed, ...added.map((kind) => ITEMS[kind](id++)));
  return result;
}

/** A page with the items as one paragraph, five on a line, between other blocks. */
function pageOf(items: string[], [first, later, lineEnd] = ['', '', '\n']) {
  const lines = Array.from({ length: Math.ceil(items.length / 5) }, (_, line) =>
    items.slice(line * 5, line * 5 + 5).join(' '),
  );
  return ['# Title', '', `${first}Start ${lines.join(lineEnd + later)}`, '', 'End'].join(lineEnd);
}

const rendered = (page: string) => parser.render(page).replace(/\s+/g, ' ');
const withoutStyles = (page: string) => rendered(page).replace(/<\/?(?:strong|em)>/g, '');

it('gives a copy the changed copy’s words, links and code, in its own structure', () => {
  const property = fc.property(paragraphs, changes, containers, (items, edits, container) => {
    const changed = edited(items, edits, 100);
    const result = merged({ stale: pageOf(items, container), changed: pageOf(changed) });
    expect(withoutStyles(result as string)).toBe(withoutStyles(pageOf(changed, container)));
  });
  fc.assert(property, RUNS);
});

it('makes a copy of the earlier text render just as the changed copy does', () => {
  const property = fc.property(paragraphs, changes, containers, (items, edits, container) => {
    const changed = edited(items, edits, 100);
    const result = merged({
      earlier: `Start ${items.join(' ')}`,
      stale: pageOf(items, container),
      changed: pageOf(changed),
    });
    expect(rendered(result as string)).toBe(rendered(pageOf(changed, container)));
  });
  fc.assert(property, RUNS);
});

it('keeps both edits where they are in different halves', () => {
  const middle = 'and here the two halves of it meet'.split(' ');
  const property = fc.property(paragraphs, changes, changes, containers, (items, theirs, own, container) => {
    const [first, second] = [items.slice(0, 6), items.slice(6)];
    const changedHalf = edited(['so', 'far', ...first], theirs, 100);
    const ownHalf = edited([...second, 'at', 'last'], own, 200);
    const result = merged({
      earlier: ['Start so far', ...first, ...middle, ...second, 'at last'].join(' '),
      changed: pageOf([...changedHalf, ...middle, ...second, 'at', 'last']),
      stale: pageOf(['so', 'far', ...first, ...middle, ...ownHalf], container),
    });
    expect(rendered(result as string)).toBe(rendered(pageOf([...changedHalf, ...middle, ...ownHalf], container)));
  });
  fc.assert(property, RUNS);
});

it('writes no word and no link that neither copy had, whichever side wins a clash', () => {
  let clashing = 0;
  const piecesOf = (page: string) =>
    rendered(page).match(/<a .*?<\/a>|<code>.*?<\/code>|<img [^>]*>|[\w-]+|[^\s]/g) ?? [];
  const preferences = fc.constantFrom('own' as const, 'changed' as const);
  const property = fc.property(paragraphs, changes, changes, preferences, (items, theirs, own, preference) => {
    const copies = {
      earlier: `Start ${items.join(' ')}`,
      changed: pageOf(edited(items, theirs, 100)),
      stale: pageOf(edited(items, own, 200)),
    };
    const known = new Set([...piecesOf(copies.changed), ...piecesOf(copies.stale)]);
    const result = merged(copies, preference);
    if (typeof result !== 'string') return;
    clashing += Math.min(mergeOf(copies).clashes.length, 1);
    expect(piecesOf(result).filter((piece) => !known.has(piece))).toEqual([]);
  });
  fc.assert(property, RUNS);
  expect(clashing).toBeGreaterThan(50);
});

it('never throws, whatever markup the copies hold', () => {
  const noise = fc.array(
    fc.constantFrom(...'* ** _ ` `` [ ] ]( ) < > </b> <b> { } \\ $ | & % ~ :: 字 word'.split(' '), ' ', '\n'),
  );
  const texts = noise.map((parts) => `Start ${parts.join('')} end`);
  const endings = fc.constantFrom('md', 'mdx', 'rst', 'adoc', 'tex', 'html', 'txt');
  const property = fc.property(texts, texts, endings, endings, (stale, changed, staleEnding, changedEnding) => {
    const copies = {
      stale: `Lead\n\n${stale}`,
      changed: `Lead\n\n${changed}`,
      stalePath: `a.${staleEnding}`,
      changedPath: `b.${changedEnding}`,
    };
    expect(() => merged(copies)).not.toThrow();
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
});
