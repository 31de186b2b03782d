/** The snippet, and the edits that put an include of it in place of each copy. */
import { wayTo } from '../edits/addresses';
import { type EditedCopy, editsByDocument } from '../edits/plan';
import type { TextEdit } from '../edits/text-edit';
import type { Document } from '../index/document';
import { lineEndOf } from '../text/line-ends';
import { type SitedPassage, snippetOf } from './copies';
import { partsIn, textOf } from './passage';

export interface Extraction {
  file: string;
  /** What the file is created with. Missing if it is one of the copies, and so has the text already. */
  text: string | undefined;
  copies: EditedCopy[];
}

const WORDS_IN_NAME = 4;
const LONGEST_NAME = 40;
/** Every tool takes these in a path with no escape. */
const PLAIN_PATH = /^[\p{L}\p{N}_./-]+$/u;

/** Whether every copy's site can include a file, and builds no page from it. */
export function suits(file: string, passages: readonly SitedPassage[]): boolean {
  return passages.every(({ site }) => site.canInclude(file) && PLAIN_PATH.test(wayTo(file, site.root)));
}

/** The first words of a passage, or else of the heading above it. Only ASCII is safe in the paths of every tool. */
function nameOf(passage: SitedPassage): string {
  const { document } = passage;
  const heading = partsIn({ document, start: 0, end: passage.start }).findLast(({ kind }) => kind === 'heading');
  const sources = [...partsIn(passage).slice(0, 1), ...(heading ? [heading] : [])];
  const wordLists = sources.map((part) =>
    document
      .prose(part)
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[a-z\d]+/g),
  );
  const words = wordLists.find((list) => list !== null) ?? ['snippet'];
  return words.slice(0, WORDS_IN_NAME).join('-').slice(0, LONGEST_NAME);
}

/** A copy that is all of a file which the others can include. */
function existingSnippetAmong(passages: readonly SitedPassage[]): SitedPassage | undefined {
  return passages.find((passage) => {
    const { document, page } = passage;
    const whole = textOf({ document, start: 0, end: document.text.length });
    return whole.trim() === snippetOf(passage, page) && suits(page, passages);
  });
}

/** A snippet that has the text already, or else a free name in the site's usual place. */
export function suggestedFileFor(passages: readonly SitedPassage[], isTaken: (file: string) => boolean): string {
  const existing = existingSnippetAmong(passages);
  if (existing) return existing.page;
  const [first] = passages;
  const name = nameOf(first);
  let file = first.site.usualFile(name, first);
  for (let number = 2; isTaken(file); number++) file = first.site.usualFile(`${name}-${number}`, first);
  return file;
}

/** `file` must suit the passages, which `selectCopies` gives. */
export function planExtraction(passages: readonly SitedPassage[], file: string): Extraction {
  const [first] = passages;
  const existing = existingSnippetAmong(passages.filter(({ page }) => page === file));
  const copies = passages
    .filter((passage) => passage !== existing)
    .map((passage) => ({ place: passage, edits: passage.site.include(passage, file) }));
  const text = `${snippetOf(first, file)}\n`.replaceAll('\n', lineEndOf(first.document.text));
  return { file, text: existing ? undefined : text, copies };
}

/** The edits of each page. Two copies in one page need the same import, which is made once. */
export function editsOfPages(copies: readonly EditedCopy[]): Map<Document, TextEdit[]> {
  const isRepeat = (edit: TextEdit, earlier: TextEdit | undefined): boolean =>
    earlier?.start === edit.start && earlier.end === edit.end;
  const entries = Array.from(editsByDocument(copies), ([document, edits]) => {
    return [document, edits.filter((edit, i) => !isRepeat(edit, edits[i - 1]))] as const;
  });
  return new Map(entries);
}
