/** The pieces that reports are laid out with: figures, sections and tables. */
import { formatRate } from '../numbers';
import { eachLazily, type Html, html } from './html';
import { linkTo } from './links';
import type { MarkKind } from './marked-text';

export interface Section {
  anchor: string;
  title: string;
  content: Html;
  /** For a section that fills many pages. */
  onPaper?: 'new-page' | 'on-screen';
}

export interface Figure {
  value: string | number;
  label: string;
  detail?: string;
  /** That of the section which explains it. */
  anchor?: string;
  isWarning?: boolean;
}

export interface Column {
  name: string;
  isNumber?: boolean;
}

type Cell = Html | string | number;

/** The style sheet has the classes `h1` to `h5`. */
const SHADES = 5;

function figureHtml({ value, label, detail, anchor, isWarning }: Figure): Html {
  const content = html`<b>${value}</b> ${label}${detail && html` <small>${detail}</small>`}`;
  const style = isWarning && html` class="alert"`;
  return anchor === undefined
    ? html`<div${style}>${content}</div>\n`
    : html`<a href="#${anchor}"${style}>${content}</a>\n`;
}

export function figureRow(figures: readonly Figure[]): Html {
  return html`<div class="figures">${figures.map(figureHtml)}</div>\n`;
}

export function sectionsOf(candidates: readonly (Section | undefined)[]): Html {
  const parts = candidates
    .filter((section) => section !== undefined)
    .map(({ anchor, title, content, onPaper }) => {
      const style = onPaper && html` class="${onPaper}"`;
      return html`<section id="${anchor}"${style}><h2>${title}</h2>\n${content}</section>\n`;
    });
  return html`${parts}`;
}

/** A line of links to the sections, and then the sections. */
export function withContents(sections: readonly (Section | undefined)[]): Html {
  const links = sections.flatMap((section) => (section ? html`${linkTo(section.anchor, section.title)}\n` : []));
  return html`${links.length > 1 && html`<nav class="contents">${links}</nav>\n`}${sectionsOf(sections)}`;
}

export function note(text: Html | string): Html {
  return html`<p class="note">${text}</p>\n`;
}

export function table(columns: readonly Column[], rows: Iterable<readonly Cell[]>): Html {
  const styleOf = (column: number): Html | undefined => (columns[column].isNumber ? html` class="number"` : undefined);
  const headings = columns.map(({ name }, i) => html`<th scope="col"${styleOf(i)}>${name}</th>`);
  const lines = eachLazily(
    rows,
    (cells) => html`<tr>${cells.map((cell, i) => html`<td${styleOf(i)}>${cell}</td>`)}</tr>\n`,
  );
  return html`<table class="list"><thead><tr>${headings}</tr></thead><tbody>\n${lines}</tbody></table>\n`;
}

/** A bar whose whole length is 100%, with a piece for each kind. */
export function bar(shares: readonly { kind: MarkKind; share: number }[]): Html {
  const pieces = shares
    .filter(({ share }) => share > 0)
    .map(({ kind, share }) => html`<span class="${kind}" style="width:${formatRate(share)}"></span>`);
  return html`<div class="bar">${pieces}</div>`;
}

/** The class of a cell of a heat map. The square root spreads the small shares, which are common, over more shades. */
export function shadeOf(share: number): string {
  return `h${Math.ceil(Math.sqrt(Math.min(share, 1)) * SHADES)}`;
}
