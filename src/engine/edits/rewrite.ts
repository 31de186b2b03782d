/** Gives one paragraph the wording of another, and leaves its own markup, wrapping and indentation as they are. */
import type { Paragraph } from '../index/document';
import { compareSequences } from '../metrics/alignment';
import { LINE_BREAK, oneLine } from '../text/markup';
import { readUnits } from '../text/unit-reader';
import { carry } from './carry';
import { rebaseLinks } from './links';
import { type Accepted, patch, type Rewritten } from './patch';
import { HARD_BREAK, MARKS, Source } from './source';

/** Emphasis with its words, and the marks of code and of links. */
const DECORATION = /(\*+|~~|\b_+)(?=\S).{1,500}?\1|[`[]/g;

function keepsMarkup(target: Source, text: string): boolean {
  const line = oneLine(text);
  const count = (source: string, piece: string): number => source.split(piece).length;
  const pieces = [
    ...target.markup.map((piece) => oneLine(target.slice(piece)).trim()),
    ...(oneLine(target.text).match(DECORATION) ?? []),
  ];
  return (
    !HARD_BREAK.test(target.text) &&
    pieces.every((piece) => (piece === '[' ? count(line, piece) >= count(target.text, piece) : line.includes(piece)))
  );
}

/** Takes the model's source whole. Nothing if the target would lose markup, or the model's would not work there. */
function transplant(target: Source, model: Source): string | undefined {
  const { document, start } = target.paragraph;
  if (document.format !== model.paragraph.document.format) {
    const prose = model.paragraph.document.prose(model.paragraph);
    return target.hasMarkupIn(target.whole) || HARD_BREAK.test(target.text) || prose.search(MARKS) >= 0
      ? undefined
      : carry(prose, model, target);
  }
  const rebased = rebaseLinks(model, target);
  const text = rebased && carry(rebased, model, target);
  if (text === undefined || !keepsMarkup(target, text)) return undefined;
  const lineBreak = target.text.match(LINE_BREAK)?.[0];
  const isCell = document.text.slice(document.text.lastIndexOf('\n', start) + 1, start).includes('|');
  if (lineBreak === undefined && /\\[\r\n]/.test(text)) return undefined;
  return lineBreak === undefined
    ? oneLine(isCell ? text.replace(/(?<!\\)\|/g, '\\|') : text)
    : text.replace(LINE_BREAK, lineBreak);
}

/** Whether the document, with a new source for a paragraph, still has one block there, and in it the wanted units. */
function holds({ document: { text, format }, start, end }: Paragraph, { text: source, units }: Rewritten): boolean {
  const block = format.blocks(text.slice(0, start) + source + text.slice(end)).find((each) => each.start === start);
  if (block?.end !== start + source.length || (block.hasFixedWidth && block.end !== end)) return false;
  return compareSequences(readUnits(source, format.markup(source)).hashes, units) === 0;
}

/** The new source of `target`, or nothing if it cannot be written safely. The differences in `accepted` stay. */
export function rewrite(target: Paragraph, model: Paragraph, accepted?: Accepted): string | undefined {
  const [from, to] = [new Source(target), new Source(model)];
  const patched = patch(from, to, accepted);
  if (patched && holds(target, patched)) return patched.text;
  const text = accepted && compareSequences(accepted.target, accepted.model) !== 0 ? undefined : transplant(from, to);
  return text !== undefined && holds(target, { text, units: model.distinctText.units }) ? text : undefined;
}
