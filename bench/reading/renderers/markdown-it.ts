/** CommonMark with tables and HTML, as markdown-it renders it in full. */
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import type { Renderer, Rendering } from '../renderer';
import { shownBlocksOf } from '../shown-html';

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[ \t]*\r?\n[^]*?\n\1[ \t]*(?:\r?\n|$)/;

const parser = new MarkdownIt({ html: true });

function render(file: string): Rendering {
  const body = readFileSync(file, 'utf8').replace(FRONT_MATTER, '');
  return { blocks: shownBlocksOf(parser.render(body)) };
}

export const renderer: Renderer = { extensions: ['.md'], render: (files) => files.map(render) };
