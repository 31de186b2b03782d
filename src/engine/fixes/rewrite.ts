/** Gives one paragraph the wording of another, and leaves its own markup, wrapping and indentation as they are. */
import { gapsBetween } from '../compare/gaps';
import type { Paragraph } from '../duplicates/document';
import { compareSequences } from '../metrics/alignment';
import type { Span } from '../text/span';
import { readUnits, type Units } from '../text/unit-reader';
import { rebaseLinks } from './links';

const LINE_BREAK = /[ \t]*(?:\r\n?|\n)[ \t>]*/g;
const EMPHASIS = /[*`[\]<>{}\\|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi;

class Source {
  readonly text: string;
  readonly units: Units;
  readonly #markup: Span[];

  constructor(readonly paragraph: Paragraph) {
    this.text = paragraph.document.text.slice(paragraph.start, paragraph.end);
    const markup = paragraph.document.format.markup(this.text);
    this.units = readUnits(this.text, markup);
    this.#markup = markup.filter(({ start }) => !/[\r\n]/.test(this.text[start]));
  }

  /** The units, told apart by the case of their first letter too, which changes with the start of a sentence. */
  get casedUnits(): Int32Array {
    return this.units.hashes.map((hash, i) => (/\p{Lu}/u.test(this.text[this.units.starts[i]]) ? ~hash : hash));
  }

  /** From the unit before a gap to the unit after it. */
  around({ start, end }: Span): Span {
    return { start: start > 0 ? this.units.ends[start - 1] : 0, end: this.units.starts.at(end) ?? this.text.length };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The markup in a stretch, as one string. */
  markupIn(span: Span): string {
    const pieces = this.#markup.filter(({ start, end }) => start < span.end && end > span.start).map((piece) => this.slice(piece));
    return pieces.join('') + (oneLine(this.slice(span)).match(EMPHASIS)?.join('') ?? '');
  }

  /** The punctuation in a stretch that has no unit. */
  punctuationIn(span: Span): string {
    const rest = this.#markup.reduce((text, piece) => text.replace(this.slice(piece), ''), this.slice(span));
    return rest.replace(EMPHASIS, '').replace(/\s/g, '').normalize('NFKC');
  }
}

function oneLine(text: string): string {
  return text.replace(LINE_BREAK, (found, at: number) => (/[\u3001-\u9fff\uff01-\uff65]{2}/.test(text.charAt(at - 1) + text.charAt(at + found.length)) ? '' : ' '));
}

/** The least that has to be replaced in `target`, and with what from `model`, to close one gap. */
function narrow(target: Source, inTarget: Span, model: Source, inModel: Span): [Span, Span] {
  const sides = [[target, inTarget], [model, inModel]] as const;
  const [a, b] = sides.map(([source, gap]) => source.around(gap));
  const inner = sides.map(([{ units }, { start, end }]) => (start < end ? { start: units.starts[start], end: units.ends[end - 1] } : undefined));
  // An empty gap has one separator, which can stand for the one before the other side's words or the one after them.
  const [x, y] = [inner[0] ?? { start: a.end, end: a.start }, inner[1] ?? { start: b.end, end: b.start }];
  const keepsLead = target.punctuationIn({ start: a.start, end: x.start }) === model.punctuationIn({ start: b.start, end: y.start });
  const keepsTrail = target.punctuationIn({ start: x.end, end: a.end }) === model.punctuationIn({ start: y.end, end: b.end });
  const isAtEnd = inTarget.end === target.units.hashes.length;
  const [lead, trail] = (inner[0] && inner[1]) || !keepsLead || !keepsTrail ? [keepsLead, keepsTrail] : [!isAtEnd, isAtEnd];
  return [
    { start: lead ? x.start : a.start, end: trail ? x.end : a.end },
    { start: lead ? y.start : b.start, end: trail ? y.end : b.end },
  ];
}

/** Changes the words alone. Nothing if one of the changes would touch markup. */
function patch(target: Source, model: Source): string | undefined {
  let [result, from] = ['', 0];
  for (const gap of gapsBetween(target.casedUnits, model.casedUnits)) {
    const [replaced, replacement] = narrow(target, gap.a, model, gap.b);
    if (replaced.start < from || target.markupIn(replaced) || model.markupIn(replacement)) return undefined;
    result += target.text.slice(from, replaced.start) + oneLine(model.slice(replacement));
    from = replaced.end;
  }
  return result + target.text.slice(from);
}

/** Takes the model's source whole. Nothing if the target would lose markup, or the model's would not work there. */
function transplant(target: Source, model: Source): string | undefined {
  const { document, start } = target.paragraph;
  const whole = (source: Source): string => source.markupIn({ start: 0, end: source.text.length });
  if (document.format !== model.paragraph.document.format) {
    const prose = model.paragraph.document.prose(model.paragraph);
    return whole(target) || prose.search(EMPHASIS) >= 0 ? undefined : prose;
  }
  const text = rebaseLinks(model.text, model.paragraph.document, document);
  const pieces = document.format.markup(target.text).map((piece) => target.slice(piece).trim()).filter((piece) => !piece.startsWith('>'));
  if (text === undefined || [...pieces, ...(target.text.match(/\*+|`|~~/g) ?? [])].some((piece) => !text.includes(piece))) return undefined;
  const lineBreak = target.text.match(LINE_BREAK)?.[0];
  const isCell = document.text.slice(document.text.lastIndexOf('\n', start) + 1, start).includes('|');
  return lineBreak === undefined ? oneLine(isCell ? text.replace(/(?<!\\)\|/g, '\\|') : text) : text.replace(LINE_BREAK, lineBreak);
}

/** Whether the document, with a new source for a paragraph, still has one block there, and in it the wanted units. */
function holds({ document: { text, format }, start, end }: Paragraph, source: string, wanted: Int32Array): boolean {
  const block = format.blocks(text.slice(0, start) + source + text.slice(end)).find((each) => each.start === start);
  return block?.end === start + source.length && compareSequences(readUnits(source, format.markup(source)).hashes, wanted) === 0;
}

/** The new source of `target`, or nothing if it cannot be written safely. */
export function rewrite(target: Paragraph, model: Paragraph): string | undefined {
  const [from, to] = [new Source(target), new Source(model)];
  return [patch, transplant].map((attempt) => attempt(from, to)).find((source) => source !== undefined && holds(target, source, model.wording.units));
}
