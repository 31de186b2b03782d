/** Works out the fix for every edited pair of a tree, in both directions, without writing anything. */
import { Merge } from '../../src/engine/edits/merge';
import type { Refusal } from '../../src/engine/edits/refusal';
import { applyEdits } from '../../src/engine/edits/text-edit';
import type { Paragraph } from '../../src/engine/index/document';
import { openWorkspace } from '../../src/workspace/open-workspace';

export interface FixedPair {
  changed: Paragraph;
  stale: Paragraph;
  /** The stale copy's whole document after the fix. */
  fixed: string;
}

export interface RefusedPair {
  changed: Paragraph;
  stale: Paragraph;
  refusal: Refusal;
}

export async function* dryRun(folder: string): AsyncGenerator<FixedPair | RefusedPair> {
  const workspace = await openWorkspace(['.'], { cwd: folder });
  for (const { path } of workspace.index.documents()) {
    for (const { paragraph: changed, matches } of workspace.findings(path)) {
      for (const { paragraph: stale } of matches.filter(({ kind }) => kind === 'edited')) {
        const { edits, refusal } = new Merge({ changed, stale }).result();
        yield refusal ? { changed, stale, refusal } : { changed, stale, fixed: applyEdits(stale.document.text, edits) };
      }
    }
  }
}
