/** Quarto and R Markdown, as pandoc renders them. No code is run, so what it would print is left out. */
import { reasonOf } from '../../../src/platform/errors';
import { markdownBodyOf } from '../markdown-file';
import { outputOf, type Renderer, type Rendering } from '../renderer';
import { shownBlocksOf } from '../shown-html';

const CHUNK_HEADER = /^([\t >]*```+)\s*\{+[a-zA-Z].*\}\s*?$/gm;
const INLINE_CHUNK = /(?<!`|`` )`(?:r|\{\w+\}) [^`]+`/g;
const SHORTCODE = /`\{\{<[^`]*?>\}\}`|(?<!\{)\{\{<.*?>\}\}/g;
const BOOKDOWN_REFERENCE = /\\@ref\([^()]*\)/g;
const PANDOC_ARGUMENTS = ['--from=markdown', '--to=html', '--mathjax', '--wrap=none', '--quiet'];
/** A citation or a cross-reference is shown as a name or a number that is not in the document. */
const CLASSES_WITHOUT_PROSE = new Set(['citation', 'math', 'footnote-ref', 'footnote-back']);

/** What knitr, bookdown and Quarto replace before pandoc sees the text. */
function preprocessed(body: string): string {
  return body
    .replace(CHUNK_HEADER, '$1')
    .replace(INLINE_CHUNK, '&#32;')
    .replace(SHORTCODE, '')
    .replace(BOOKDOWN_REFERENCE, ' ');
}

function isLeftOut(_name: string, classes: string[]): boolean {
  return classes.some((name) => CLASSES_WITHOUT_PROSE.has(name));
}

function render(file: string): Rendering {
  try {
    const html = outputOf('pandoc', PANDOC_ARGUMENTS, preprocessed(markdownBodyOf(file)));
    return { blocks: shownBlocksOf(html, isLeftOut) };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

export const renderer: Renderer = { extensions: ['.qmd', '.rmd'], render: (files) => files.map(render) };
