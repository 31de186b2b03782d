import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { paragraphsOf } from '../../src/engine/findings/groups';
import { formatOfPath } from '../../src/engine/formats/formats';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';
import { sectionOf, sectionsOf } from '../../src/engine/sections/sections';
import { REPORT_FORMATS } from '../../src/reports/formats';
import { allFindings, buildReport } from '../../src/reports/report';
import { changesSince } from '../../src/workspace/changes';
import { indexOf } from '../support/in-memory';
import { SEEDED, writers } from '../support/prose';
import { Project } from '../workspace/project';

/** Twenty words that no other paragraph has. */
const paragraph = (name) => Array.from({ length: 20 }, (_, i) => `p${name}w${i}`).join(' ');
const page = (names) => names.map(paragraph).join('\n\n');
const paragraphsIn = (index) => index.documents().flatMap(({ paragraphs }) => paragraphs);
const nameOf = ({ document, start }) => `${document.path}:${start}`;

describe('a view that is asked about one place', () => {
  it('gives the group and the id of a view that was asked about every place in turn', () => {
    const describeGroup = (group) => group && [group.id, ...paragraphsOf(group).map(nameOf)];
    const property = fc.property(writers, (writer) => {
      // The same texts stand in two partitions, where they compete for their ids.
      const index = new DuplicateIndex(DEFAULT_MATCH_SETTINGS, { partitionOf: (path) => path[0] });
      const texts = writer.paragraphs(12);
      for (let i = 0; i < 40; i++) index.set(`${i % 2}/${i}.md`, writer.pick(texts), formatOfPath('a.md')!);
      const whole = new FindingsView(index);
      for (const each of paragraphsIn(index)) {
        expect(describeGroup(new FindingsView(index).groupOf(each))).toEqual(describeGroup(whole.groupOf(each)));
      }
    });
    fc.assert(property, SEEDED);
  });

  it('gives the section of a whole scan, even one that is joined over a gap', () => {
    const describeSection = (section) => section && [section.id, section.savedWords, ...section.places.map(nameOf)];
    const piece = fc.record({ run: fc.nat(3), length: fc.integer({ min: 1, max: 7 }), gap: fc.nat(5) });
    const pages = fc.array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 });
    const property = fc.property(pages, (pieces) => {
      let ownCount = 0;
      const namesOf = ({ run, length, gap }) => [
        ...Array.from({ length }, (_, step) => `${run}s${step}`),
        ...Array.from({ length: gap }, () => `own${ownCount++}`),
      ];
      const index = indexOf(Object.fromEntries(pieces.map((own, i) => [`${i}.md`, page(own.flatMap(namesOf))])));
      const all = sectionsOf({ index, view: new FindingsView(index) });
      for (const each of paragraphsIn(index)) {
        const expected = all.find(({ ownParagraphs }) => ownParagraphs.includes(each));
        const section = sectionOf({ index, view: new FindingsView(index) }, each);
        expect(describeSection(section)).toEqual(describeSection(expected));
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});

describe('a one-sided report', () => {
  /** Fifty pairs of pages that copy each other, and have nothing to do with the essay. */
  const UNRELATED = Object.fromEntries(
    Array.from({ length: 100 }, (_, i) => [`library/${i}.md`, page(['a', 'b', 'c'].map((name) => name + (i >> 1)))]),
  );
  const FILES = { ...UNRELATED, 'library/source.md': page(['x', 'y']), 'essay.md': page(['x', 'y']) };

  async function againstLibrary() {
    return new Project(FILES).scan(['essay.md'], { against: ['library'] });
  }

  async function afterChange(files = FILES) {
    const workspace = await new Project(files).scan();
    const earlierTexts = new Map(Object.entries(files).filter(([path]) => path !== 'essay.md'));
    workspace.changes = changesSince(earlierTexts, workspace);
    return workspace;
  }

  describe.each([againstLibrary, afterChange])('%o', (open) => {
    it.each(Object.keys(REPORT_FORMATS))('asks for the links of its own two texts alone as %s', async (format) => {
      const workspace = await open();
      const linksOf = vi.spyOn(workspace.index, 'linksOf');
      const report = await REPORT_FORMATS[format]({ workspace, findings: allFindings(workspace) }, { limit: 0 });
      expect([...report].join('')).toContain('source.md');
      expect(new Set(linksOf.mock.calls.map(([text]) => text)).size).toBe(2);
    });

    it('has the near-copy of its document, and no other', async () => {
      const workspace = await open();
      expect(buildReport({ workspace, findings: allFindings(workspace) }).nearCopies).toEqual([
        { path: 'essay.md', copies: [{ path: 'library/source.md', similarity: 1 }] },
      ]);
    });
  });

  it('asks for no link on account of a line that conflicts with its counterpart', async () => {
    const conflicting = { 'essay.md': '## max_guests\n\nDefault: 8', 'b.md': '`max_guests` defaults to 12.' };
    const workspace = await afterChange({ ...UNRELATED, ...conflicting });
    const linksOf = vi.spyOn(workspace.index, 'linksOf');
    expect(buildReport({ workspace, findings: allFindings(workspace) }).summary.distinctConflicts).toBe(1);
    expect(linksOf).not.toHaveBeenCalled();
  });

  it('has the section that a change touched', async () => {
    const workspace = await afterChange();
    const { sections } = buildReport({ workspace, findings: allFindings(workspace) });
    expect(sections.map(({ places }) => places.map(({ path }) => path))).toEqual([['essay.md', 'library/source.md']]);
  });

  it('has no section against a library', async () => {
    const workspace = await againstLibrary();
    expect(buildReport({ workspace, findings: allFindings(workspace) }).sections).toEqual([]);
  });
});
