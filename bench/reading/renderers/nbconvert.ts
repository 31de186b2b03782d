/** The Markdown cells of Jupyter notebooks, as nbformat reads them and nbconvert renders them. */
import { askPython, type Renderer, type Rendering } from '../renderer';
import { shownBlocksOf } from '../shown-html';

type Answer = { cells: string[] } | { error: string };

function renderingOf(answer: Answer): Rendering {
  return 'error' in answer ? answer : { blocks: answer.cells.flatMap((html) => shownBlocksOf(html)) };
}

export const renderer: Renderer = {
  extensions: ['.ipynb'],
  render: (files) => (askPython('notebook_cells.py', files) as Answer[]).map(renderingOf),
};
