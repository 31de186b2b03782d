/** A Jupyter notebook's Markdown cells, as `joinCells` gives them. Its file is JSON, so it cannot be edited. */
import { cellsOf } from '../text/cells';
import type { Span } from '../text/span';
import { type Format, readBy, type Reading } from './format';
import { markdown } from './markdown/markdown';

function movedBy<Stretch extends Span>(offset: number, stretch: Stretch): Stretch {
  return { ...stretch, start: stretch.start + offset, end: stretch.end + offset };
}

/** Each cell is rendered by itself, so a fence or a comment that is left open ends with its cell. */
function readCells(text: string): Reading {
  const reading: Reading = { all: [], code: [] };
  for (const { start, end } of cellsOf(text)) {
    if (start === end) continue;
    // With the line end before it, a later cell that starts with a rule is not taken for front matter.
    const from = Math.max(start - 1, 0);
    const { all = [], code = [] } = markdown.read?.(text.slice(from, end)) ?? {};
    for (const block of all) reading.all.push(movedBy(from, block));
    for (const span of code) reading.code.push(movedBy(from, span));
  }
  return reading;
}

export const notebook: Format = {
  ...markdown,
  name: 'notebook',
  extensions: ['.ipynb'],
  languageIds: [],
  isExtracted: true,
  hasCells: true,
  ...readBy(readCells),
};
