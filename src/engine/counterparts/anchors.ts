/** The matched paragraphs from which two pages are laid side by side. */
import type { DistinctText } from '../index/distinct-text';
import type { Document, Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { otherEnd } from '../index/link';

/** A paragraph, and its copy on another page. */
export interface Anchor {
  here: Paragraph;
  there: Paragraph;
}

/** A text that stands in more places than this is a frame, which says nothing of a page's subject. */
const MOST_COPIES = 6;

/** The copies of a text and of those that are linked to it, or none if they are too many. */
function fewCopiesOf(text: DistinctText, index: DuplicateIndex): readonly Paragraph[] {
  let copies = index.copiesOf(text);
  const links = index.linksOf(text, 'alignment');
  for (let i = 0; i < links.length && copies.length <= MOST_COPIES; i++) {
    const link = links[i];
    if (link.verdict.kind === 'edited') copies = copies.concat(index.copiesOf(otherEnd(link, text)));
  }
  return copies.length > MOST_COPIES ? [] : copies;
}

/** The anchors of a document, by the page of their other end. That page finds the same ones. */
export function anchorsOf(document: Document, index: DuplicateIndex): Map<Document, Anchor[]> {
  const byPage = new Map<Document, Anchor[]>();
  for (const here of document.paragraphs) {
    const copies = fewCopiesOf(here.distinctText, index);
    if (copies.length <= 1) continue;
    for (const there of copies) {
      if (there.document === document || fewCopiesOf(there.distinctText, index).length === 0) continue;
      const anchors = byPage.get(there.document) ?? [];
      anchors.push({ here, there });
      byPage.set(there.document, anchors);
    }
  }
  return byPage;
}
