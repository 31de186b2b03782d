/** PDF files whose paragraphs are known: each has beside it, under its own name, the file that it was printed from. */
import { renderTextDocuments } from '../libreoffice';
import type { Renderer } from '../renderer';

export const renderer: Renderer = {
  extensions: ['.pdf'],
  render: (files) => renderTextDocuments(files.map((file) => file.replace(/pdf$/i, 'docx'))),
};
