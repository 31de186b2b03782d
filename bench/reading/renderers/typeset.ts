/** PDF files that were set by TeX or the like. Each has beside it, under its own name, an EPUB of the same source. */
import type { Renderer } from '../renderer';
import { renderer as epubRenderer } from './epub';

export const renderer: Renderer = {
  extensions: ['.pdf'],
  render: (files, tree) => {
    const books = files.map((file) => file.replace(/pdf$/i, 'epub'));
    return epubRenderer.render(books, tree);
  },
};
