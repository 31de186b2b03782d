/** AsciiDoc as Asciidoctor renders it. */
import { fileURLToPath } from 'node:url';
import { outputOf, type Renderer, type Rendering } from '../renderer';
import { type IsLeftOut, shownBlocksOf } from '../shown-html';

const SCRIPT = fileURLToPath(new URL('render_asciidoc.rb', import.meta.url));
const TITLE = /<(div|caption) class="title">(.*?)<\/\1>/gs;

/** The number of a footnote, at its mark and at its text. */
const isNoteNumber: IsLeftOut = (name, classes, attributes) =>
  (name === 'sup' && classes.includes('footnote')) ||
  ('href' in attributes && attributes.href.startsWith('#_footnoteref'));

function render(files: string[]): Rendering[] {
  const pages = JSON.parse(outputOf('ruby', [SCRIPT], JSON.stringify(files))) as string[];
  return pages.map((page) => ({ blocks: shownBlocksOf(page.replace(TITLE, '<h6>$2</h6>'), isNoteNumber) }));
}

export const renderer: Renderer = { extensions: ['.adoc'], render };
