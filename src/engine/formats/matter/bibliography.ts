/** Two documents that cite the same work have not copied from each other, so lists of references are left out. */
import type { Block } from '../format';
import { anyOf } from '../patterns';
import { follows, sectionUnder, sourceOf } from './titles';

const SINGULAR_TITLE = /^[^参參]*reference\W*$/i;

/** In a sentence, words follow it. */
const YEAR = /\b(?:1[89]|20)\d\d(?!\d|,? [a-z]{2,} [a-z]+ |\s*年[^\d\s版第.,，。)）])/;
/** Such as [J] or [EB/OL], in the Chinese standard GB/T 7714. */
const TYPE_CODE = /\[[A-Z/]{1,5}\]/;
const ADDRESS = /https?:|\b(?:doi|DOI)\b/;
const ENTRY_NUMBER = /^\[\d+\]/;
const CITATION = new RegExp(anyOf(YEAR, TYPE_CODE, ADDRESS, ENTRY_NUMBER));
const ITEM_MARKER = /(?:[-*+]|\d[.)])[ \t]*$|(?:<li>|\\item)\s*$/;

/** The list under a title, if half or more are entries. A section of running prose stays, whatever its title. */
export function bibliographyUnder(text: string, blocks: readonly Block[], title: number): Block[] | undefined {
  const section = sectionUnder(text, blocks, title);
  // "Reference" is as often the title of an API's reference, whose lists are prose.
  const countsListItems = !SINGULAR_TITLE.test(sourceOf(text, blocks[title]));
  const entries = section.filter(
    (block) => CITATION.test(sourceOf(text, block)) || (countsListItems && follows(text, block, ITEM_MARKER)),
  );
  if (entries.length * 2 < section.length) return undefined;
  // What follows the last entry may be a section whose heading is not marked.
  return section.slice(0, section.indexOf(entries[entries.length - 1]) + 1);
}
