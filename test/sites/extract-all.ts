/** Makes every extraction that a workspace offers, one after another, as `duplens extract --write` would. */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { editsOfPages } from '../../src/engine/extraction/plan';
import type { Duplicates, StayingCopy } from '../../src/engine/extraction/selection';
import { paragraphsOf } from '../../src/engine/findings/groups';
import { sectionsOf } from '../../src/engine/sections/sections';
import { extractionPlanOf } from '../../src/workspace/extracting/extracting';
import { openWorkspace } from '../../src/workspace/open-workspace';
import type { Workspace } from '../../src/workspace/workspace';

type Kind = Duplicates['kind'];

export interface Outcome {
  /** The sections, or the groups with identical copies. */
  tried: number;
  extracted: number;
  staying: StayingCopy[];
}

/** By their ids. */
function duplicatesIn(workspace: Workspace, kind: Kind) {
  if (kind === 'section') return new Map(sectionsOf(workspace).map(({ id, places }) => [id, { kind, places }]));
  const paragraphs = workspace.index.documents().flatMap((document) => document.paragraphs);
  const groups = paragraphs.flatMap((paragraph) => workspace.view.groupOf(paragraph) ?? []);
  const identical = groups.filter(({ copies }) => copies.length > 1);
  return new Map(identical.map((group) => [group.id, { kind, places: paragraphsOf(group) }]));
}

export async function extractAll(folder: string, kind: Kind): Promise<Outcome> {
  const workspace = await openWorkspace(['.'], { cwd: folder });
  const outcome: Outcome = { tried: 0, extracted: 0, staying: [] };
  for (const id of duplicatesIn(workspace, kind).keys()) {
    const duplicates = duplicatesIn(workspace, kind).get(id);
    if (!duplicates) continue;
    const { extraction, staying } = extractionPlanOf(workspace, duplicates, () => undefined);
    outcome.tried++;
    outcome.staying.push(...staying);
    if (!extraction) continue;

    outcome.extracted++;
    const texts = new Map<string, string>(extraction.text ? [[extraction.file, extraction.text]] : []);
    for (const [{ path, text }, edits] of editsOfPages(extraction.copies)) {
      texts.set(workspace.fileOf(path), applyEdits(text, edits));
    }
    for (const [file, text] of texts) {
      mkdirSync(dirname(file), { recursive: true });
      workspace.fileSystem.writeFile(file, text);
    }
    await workspace.sync({ isStale: (file) => texts.has(file) });
  }
  return outcome;
}
