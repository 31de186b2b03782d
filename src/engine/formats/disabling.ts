import { withoutBibliography } from './bibliography';
import type { Block, Format } from './format';

const DIRECTIVE = /^\W*duplens-(disable-file|disable-next|disable|enable)(?![\w-]*\w)/;

/** A document's blocks, less its bibliography and those that its `duplens-disable` comments switch off. */
export function enabledBlocks(text: string, format: Format): Block[] {
  const blocks = withoutBibliography(text, format.blocks(text));
  if (!text.includes('duplens-')) return blocks;
  const directives = [...text.matchAll(format.comments)].flatMap(({ groups, index, 0: whole }) => {
    const name = DIRECTIVE.exec(groups?.comment ?? '')?.[1];
    return name ? { name, end: index + whole.length } : [];
  });
  if (directives.some(({ name }) => name === 'disable-file')) return [];
  let [next, isOff, skipsOne] = [0, false, false];
  return blocks.filter((block) => {
    // A comment on the line above a paragraph may be a part of its block.
    for (; next < directives.length && directives[next].end < block.end; next++) {
      const { name } = directives[next];
      if (name === 'disable-next') skipsOne = true;
      else isOff = name === 'disable';
    }
    if (block.kind === 'heading' || !skipsOne) return !isOff;
    return (skipsOne = false);
  });
}
