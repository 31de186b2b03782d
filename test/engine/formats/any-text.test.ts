import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMATS } from '../../../src/engine/formats/formats';
import type { Span } from '../../../src/engine/text/span';
import { SEEDED } from '../../support/prose';

const PIECES = [
  ...'\n \t\r>-*#|`~$\\{}[]()<&:=%."/',
  ...['\n\n', '```', '1. ', '---', '.. ', '::', '===', '+--+', '|===', '§ '],
  ...['\\begin{a}', '\\section{', '\\item'],
  ...['<!--', '-->', '<p>', '</p>', '<math>', '<br>', '<![CDATA[', '<?', '<pre>', '<h2>', '<title>'],
  ...['\\footnote{', '\\iffalse', '\\fi', '#footnote[', '#f[', '#f(', '#let ', '#if ', '/*', '/ ', '= ', '<fn>'],
  ...['Word', '字', '\ud800'],
];
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: 'max' }).map((pieces) => pieces.join(''));

function holdsForAnyText(holds: (text: string) => boolean) {
  fc.assert(fc.property(anyText, holds), { ...SEEDED, numRuns: 1500 });
}

const isOrderedWithin = (text: string, spans: Span[]) =>
  spans.every(({ start, end }, i) => start >= (spans[i - 1]?.end ?? 0) && start < end && end <= text.length);

/** Less the blocks that lie wholly inside an earlier one, after the start of a note. */
const withoutNotes = (text: string, blocks: Span[]) =>
  blocks.filter(({ start, end }, i) => {
    const holds = (holder: Span) => end <= holder.end && /footnote|<fn>/.test(text.slice(holder.start, start));
    return !blocks.slice(0, i).some(holds);
  });

describe.each(FORMATS)('$name', (format) => {
  it('keeps its blocks in order and inside any text', () => {
    holdsForAnyText((text) => isOrderedWithin(text, withoutNotes(text, format.blocks(text))));
  });

  it('keeps its markup in order and inside any text', () => {
    holdsForAnyText((text) => isOrderedWithin(text, format.markup(text)));
  });

  it('finds no block in an empty text', () => {
    expect(format.blocks('')).toEqual([]);
  });
});
