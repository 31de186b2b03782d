import type { Content } from '../../../src/documents/extraction/content';

/** Each paragraph on one line, and a heading after its level, as in "h2 Title". */
export function linesOf({ paragraphs }: Content) {
  return paragraphs
    .filter(({ text }) => text.trim())
    .map(({ text, headingLevel }) => (headingLevel ? `h${headingLevel} ` : '') + text.replace(/\s+/g, ' ').trim());
}

export const pagesOf = ({ paragraphs }: Content) => paragraphs.map(({ page }) => page);
