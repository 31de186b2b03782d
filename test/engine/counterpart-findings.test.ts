import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { paragraphsOf } from '../../src/engine/findings/groups';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { Boilerplate } from '../../src/engine/index/boilerplate';
import { DuplicateIndex, type IndexOptions } from '../../src/engine/index/duplicate-index';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { ABOUT, conflictsAmong, conflictsIn, pageWith } from '../support/counterparts';
import { findingsIn, findingsOf, indexOf, snapshotOf, textAt, viewOf } from '../support/in-memory';
import { SEEDED } from '../support/prose';

const SHORT = 'Keep 5 lists on the tablet.';
const FILES = { 'a.md': pageWith(SHORT), 'b.md': pageWith('Keep 50 lists on the tablet.') };
const NAMED = { 'a.md': '## max_guests\n\nDefault: 8', 'old/b.md': '`max_guests` defaults to 12.' };

function indexWith(files: Record<string, string>, options: IndexOptions) {
  const index = new DuplicateIndex(DEFAULT_MATCH_SETTINGS, options);
  for (const [path, text] of Object.entries(files)) index.set(path, text, markdown);
  return index;
}

function groupOfLine(index: DuplicateIndex, path: string) {
  return viewOf(index).groupOf(findingsIn(index, path).at(-1)!.paragraph)!;
}

describe('a line that conflicts with its counterpart', () => {
  it('is a finding with no duplicated words', () => {
    const finding = findingsIn(indexOf(FILES), 'a.md')[1];
    expect([textAt(finding.place), finding.matchCount, finding.words]).toEqual([SHORT, 1, 0]);
  });

  it('is in one group with it', () => {
    const index = indexOf(FILES);
    expect(groupOfLine(index, 'b.md')).toBe(groupOfLine(index, 'a.md'));
    expect(paragraphsOf(groupOfLine(index, 'a.md')).map(textAt)).toEqual([SHORT, 'Keep 50 lists on the tablet.']);
  });

  it('keeps the id of its group when the page changes elsewhere', () => {
    const edited = { ...FILES, 'a.md': `Draft.\n\n${FILES['a.md']}` };
    expect(groupOfLine(indexOf(edited), 'a.md').id).toBe(groupOfLine(indexOf(FILES), 'a.md').id);
  });

  it('is listed once when its position and its subject both pair it', () => {
    const page = (version: number) => `# Larder\n\n${ABOUT}\n\n## Installation\n\nNode ${version} or later is needed.`;
    expect(conflictsAmong({ 'README.md': page(18), 'docs/welcome.md': page(16) })).toHaveLength(2);
  });

  it("adds its conflict to a long paragraph's own finding", () => {
    const long = `${ABOUT} Its \`max_guests\` defaults to 12.`;
    const [finding] = findingsIn(indexOf({ 'a.md': NAMED['a.md'], 'b.md': long, 'c.md': long }), 'b.md');
    expect(finding.matches.map(({ place, conflicts }) => [place.document.path, conflicts?.length])).toEqual([
      ['c.md', undefined],
      ['a.md', 1],
    ]);
  });

  it('is matched only with the reference library, if there is one', () => {
    const index = indexOf(FILES);
    const view = new FindingsView(index, { isSource: (path) => path === 'b.md' });
    expect(conflictsIn(index, view)).toEqual(['a.md:7 5 ≠ 50']);
  });
});

describe('a conflict of counterparts is quieted', () => {
  it('by switching conflicts off', () => {
    const index = indexOf(FILES);
    expect(conflictsIn(index, new FindingsView(index, { hiddenKinds: ['conflict'] }))).toEqual([]);
  });

  it('by a comment over one side', () => {
    expect(conflictsAmong({ ...FILES, 'a.md': pageWith(`<!-- duplens-disable-next -->\n\n${SHORT}`) })).toEqual([]);
  });

  it('by comments around code', () => {
    const page = (opening: string) => `${opening}\n\n~~~\nsize: 4\n~~~\n\n<!-- duplens-enable -->\n\n\`size\` is 6.`;
    expect(conflictsAmong({ 'a.md': page('') })).toHaveLength(2);
    expect(conflictsAmong({ 'a.md': page('<!-- duplens-disable -->') })).toEqual([]);
  });

  it('by boilerplate', () => {
    const boilerplate = new Boilerplate(DEFAULT_MATCH_SETTINGS);
    boilerplate.add(SHORT, markdown);
    expect(conflictsIn(indexWith(FILES, { boilerplate }))).toEqual([]);
  });

  it('by an isolated folder', () => {
    const partitionOf = (path: string) => (path.startsWith('old/') ? 'old' : undefined);
    expect(conflictsAmong(NAMED)).toHaveLength(2);
    expect(conflictsIn(indexWith(NAMED, { partitionOf }))).toEqual([]);
  });
});

describe('the conflicts of counterparts, after any edits', () => {
  const sections = fc.tuple(fc.nat(4), fc.constantFrom(18, 20)).map(([kind, value]) => {
    const choices = [
      `## Limits\n\n${ABOUT}\n\nKeep ${value} lists.`,
      `## max_guests\n\nDefault: ${value}`,
      `## Guests\n\n\`max_guests\` defaults to ${value}.`,
      `## Requirements\n\n- Node.js ${value}+`,
      `## Sizes\n\n~~~\nsize: 18\n~~~\n\nHere \`size\` is ${value}.`,
    ];
    return choices[kind];
  });
  const pages = fc.array(sections, { maxLength: 3 }).map((list) => list.join('\n\n'));
  const paths = fc.constantFrom('README.md', 'CONTRIBUTING.md', 'docs/install.md', 'a.md', 'b.md');
  const edits = fc.array(fc.record({ path: paths, text: fc.option(pages) }), { minLength: 10, maxLength: 20 });

  /** Calls `check` after each edit, with the index and the files that it holds. */
  function afterEachEdit(check: (index: DuplicateIndex, files: Map<string, string>) => void) {
    let conflictCount = 0;
    const property = fc.property(edits, (history) => {
      const index = indexOf({});
      const files = new Map<string, string>();
      for (const { path, text } of history) {
        if (text === null) {
          files.delete(path);
          index.delete(path);
        } else {
          files.set(path, text);
          index.set(path, text, markdown);
        }
        findingsIn(index, path);
        conflictCount += conflictsIn(index).length;
        check(index, files);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 15 });
    expect(conflictCount).toBeGreaterThan(100);
  }

  it('are those of a fresh index that got the files in another order', () => {
    afterEachEdit((index, files) => {
      expect(snapshotOf(index)).toEqual(snapshotOf(indexOf(Object.fromEntries([...files].reverse()))));
    });
  });

  it.each([{}, { isSource: (path) => path !== 'README.md' }])('have groups that no question changes: %o', (policy) => {
    const describeGroup = (group) => [
      group.id,
      ...paragraphsOf(group).map(({ document, start }) => document.path + start),
    ];
    afterEachEdit((index) => {
      const whole = new FindingsView(index, policy);
      const paragraphs = index.paths().flatMap((path) => whole.findingsIn(path).map(({ paragraph }) => paragraph));
      const groups = paragraphs.map((paragraph) => whole.groupOf(paragraph)!);
      const alone = paragraphs.map((paragraph) => new FindingsView(index, policy).groupOf(paragraph));
      expect(alone.map(describeGroup)).toEqual(groups.map(describeGroup));
      expect(new Set(groups.map(({ id }) => id)).size).toBe(new Set(groups).size);
    });
  });

  it('are seen from both sides, each of which has a group', () => {
    afterEachEdit((index) => {
      const view = viewOf(index);
      for (const { paragraph, matches } of findingsOf(index)) {
        expect(view.groupOf(paragraph)).toBeDefined();
        for (const match of matches.filter(({ conflicts }) => conflicts)) {
          expect(view.findingOf(match.paragraph, Infinity)?.matches.some((back) => back.paragraph === paragraph)).toBe(
            true,
          );
        }
      }
    });
  });
});
