/** MDX as its own compiler parses it, with GFM and the admonitions of Docusaurus. Every component shows its content. */
import { createProcessor } from '@mdx-js/mdx';
import MarkdownIt from 'markdown-it';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import { reasonOf } from '../../../src/platform/errors';
import { markdownBodyOf, withEmoji } from '../markdown-file';
import type { Renderer, Rendering } from '../renderer';
import { shownBlocksOf } from '../shown-html';

interface SyntaxNode {
  type: string;
  name?: string | null;
  value?: string;
  children?: SyntaxNode[];
}

const CODE_OR_COMMENT = /(`+)[^]*?\1|<!--[^]*?-->/g;
const HEADING_ID = /(?<=^#.*)\{#[^{}]*\}[ \t]*$/gm;
const ADMONITION_WITH_TITLE = /^([ \t>]*:{3,}\w+) +(\S.*)$/gm;

const TAGS_BY_TYPE: Partial<Record<string, string>> = {
  paragraph: 'p',
  tableCell: 'td',
  heading: 'h1',
  break: 'br',
  image: 'img',
  imageReference: 'img',
  footnoteReference: 'img',
  mdxTextExpression: 'img',
};

const processor = createProcessor({ remarkPlugins: [remarkGfm, remarkDirective] });
const { escapeHtml } = new MarkdownIt().utils;

/** Docusaurus rewrites these three things, which MDX would reject or misread, before it compiles a page. */
function preprocessed(body: string): string {
  return body
    .replace(CODE_OR_COMMENT, (found) => (found.startsWith('`') ? found : ''))
    .replace(HEADING_ID, '')
    .replace(ADMONITION_WITH_TITLE, '$1[$2]');
}

function tagOf({ type, name }: SyntaxNode): string | undefined {
  const isHtmlElement = type.startsWith('mdxJsx') && /^[a-z]/.test(name ?? '');
  if (isHtmlElement) return name ?? undefined;
  return type === 'mdxJsxFlowElement' ? 'div' : TAGS_BY_TYPE[type];
}

function htmlOf(node: SyntaxNode): string {
  if (node.type === 'text' || node.type === 'inlineCode') return escapeHtml(node.value ?? '');
  const content = (node.children ?? []).map(htmlOf).join('');
  // Docusaurus shows an unknown directive, such as the end of "host:port", as it is written.
  if (node.type === 'textDirective') return `:${node.name ?? ''} ${content}`.trimEnd();
  const tag = tagOf(node);
  return tag === undefined ? content : `<${tag}>${content}</${tag}>`;
}

function render(file: string): Rendering {
  try {
    const tree = processor.parse(preprocessed(markdownBodyOf(file)));
    return { blocks: withEmoji(shownBlocksOf(htmlOf(tree))) };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

export const renderer: Renderer = { extensions: ['.md', '.mdx'], render: (files) => files.map(render) };
