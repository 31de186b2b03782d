import { withoutBibliography } from './bibliography';
import type { Block, Format } from './format';

const DIRECTIVE = /^\W*duplens-(disable-file|disable-next|disable|enable)(?![\w-]*\w)/;

interface Directive {
  name: string;
  /** Where its comment ends. */
  end: number;
}

function directivesIn(text: string, format: Format): Directive[] {
  const directives: Directive[] = [];
  for (const match of text.matchAll(format.comments)) {
    const name = DIRECTIVE.exec(match.groups?.comment ?? '')?.[1];
    if (name) directives.push({ name, end: match.index + match[0].length });
  }
  return directives;
}

function withoutDisabled(blocks: Block[], directives: Directive[]): Block[] {
  const enabled: Block[] = [];
  let next = 0;
  let isDisabled = false;
  let skipsNext = false;
  for (const block of blocks) {
    // The block's end is the limit, since a comment on the line above a paragraph may be a part of its block.
    for (; next < directives.length && directives[next].end < block.end; next++) {
      const { name } = directives[next];
      if (name === 'disable-next') skipsNext = true;
      else isDisabled = name === 'disable';
    }
    if (skipsNext && block.kind !== 'heading') skipsNext = false;
    else if (!isDisabled) enabled.push(block);
  }
  return enabled;
}

/** A document's blocks, less its bibliography and those that its `duplens-disable` comments switch off. */
export function enabledBlocks(text: string, format: Format): Block[] {
  const blocks = withoutBibliography(text, format.blocks(text));
  if (!text.includes('duplens-')) return blocks;
  const directives = directivesIn(text, format);
  if (directives.some(({ name }) => name === 'disable-file')) return [];
  return withoutDisabled(blocks, directives);
}
