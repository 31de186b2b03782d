/** A Markdown document as markdown-it's full parse gives it, with none of DupLens's own reading. */
import { DomUtils, parseDocument } from 'htmlparser2';
import MarkdownIt, { type Token } from 'markdown-it';
import type { Reading, ReadBlock } from './faults';

const parser = new MarkdownIt({ html: true });
/** Sites that have components read the Markdown inside them, where CommonMark would see a block of HTML. */
const COMPONENT_LINE = /^<\/?[A-Z][^<>\n]*>[ \t]*$/gm;

function readInline(children: Token[]): Omit<ReadBlock, 'line'> {
  return readHtml(parser.renderer.renderInline(children, parser.options, {}));
}

function readHtml(html: string): Omit<ReadBlock, 'line'> {
  const document = parseDocument(html);
  const elementsNamed = (name: string): ReturnType<typeof DomUtils.getElementsByTagName> =>
    DomUtils.getElementsByTagName(name, document);
  return {
    // Two elements side by side do not make one word.
    text: DomUtils.textContent(parseDocument(html.replaceAll('<', ' <'))),
    links: [
      ...elementsNamed('a').map((link): [string, string] => [DomUtils.textContent(link), link.attribs.href]),
      ...elementsNamed('img').map(({ attribs }): [string, string] => [`picture ${attribs.alt}`, attribs.src]),
    ],
    code: elementsNamed('code').map((code) => DomUtils.textContent(code)),
  };
}

export function readMarkdown(text: string): Reading {
  const tokens = parser.parse(text.replace(COMPONENT_LINE, ''), {});
  const blocks: ReadBlock[] = [];
  let line = 0;
  for (const { type, map, children, content } of tokens) {
    // A table cell has no lines of its own, and takes those of its row.
    line = map?.[0] ?? line;
    if (type === 'inline') blocks.push({ ...readInline(children ?? []), line });
    else if (type === 'html_block') blocks.push({ ...readHtml(content), line });
    else if (content) blocks.push({ text: content, links: [], code: [], line });
  }
  return { structure: tokens.map(({ type }) => type).join(), blocks, complaints: 0 };
}
