/** Slides and their notes, as LibreOffice Impress understands them. Its HTML leaves out most shapes. */
import { renderAs } from '../libreoffice';
import type { Renderer, ShownBlock } from '../renderer';
import { type IsLeftOut, shownBlocksOf } from '../shown-html';

const NOT_ON_SLIDES = /^(?:office:(?:binary-data|annotation)|officeooo:annotation|svg:(?:title|desc)|draw:object)$/;
const RUNNING_TEXT = /^(?:header|footer|date-time|page-number)$/;

const isLeftOut: IsLeftOut = (name, _classes, attributes) =>
  NOT_ON_SLIDES.test(name) || RUNNING_TEXT.test(attributes['presentation:class']);

/** Turns flat OpenDocument into HTML with the same paragraphs. */
function blocksOf(xml: string): ShownBlock[] {
  const html = xml
    .slice(xml.indexOf('<draw:page '))
    .replace(/<text:(?:s|tab|line-break)\b[^>]*>/g, ' ')
    .replace(/<[^<>]*\/>/g, '')
    .replace(/<draw:frame [^>]*presentation:class="title"[^]*?<\/draw:frame>/g, (frame) => {
      return `<h1>${frame.replaceAll('</text:p>', ' ').replace(/<[^>]*>/g, '')}</h1>`;
    })
    .replace(/(<\/?)text:p\b/g, '$1p');
  return shownBlocksOf(html, isLeftOut);
}

export const renderer: Renderer = { extensions: ['.pptx'], render: (files) => renderAs('fodp', files, blocksOf) };
