/** Sentence frames: the same words around a slot, which each of many pages fills with a name of its own. */
import { type Group, paragraphsOf } from '../findings/groups';

const FEWEST_PAGES = 4;
/** The distinct texts of a frame, as a share of its pages. Copies that merely grew apart have few. */
const LEAST_TEXTS_PER_PAGE = 0.6;

export function isFrame(group: Group): boolean {
  const textCount = 1 + group.variants.filter(({ link }) => link.verdict.kind === 'edited').length;
  if (textCount < FEWEST_PAGES) return false;
  const pageCount = new Set(paragraphsOf(group).map(({ document }) => document)).size;
  return pageCount >= FEWEST_PAGES && textCount >= pageCount * LEAST_TEXTS_PER_PAGE;
}
