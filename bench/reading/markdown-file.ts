import { readFileSync } from 'node:fs';
import { emojify } from 'node-emoji';
import type { ShownBlock } from './renderer';

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n[^]*?\n\1[ \t]*(?:\n|$)/;

/** What a site hands to its Markdown parser: the text after the front matter. */
export function markdownBodyOf(file: string): string {
  const text = new TextDecoder().decode(readFileSync(file));
  return text.replaceAll('\r\n', '\n').replace(FRONT_MATTER, '');
}

/** GitHub and Docusaurus show a name such as `:smile:` as its picture. */
export function withEmoji(blocks: ShownBlock[]): ShownBlock[] {
  return blocks.map((block) => ({ ...block, text: emojify(block.text) }));
}
