/** DocBook as pandoc reads it. */
import { readFileSync } from 'node:fs';
import { decodeHTML } from 'entities/decode';
import { renderWithPandoc } from '../pandoc-file';
import type { Renderer, Rendering } from '../renderer';

const ENTITY = /&[\w.-]+;/g;
/** Its text is made from the title of its target. */
const CROSS_REFERENCE = /<xref\b[^<>]*\/>/g;
/** pandoc runs the items of these lists together, and takes these kinds of code for prose. */
const PLAIN_LIST = /(<\/?)(?:simplelist|segmentedlist)\b/g;
const PLAIN_ITEM = /(<\/?)(?:member|seg|segtitle)\b/g;
const CODE = /<(literallayout|\w+synopsis)\b[^]*?<\/\1>/g;
/** pandoc puts it in angle brackets of its own. */
const REPLACEABLE = /<\/?replaceable\b[^<>]*>/g;

/** pandoc refuses an entity that another file declares, so each is taken out. */
function render(file: string): Rendering {
  const source = readFileSync(file, 'utf8')
    .replace(ENTITY, (entity) => (decodeHTML(entity).endsWith(';') ? ' ' : entity))
    .replace(CROSS_REFERENCE, '')
    .replace(PLAIN_LIST, '$1blockquote')
    .replace(PLAIN_ITEM, '$1para')
    .replace(CODE, '<screen/>')
    .replace(REPLACEABLE, '');
  return renderWithPandoc(source, 'docbook');
}

export const renderer: Renderer = { extensions: ['.xml', '.dbk'], render: (files) => files.map(render) };
