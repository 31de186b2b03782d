import type { Span } from '../../text/span';
import { BlockList } from '../block-list';
import type { BodyKind } from '../format';
import { groupsOf } from '../patterns';
import { isRunningText } from '../running-text';
import { isNote, standsInSentence } from './functions';
import type { Content, Expression, MarkupNode } from './nodes';
import { isStatement, parseTypst } from './parser';

const MARKER_HERE = /[ \t]*(?:(?<signs>=+)|[-+]|\d+\.|(?<term>\/))(?:[ \t]+|(?=[\r\n]))/y;
/** Only a label or a comment stands between here and the end of the line or of the content block. */
const LINE_END_HERE = /[ \t]*(?:<[^\s<>]{1,200}>[ \t]*)?(?:[\r\n\]]|\/\/|$)/y;
const EMPTY_LINE = /\n[^]*\n|\r[^]*\r/;
const LINE_BREAK = /[\r\n]/;
/** The rule that hands the whole document to a template, with such parts as its abstract. */
const TEMPLATE_RULE = /^#show\s*:/;
const HEADING_LEVEL = /^#heading\([^()[\]]*\b(?:level|depth): *(\d)/;
const KINDS_BY_FUNCTION = new Map<string, BodyKind>([
  ['table', 'tableCell'],
  ['grid', 'tableCell'],
  ['list', 'listItem'],
  ['enum', 'listItem'],
  ['terms', 'listItem'],
]);
/** In the arguments of a figure. */
const TABLE_CALL = /\btable\(/;
const AFTER_CAPTION_NAME = /(?<=caption:\s{0,20}\[)/y;

function isAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Finds the blocks of one stretch of markup. Each content block that is no part of a sentence gets its own reader. */
class ContentReader {
  readonly #text: string;
  readonly #blocks: BlockList;
  readonly #outerKind: BodyKind;
  #open: Span | undefined;
  #headingLevel: number | undefined;
  #isInTerm = false;
  /** The indentation of the marker of each open list item, outermost first. */
  readonly #itemIndents: number[] = [];
  /** That of the line that is being read, for as long as nothing on it has been shown. */
  #lineIndent: number | undefined = 0;

  constructor(text: string, blocks: BlockList, outerKind: BodyKind) {
    this.#text = text;
    this.#blocks = blocks;
    this.#outerKind = outerKind;
  }

  read({ start, end, nodes }: Content): void {
    let textStart = start;
    for (const node of nodes) {
      this.#readText(textStart, node.start);
      this.#readNode(node);
      textStart = node.end;
    }
    this.#readText(textStart, end);
    this.#close();
  }

  get #kind(): BodyKind {
    return this.#itemIndents.length > 0 ? 'listItem' : this.#outerKind;
  }

  #source({ start, end }: Span): string {
    return this.#text.slice(start, end);
  }

  #readText(from: number, end: number): void {
    if (this.#text.slice(from, end).trim() === '') return;
    let start = this.#readMarkers(from);
    const colon = this.#isInTerm ? this.#text.slice(start, end).indexOf(':') : -1;
    if (colon >= 0) {
      this.#extend({ start, end: start + colon });
      this.#close();
      start += colon + 1;
    }
    this.#extend({ start, end });
  }

  /** Returns where the text starts, after any markers of a heading or of items at the start of a line. */
  #readMarkers(from: number): number {
    const lineIndent = this.#lineIndent;
    if (lineIndent === undefined) return from;
    this.#startLine();
    let start = from;
    MARKER_HERE.lastIndex = start;
    for (let marker = MARKER_HERE.exec(this.#text); marker; marker = MARKER_HERE.exec(this.#text)) {
      this.#close();
      const { signs, term } = groupsOf(marker);
      this.#headingLevel = signs?.length;
      this.#isInTerm = term !== undefined;
      if (this.#headingLevel !== undefined) return MARKER_HERE.lastIndex;
      this.#itemIndents.push(lineIndent + start - from);
      start = MARKER_HERE.lastIndex;
    }
    return start;
  }

  /** An item holds the lines that are indented further than its marker. */
  #startLine(): void {
    const indent = this.#lineIndent;
    this.#lineIndent = undefined;
    if (indent === undefined) return;
    while ((this.#itemIndents.at(-1) ?? -1) >= indent) {
      this.#close();
      this.#itemIndents.pop();
    }
  }

  #readNode(node: MarkupNode): void {
    if (node.type === 'comment' || node.type === 'label') return;
    if (node.type === 'lineBreak') {
      this.#readLineBreak(this.#source(node));
      return;
    }
    this.#startLine();
    if (node.type === 'expression') {
      this.#readExpression(node);
    } else if ('isBlock' in node && node.isBlock) {
      this.#close();
      if (node.type === 'raw') this.#blocks.addCode(node.inner.start, node.inner.end);
    } else {
      this.#extend(node);
    }
  }

  #readLineBreak(space: string): void {
    if (this.#headingLevel !== undefined || EMPTY_LINE.test(space)) this.#close();
    this.#lineIndent = space.length - 1 - Math.max(space.lastIndexOf('\n'), space.lastIndexOf('\r'));
  }

  #readExpression(expression: Expression): void {
    if (this.#isInSentence(expression)) {
      this.#extend(expression);
      this.#readNotesIn(expression);
      return;
    }
    this.#close();
    const source = this.#source(expression);
    if (isStatement(expression) && !TEMPLATE_RULE.test(source)) return;
    if (expression.name === 'heading') this.#addHeadings(expression);
    else this.#readContents(expression);
  }

  #addHeadings(expression: Expression): void {
    const level = Number(HEADING_LEVEL.exec(this.#source(expression))?.[1] ?? 1);
    for (const { start, end } of expression.contents) this.#blocks.addHeading(start, end, level);
  }

  #readContents(expression: Expression): void {
    const holdsTable = expression.name === 'figure' && TABLE_CALL.test(this.#source(expression));
    const kind = KINDS_BY_FUNCTION.get(holdsTable ? 'table' : expression.name) ?? this.#kind;
    for (const content of expression.contents) {
      const isCaption = isAt(AFTER_CAPTION_NAME, this.#text, content.start);
      new ContentReader(this.#text, this.#blocks, isCaption ? 'paragraph' : kind).read(content);
    }
  }

  #isInSentence(expression: Expression): boolean {
    if (expression.name === 'footnote') return true;
    if (isStatement(expression) || expression.contents.some((content) => this.#hasParagraphs(content))) return false;
    const known = standsInSentence(expression);
    if (known !== undefined) return known;
    // An unknown function is a part of a sentence if it has words beside it, or is a short line of a paragraph.
    if (!isAt(LINE_END_HERE, this.#text, expression.end)) return true;
    if (!this.#open) return false;
    if (isNote(expression)) return true;
    const hasWordsBefore = !LINE_BREAK.test(this.#text.slice(this.#open.end, expression.start));
    const source = this.#source(expression);
    return hasWordsBefore || !(LINE_BREAK.test(source) || isRunningText(source));
  }

  #hasParagraphs({ nodes }: Content): boolean {
    return nodes.some((node) => {
      if (node.type === 'expression') return standsInSentence(node) === false;
      if (node.type !== 'lineBreak') return 'isBlock' in node && node.isBlock;
      return EMPTY_LINE.test(this.#source(node)) || isAt(MARKER_HERE, this.#text, node.end);
    });
  }

  /** The paragraphs of a note are blocks of their own, inside the block that holds the note. */
  #readNotesIn(expression: Expression): void {
    for (const content of expression.contents) {
      if (isNote(expression)) {
        new ContentReader(this.#text, this.#blocks, 'paragraph').read(content);
        continue;
      }
      for (const node of content.nodes) if (node.type === 'expression') this.#readNotesIn(node);
    }
  }

  #extend({ start, end }: Span): void {
    if (start < end) this.#open = { start: this.#open?.start ?? start, end };
  }

  #close(): void {
    const open = this.#open;
    if (open && this.#headingLevel !== undefined) this.#blocks.addHeading(open.start, open.end, this.#headingLevel);
    else if (open) this.#blocks.add(open.start, open.end, this.#kind);
    this.#open = undefined;
    this.#headingLevel = undefined;
    this.#isInTerm = false;
  }
}

export function readTypst(text: string): BlockList {
  const blocks = new BlockList(text);
  const document = parseTypst(text);
  const start = text.startsWith('\ufeff') ? 1 : 0;
  new ContentReader(text, blocks, 'paragraph').read({ ...document, start });
  return blocks.sorted();
}
