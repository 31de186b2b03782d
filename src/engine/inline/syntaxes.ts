import type { Format } from '../formats/format';
import { MARKDOWN_FORMATS } from '../formats/markdown/markdown';
import { asciidocSyntax } from './asciidoc';
import { latexSyntax } from './latex';
import { markdownSyntax, mdxSyntax, pandocSyntax } from './markdown';
import { plainSyntax } from './plain';
import { restructuredTextSyntax } from './restructured-text';
import type { InlineSyntax, SourceDocument } from './syntax';
import { isDocBook, taggedSyntax } from './tagged';
import { typstSyntax } from './typst';

const SYNTAXES = new Map<string, InlineSyntax>([
  ['markdown', markdownSyntax],
  ['notebook', markdownSyntax],
  ['mdx', mdxSyntax],
  ['quarto', pandocSyntax],
  ['rmarkdown', pandocSyntax],
  ['rst', restructuredTextSyntax],
  ['asciidoc', asciidocSyntax],
  ['latex', latexSyntax],
  ['typst', typstSyntax],
  ['html', taggedSyntax],
  ['xml', taggedSyntax],
]);

export function syntaxOf({ name }: Format): InlineSyntax {
  return SYNTAXES.get(name) ?? plainSyntax;
}

/** Whether the markup of one document is worth trying, as it is, in another. */
export function sharesMarkup(a: SourceDocument, b: SourceDocument): boolean {
  if (a.format.name === 'xml' && b.format.name === 'xml') return isDocBook(a) === isDocBook(b);
  return a.format === b.format || (isMarkdown(a.format) && isMarkdown(b.format));
}

export function isMarkdown({ name }: Format): boolean {
  return name === 'notebook' || MARKDOWN_FORMATS.some((format) => format.name === name);
}
