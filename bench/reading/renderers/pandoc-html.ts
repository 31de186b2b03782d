/** HTML as pandoc reads it. */
import { readFileSync } from 'node:fs';
import { renderWithPandoc } from '../pandoc-file';
import type { Renderer, Rendering } from '../renderer';

/** DupLens leaves these out on purpose, since every page of a site repeats them. */
const NAVIGATION = /<(nav|footer)\b[^]*?<\/\1>/g;
/** pandoc takes some code for lines of verse, and joins terms that follow one another. A browser does neither. */
const PREFORMATTED = /<pre\b[^]*?<\/pre>/g;
const TERM = /(<\/?)d[ltd]\b/g;

function render(file: string): Rendering {
  const source = readFileSync(file, 'utf8')
    .replace(NAVIGATION, '')
    .replace(PREFORMATTED, '<hr>')
    .replace(TERM, '$1div');
  return renderWithPandoc(source, 'html', () => false);
}

export const renderer: Renderer = { extensions: ['.html'], render: (files) => files.map(render) };
