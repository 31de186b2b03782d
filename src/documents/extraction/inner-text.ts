/** A text document inside another file: a chapter of a book, or a web page in a Word file. */
import { type Format, proseOf } from '../../engine/formats/format';
import type { ExtractedParagraph } from './content';

export function paragraphsOfText(text: string, format: Format): ExtractedParagraph[] {
  return format.blocks(text).map((block) => ({
    text: proseOf(text.slice(block.start, block.end), format),
    headingLevel: block.kind === 'heading' ? block.level : undefined,
  }));
}
