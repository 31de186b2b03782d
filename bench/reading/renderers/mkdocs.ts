/** Python-Markdown with the extensions of MkDocs sites. `PYTHON` needs the package `mkdocs-material`. */
import { markdownBodyOf } from '../markdown-file';
import { askPython, type Renderer } from '../renderer';
import { shownBlocksOf } from '../shown-html';

/** Plugins put another file in place of these lines. That file is no part of the document. */
const INCLUDE = /^[ \t]*(?:-+8<-+ .*|\{\*.*\*\}|\{!.*!\})[ \t]*$/gm;
/** Early releases of pymdown-extensions made tabs of these fences. Later ones would show them as paragraphs. */
const FENCE_OPTION = /(?<=^[ \t]*```\w* *) tab=.*/gm;
const LINK_LABEL = /(?<=\]\[)[^[\]\n^]+(?=\])/g;
/** Formulas, icons, and the numbers of footnotes. */
const CLASSES_WITHOUT_PROSE = new Set(['arithmatex', 'footnote-ref', 'footnote-backref']);

function isLeftOut(_name: string, classes: string[]): boolean {
  return classes.some((name) => CLASSES_WITHOUT_PROSE.has(name));
}

/** A site may define labels for all its pages, so each label that a page uses is given an address. */
function preprocessed(body: string): string {
  const labels = body.match(LINK_LABEL) ?? [];
  const definitions = labels.map((label) => `\n\n[${label}]: page.md`);
  return body.replace(INCLUDE, '').replace(FENCE_OPTION, '') + definitions.join('');
}

export const renderer: Renderer = {
  extensions: ['.md'],
  render(files) {
    const bodies = files.map((file) => preprocessed(markdownBodyOf(file)));
    const pages = askPython('render_mkdocs.py', bodies) as string[];
    return pages.map((html) => ({ blocks: shownBlocksOf(html, isLeftOut) }));
  },
};
