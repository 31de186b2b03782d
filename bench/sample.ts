/** Chooses what to edit in a folder of Markdown. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The longest pages are often generated, and so not what a person edits. */
const SHARE_OF_LONGEST_LEFT_OUT = 0.1;
const FOUR_ONE_LINE_PARAGRAPHS = /(?:^\p{L}.{60,}\n\n){4}/mu;

export interface EditingSample {
  /** A typical long page. */
  file: string;
  /** Paragraphs of another page, to paste into it. */
  passage: string;
}

export function editingSample(folder: string): EditingSample {
  const pages = pagesLongestFirst(folder);
  const [file, ...others] = pages.slice(Math.floor(pages.length * SHARE_OF_LONGEST_LEFT_OUT));
  for (const other of others) {
    const passage = FOUR_ONE_LINE_PARAGRAPHS.exec(readFileSync(other, 'utf8'))?.[0];
    if (passage) return { file, passage };
  }
  throw new Error('No page has four one-line paragraphs in a row to paste.');
}

function pagesLongestFirst(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name))
    .map((path) => ({ path, size: statSync(path).size }))
    .sort((a, b) => b.size - a.size)
    .map(({ path }) => path);
}
