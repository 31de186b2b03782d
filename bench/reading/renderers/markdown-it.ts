/** CommonMark as markdown-it renders it in full, with HTML and with GitHub's tables, footnotes, alerts and tasks. */
import MarkdownIt from 'markdown-it';
// @ts-expect-error -- The plugin has no types.
import footnotes from 'markdown-it-footnote';
import { markdownBodyOf, withEmoji } from '../markdown-file';
import type { Renderer, Rendering } from '../renderer';
import { shownBlocksOf } from '../shown-html';

const ALERT_LINE = /(?<=^[ \t]*> ?)\[![A-Z]+\][ \t]*$/gm;
const TASK_BOX = /(?<=^[ \t]*[-*+] )\[[ xX]\] /gm;
/** A site puts a name in place of `{{{ .name }}}` before it parses the page. That name is no part of the document. */
const VARIABLE = /\{\{\{ ?\.[\w-]+ ?\}\}\}/g;

const parser = new MarkdownIt({ html: true }).use(footnotes as () => void);

function isLeftOut(_name: string, classes: string[]): boolean {
  return classes.includes('footnote-ref');
}

function render(file: string): Rendering {
  const body = markdownBodyOf(file).replace(ALERT_LINE, '').replace(TASK_BOX, '').replace(VARIABLE, '&#32;');
  return { blocks: withEmoji(shownBlocksOf(parser.render(body), isLeftOut)) };
}

export const renderer: Renderer = { extensions: ['.md'], render: (files) => files.map(render) };
