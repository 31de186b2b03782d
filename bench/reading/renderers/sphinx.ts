/** reStructuredText as Sphinx parses it. It needs the packages sphinx, sphinx-tabs and sphinxcontrib-phpdomain. */
import { shownForFormula } from '../../../src/engine/formats/latex/quantities';
import { askPython, type Renderer, type Rendering, type ShownBlock } from '../renderer';

/** The script puts each formula between these two characters for private use. */
const FORMULA = /\ue000([^]*?)\ue001/g;

function withoutFormulas(block: ShownBlock): ShownBlock {
  return { ...block, text: block.text.replace(FORMULA, (_, formula: string) => shownForFormula(formula)) };
}

function render(files: string[]): Rendering[] {
  const documents = askPython('render_sphinx.py', files) as ShownBlock[][];
  return documents.map((blocks) => ({ blocks: blocks.map(withoutFormulas) }));
}

export const renderer: Renderer = { extensions: ['.rst'], render };
