/** A Markdown document as markdown-it's full parse gives it, with none of DupLens's own reading. */
import MarkdownIt, { type Token } from 'markdown-it';
import type { Reading, ReadBlock } from './faults';

const parser = new MarkdownIt({ html: true });
/** Sites that have components read the Markdown inside them, where CommonMark would see a block of HTML. */
const COMPONENT_LINE = /^<\/?[A-Z][^<>\n]*>[ \t]*$/gm;

function readInline(children: readonly Token[]): Omit<ReadBlock, 'line'> {
  const block: Omit<ReadBlock, 'line'> = { text: '', links: [], code: [] };
  let link: { start: number; address: string } | undefined;
  for (const child of children) {
    if (child.type === 'link_open') link = { start: block.text.length, address: String(child.attrGet('href')) };
    if (child.type === 'link_close' && link) block.links.push([block.text.slice(link.start), link.address]);
    if (child.type === 'image') block.links.push([child.content, String(child.attrGet('src'))]);
    if (child.type === 'code_inline') block.code.push(child.content);
    block.text += child.type.endsWith('break') ? ' ' : child.content;
  }
  return block;
}

export function readMarkdown(text: string): Reading {
  const tokens = parser.parse(text.replace(COMPONENT_LINE, ''), {});
  const blocks: ReadBlock[] = [];
  let line = 0;
  for (const { type, map, children, content } of tokens) {
    // A table cell has no lines of its own, and takes those of its row.
    line = map?.[0] ?? line;
    if (type === 'inline') blocks.push({ ...readInline(children ?? []), line });
    else if (content) blocks.push({ text: content, links: [], code: [], line });
  }
  return { structure: tokens.map(({ type }) => type).join(), blocks, complaints: 0 };
}
