/** EPUB books, as pandoc reads them. */
import { reasonOf } from '../../../src/platform/errors';
import { withoutListMarker } from '../libreoffice';
import { outputOf, type Renderer, type Rendering } from '../renderer';
import { type IsLeftOut, shownBlocksOf } from '../shown-html';

/** The links to a note and back, and formulas. */
const NOT_PROSE = new Set(['footnote-ref', 'footnote-back', 'math']);

const isLeftOut: IsLeftOut = (_name, classes) => classes.some((name) => NOT_PROSE.has(name));

function renderBook(file: string): Rendering {
  try {
    return {
      blocks: shownBlocksOf(outputOf('pandoc', ['--quiet', '--to', 'html', file]), isLeftOut).map(withoutListMarker),
    };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

export const renderer: Renderer = { extensions: ['.epub'], render: (files) => files.map(renderBook) };
