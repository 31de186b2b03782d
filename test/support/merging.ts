/** Merges between documents that a test states inline. */
import { Merge, type Preference } from '../../src/engine/edits/merge';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { formatOfPath } from '../../src/engine/formats/formats';
import { Document, type Place } from '../../src/engine/index/document';

export interface Copies {
  /** Whole documents. The copy in each is its longest block. */
  stale: string;
  changed: string;
  /** The source of the changed copy alone. */
  earlier?: string;
  stalePath?: string;
  changedPath?: string;
}

export function longestBlockOf(path: string, text: string): Place {
  const document = new Document(path, text, formatOfPath(path)!);
  const [{ start, end }] = document.format.blocks(text).sort((a, b) => b.end - b.start - (a.end - a.start));
  return { document, start, end };
}

export function mergeOf({ stale, changed, earlier, stalePath = 'a.md', changedPath }: Copies) {
  return new Merge({
    stale: longestBlockOf(stalePath, stale),
    changed: longestBlockOf(changedPath ?? stalePath.replace('a.', 'b.'), changed),
    earlier: earlier === undefined ? undefined : { source: earlier },
  });
}

/** The stale document after the merge, or else why there is none. */
export function merged(copies: Copies, preference?: Preference) {
  const { edits, refusal } = mergeOf(copies).result(preference);
  return refusal ?? applyEdits(copies.stale, edits);
}
