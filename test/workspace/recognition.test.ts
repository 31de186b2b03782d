import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import type { Place } from '../../src/engine/index/document';
import { Verifier } from '../../src/engine/matching/verifier';
import { sharedLength } from '../../src/engine/metrics/alignment';
import { AcceptedGroups } from '../../src/engine/sync/accepted-groups';
import { UnitSketches } from '../../src/engine/sync/unit-sketches';
import { readUnits } from '../../src/engine/text/unit-reader';
import { scopeOf } from '../../src/workspace/baseline/scanned-files';
import type { Workspace } from '../../src/workspace/workspace';
import { SEEDED, Writer, writers } from '../support/prose';
import { ChangingTree } from './changing-tree';
import { Project } from './project';

const addressOf = ({ document, start }: Place) => `${document.path}:${start}`;

/** Accepts every group, and keeps every other one in sync. */
async function acceptAll(files: Record<string, string>) {
  const workspace = await new Project(files).scan();
  const baseline = await workspace.openBaseline();
  baseline.acceptAll(false);
  const everyOther = [...baseline.paragraphs().values()].filter((_, i) => i % 2 === 0);
  baseline.acceptGroups(everyOther, true);
  return { workspace, entries: baseline.entries };
}

function replaceDocuments({ index }: Workspace, files: Record<string, string>) {
  for (const path of index.paths()) {
    if (!(path in files)) index.delete(path);
  }
  for (const [path, text] of Object.entries(files)) index.set(path, text, markdown);
}

/** What is said of one document. */
function answersIn(path: string, groups: AcceptedGroups) {
  const { index, view } = groups.scope;
  const copies = [index.document(path) ?? []].flat().flatMap((document) => groups.outOfSyncIn(document));
  return {
    entries: view.paragraphsIn(path).map((paragraph) => groups.entryOf(paragraph)?.id),
    outOfSync: copies.map(({ place, others, lostIn }) => [addressOf(place), others.map(addressOf), lostIn]),
  };
}

describe('the recognition of accepted copies', () => {
  it('says of any one document, after any changes, what a fresh recognition of the whole tree says', async () => {
    const property = fc.asyncProperty(writers, async (writer) => {
      const tree = new ChangingTree(writer);
      const { workspace, entries } = await acceptAll(tree.files());
      const following = new AcceptedGroups(entries, scopeOf(workspace));
      for (let round = 0; round < 8; round++) {
        tree.change();
        replaceDocuments(workspace, tree.files());
        const fresh = new AcceptedGroups(entries, scopeOf(workspace));
        for (const entry of entries) fresh.placesOf(entry);
        const path = writer.pick(workspace.index.paths());
        expect(answersIn(path, following)).toEqual(answersIn(path, fresh));
        const entry = writer.pick(entries);
        expect(following.placesOf(entry).map(addressOf)).toEqual(fresh.placesOf(entry).map(addressOf));
      }
    });
    await fc.assert(property, SEEDED);
  });

  it('aligns only the edited text again, after a folder and a product are renamed', async () => {
    const writer = new Writer(1);
    const texts = Array.from({ length: 50 }, () => writer.join(writer.words(60)));
    const pagesOf = (folder: string, product: string) =>
      Object.fromEntries([...texts, ...texts].map((text, i) => [`${folder}/${i}.md`, `${product} ${text}`]));
    const { workspace, entries } = await acceptAll(pagesOf('guide', 'Teapot'));
    const groups = new AcceptedGroups(entries, scopeOf(workspace));
    replaceDocuments(workspace, pagesOf('manual', 'Kettle'));
    const [entry] = answersIn('manual/1.md', groups).entries;
    expect(entry).toBeDefined();

    workspace.index.set('manual/1.md', `Kettles ${texts[1]}`, markdown);
    workspace.view.findingsIn('manual/1.md');
    const verify = vi.spyOn(Verifier.prototype, 'verify');
    expect(answersIn('manual/1.md', groups).entries).toEqual([entry]);
    // The new text is judged, and then ranked with the other copy's.
    expect(verify).toHaveBeenCalledTimes(3);
    verify.mockRestore();
  });
});

describe('a sketch', () => {
  it('never rules out two texts of which the wanted share aligns', () => {
    const property = fc.property(writers, (writer) => {
      const words = writer.words();
      const [a, b] = [words, writer.vary(words)].map((each) => readUnits(writer.join(each)).hashes);
      const share = (2 * sharedLength(a, b)) / (a.length + b.length);
      expect(new UnitSketches([a]).mayResemble(new UnitSketches([b]), share - 1e-9)).toEqual([0]);
    });
    fc.assert(property, SEEDED);
  });
});
