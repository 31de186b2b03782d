import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finish } from '../../src/engine/math/steps';
import { formatOfPath } from '../../src/engine/formats/formats';
import type { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { groupBy } from '../../src/engine/math/arrays';
import { findRuns } from '../../src/engine/sections/runs';
import { sectionOf, sectionsOf } from '../../src/engine/sections/sections';
import { indexOf, textAt, viewOf } from '../support/in-memory';
import { SEEDED } from '../support/prose';

/** Twenty words that no other paragraph has. */
const paragraph = (name: string | number) => Array.from({ length: 20 }, (_, i) => `p${name}w${i}`).join(' ');
const [A, B, C, D, E] = ['a', 'b', 'c', 'd', 'e'].map(paragraph);
const page = (...blocks: string[]) => `${blocks.join('\n\n')}\n`;
const code = (text: string) => `\`\`\`\n${text}\n\`\`\``;

const viewed = (index: DuplicateIndex) => ({ index, view: viewOf(index) });
const sectionsIn = (files: Record<string, string>) => sectionsOf(viewed(indexOf(files)));
const outline = (files: Record<string, string>) =>
  sectionsIn(files).map(({ places, steps, savedWords }) => ({
    paths: places.map(({ document }) => document.path).join(' '),
    steps: steps.length,
    savedWords,
  }));

describe('a section', () => {
  const SHARED = ['## Set up', A, code('make'), 'Then wait.', B, 'That is all.'];
  const FILES = {
    'a.md': page('# One', ...SHARED, '## Next', C),
    'b.md': page('# Two', D, ...SHARED, '## Next', E),
  };

  it('takes in the heading, short lines and code around its paragraphs, but not the next heading', () => {
    const text = SHARED.join('\n\n').replace('## ', '');
    expect(sectionsIn(FILES).map(({ places }) => places.map(textAt))).toEqual([[text, text]]);
  });

  it('counts its parts, and the words of its prose', () => {
    expect(sectionsIn(FILES)).toMatchObject([
      { heading: 'Set up', contents: { paragraphs: 2, tableRows: 0, codeBlocks: 1 }, words: 47, savedWords: 47 },
    ]);
  });

  it('counts table rows apart from paragraphs', () => {
    const table = `| Name | Use |\n|---|---|\n| one | ${B} |\n| ${C} | ${D} |`;
    const [{ contents }] = sectionsIn({ 'a.md': page(A, table), 'b.md': page(A, table) });
    expect(contents).toEqual({ paragraphs: 1, tableRows: 2, codeBlocks: 0 });
  });

  it.each([
    ['is wrapped anew', [A.replace(' ', '\n'), code('make'), B], true],
    ['has other code', [A, code('make all'), B], false],
    ['has a further short line', [A, code('make'), 'Then wait.', B], false],
    ['has an edited paragraph', [`${A} too`, code('make'), B], false],
    ['has other markup', [`**${A}**`, code('make'), B], false],
  ])('says whether it is identical where a copy %s', (_, blocks, isIdentical) => {
    expect(sectionsIn({ 'a.md': page(A, code('make'), B), 'b.md': page(...blocks) })).toMatchObject([{ isIdentical }]);
  });

  it('is one, however many files have it', () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`${i}.md`, page(A, B, C)]));
    expect(sectionsIn(files).map(({ places, savedWords }) => [places.length, savedWords])).toEqual([[300, 299 * 60]]);
  });

  it('goes on past two paragraphs that one place adds, but not past three', () => {
    const stepsWith = (...added: string[]) =>
      outline({ 'a.md': page(A, B, C), 'b.md': page(A, B, ...added, C) }).map(({ steps }) => steps);
    expect(stepsWith(D, E)).toEqual([3]);
    expect(stepsWith(D, E, paragraph('f'))).toEqual([2]);
  });

  it('joins two long runs of the same pages, unless as much stands between them', () => {
    const run = (name: string) => [1, 2, 3, 4].map((i) => paragraph(`${name}${i}`));
    const stepsWith = (...added: string[]) =>
      outline({ 'a.md': page(...run('x'), ...run('y')), 'b.md': page(...run('x'), ...added, ...run('y')) }).map(
        ({ steps }) => steps,
      );
    expect(stepsWith(A, B, C)).toEqual([8]);
    expect(stepsWith(A, B, C, D)).toEqual([4, 4]);
  });

  it('ends where one place has a long stretch that the other lacks', () => {
    expect(outline({ 'a.md': page(A, B), 'b.md': page(A, code('make\n'.repeat(400)), B) })).toEqual([]);
  });

  it('is not made of paragraphs in another order', () => {
    expect(outline({ 'a.md': page(A, B), 'b.md': page(B, A) })).toEqual([]);
  });

  it('may repeat within one file', () => {
    expect(outline({ 'a.md': page(A, B, A, B, A, B) })).toEqual([
      { paths: 'a.md a.md a.md', steps: 2, savedWords: 80 },
    ]);
  });

  it('stays whole where a third file has a part of it, which saves only its own words', () => {
    const whole = page(A, B, C, D, E);
    expect(outline({ 'a.md': whole, 'b.md': whole, 'c.md': page(B, C) })).toEqual([
      { paths: 'a.md b.md', steps: 5, savedWords: 100 },
      { paths: 'a.md b.md c.md', steps: 2, savedWords: 40 },
    ]);
  });

  it('is not made of two stock paragraphs that mostly stand apart', () => {
    const apart = [0, 1, 2, 3, 4, 5].map((i) => [`${i}.md`, page(i % 2 === 0 ? A : B)]);
    expect(outline({ 'a.md': page(A, B), 'b.md': page(A, B), ...Object.fromEntries(apart) })).toEqual([]);
  });

  it('keeps its id when its files are renamed and it moves', () => {
    const [before] = sectionsIn({ 'a.md': page(A, B), 'b.md': page(A, B) });
    const [after] = sectionsIn({ 'z.md': page(C, A, B), 'y.md': page(A, B) });
    expect(after.id).toBe(before.id);
    expect(after.id).toMatch(/^[0-9a-f]{8}$/);
  });

  it('of one paragraph follows an edit', () => {
    const index = indexOf({ 'a.md': page(A, B, C), 'b.md': page(A, B) });
    const stepCount = () => sectionOf(viewed(index), index.document('a.md')!.paragraphs[0])?.steps.length;
    expect(stepCount()).toBe(2);
    index.set('b.md', page(A, B, C), formatOfPath('b.md')!);
    expect(stepCount()).toBe(3);
    index.set('b.md', page(A), formatOfPath('b.md')!);
    expect(stepCount()).toBeUndefined();
  });
});

describe('runs that lie within one another', () => {
  it('hold no paragraph more than 16 times', () => {
    const paragraphs = Array.from({ length: 60 }, (_, i) => paragraph(i));
    const index = indexOf(
      Object.fromEntries(paragraphs.map((_, i) => [`${i}.md`, page(...paragraphs.slice(0, i + 1))])),
    );
    const copies = index.documents().flatMap((document) => document.paragraphs);
    const grouped = copies.filter((each) => viewOf(index).groupOf(each));
    const runs = finish(findRuns(new Map(grouped.map((each) => [each, viewOf(index).groupOf(each)!]))));
    const held = runs.flat().flatMap((step) => step.paragraphs);
    const counts = Array.from(groupBy(held, (each) => each).values(), ({ length }) => length);
    expect(Math.max(...counts)).toBe(16);
  });
});

describe('on pages that are pieced together from a few runs', () => {
  const piece = fc.tuple(fc.nat(11), fc.integer({ min: 1, max: 5 }));
  const trees = fc.array(fc.array(piece, { minLength: 1, maxLength: 4 }), { minLength: 2, maxLength: 6 }).map((pages) =>
    pages.map((pieces, i) => {
      const numbers = pieces.flatMap(([first, length]) => Array.from({ length }, (_, step) => first + step));
      return [`${i}.md`, page(...numbers.flatMap((number) => [paragraph(number), 'A short line.']))] as const;
    }),
  );
  const check = (test: (index: DuplicateIndex, entries: (readonly [string, string])[]) => void) =>
    fc.assert(
      fc.property(trees, (entries) => test(indexOf(Object.fromEntries(entries)), entries)),
      { ...SEEDED, numRuns: 200 },
    );

  it('every place of a section has the text of each step, in order', () => {
    check((index) => {
      for (const { places, steps } of sectionsOf(viewed(index))) {
        const inOrder = new RegExp(steps.map((step) => textAt(step.paragraphs[0])).join('[^]+'));
        for (const place of places) expect(textAt(place)).toMatch(inOrder);
      }
    });
  });

  it('no two places of a section overlap', () => {
    check((index) => {
      for (const { places } of sectionsOf(viewed(index))) {
        const overlapping = places.filter((a) =>
          places.some((b) => a !== b && a.document === b.document && a.start < b.end && b.start < a.end),
        );
        expect(overlapping).toEqual([]);
      }
    });
  });

  it('a section is identical exactly if its places have one source', () => {
    check((index) => {
      for (const { places, isIdentical } of sectionsOf(viewed(index))) {
        expect(isIdentical).toBe(new Set(places.map(textAt)).size === 1);
      }
    });
  });

  it('a paragraph belongs to one section at most, which is the one that is given for it', () => {
    check((index) => {
      const sections = sectionsOf(viewed(index));
      for (const each of index.documents().flatMap(({ paragraphs }) => paragraphs)) {
        const owners = sections.filter(({ ownParagraphs }) => ownParagraphs.includes(each)).map(({ id }) => id);
        expect(owners).toEqual([sectionOf(viewed(index), each)?.id ?? []].flat());
      }
    });
  });

  it('the order of the files changes nothing', () => {
    const describeAll = (index: DuplicateIndex) =>
      sectionsOf(viewed(index)).map(({ id, savedWords, places }) => ({
        id,
        savedWords,
        places: places.map(({ document, start, end }) => `${document.path}:${start}-${end}`),
      }));
    check((index, entries) => {
      expect(describeAll(indexOf(Object.fromEntries(entries.toReversed())))).toEqual(describeAll(index));
    });
  });
});

it('a run that is planted in some of many pages is found just there', () => {
  const cases = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.array(fc.nat(4), { minLength: 2, maxLength: 8 }));
  const property = fc.property(cases, ([length, offsets]) => {
    const run = Array.from({ length }, (_, i) => paragraph(i));
    const pages = offsets.map((offset, i) => {
      const own = Array.from({ length: 4 }, (_, j) => paragraph(`${i}x${j}`));
      return [`${i}.md`, page(...own.toSpliced(offset, 0, ...run))];
    });
    const sections = sectionsIn({ ...Object.fromEntries(pages), 'other.md': page(A, B) });
    expect(sections.map(({ places }) => places.map(textAt))).toEqual([offsets.map(() => run.join('\n\n'))]);
  });
  fc.assert(property, SEEDED);
});
