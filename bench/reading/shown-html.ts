/** The prose that a browser shows of some HTML, found with none of DupLens's own reading. */
import { Parser } from 'htmlparser2';
import type { ShownBlock } from './renderer';

/** Whether an element is the tool's own addition, such as a footnote's number, or is otherwise not prose. */
export type IsLeftOut = (name: string, classes: string[], attributes: Record<string, string>) => boolean;

function setOf(names: string): Set<string> {
  return new Set(names.trim().split(/\s+/));
}

const BLOCKS = setOf(`
  address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tbody td tfoot th thead tr ul`);
const WITHOUT_PROSE = setOf('head iframe math noscript pre rp rt script style svg template textarea');
const WORD_BREAKS = setOf('br img input');
const HEADING = /^h[1-6]$/;

export function shownBlocksOf(html: string, isLeftOut: IsLeftOut = () => false): ShownBlock[] {
  const blocks: ShownBlock[] = [];
  let text = '';
  /** How many of the open elements are left out, or are inside one that is. */
  let leftOutDepth = 0;

  function endBlock(isHeading: boolean): void {
    if (text.trim() !== '') blocks.push({ text: text.trim(), isHeading });
    text = '';
  }

  const parser = new Parser({
    onopentag(name, attributes) {
      if (leftOutDepth === 0 && BLOCKS.has(name)) endBlock(false);
      const classes = 'class' in attributes ? attributes.class.split(/\s+/) : [];
      const startsLeftOut = WITHOUT_PROSE.has(name) || isLeftOut(name, classes, attributes);
      if (leftOutDepth === 0 && (startsLeftOut || WORD_BREAKS.has(name))) text += ' ';
      if (leftOutDepth > 0 || startsLeftOut) leftOutDepth++;
    },
    ontext(piece) {
      if (leftOutDepth === 0) text += piece;
    },
    onclosetag(name) {
      if (leftOutDepth > 0) leftOutDepth--;
      else if (BLOCKS.has(name)) endBlock(HEADING.test(name));
    },
  });
  parser.end(html);
  endBlock(false);
  return blocks;
}
