import { BlockList } from '../block-list';
import type { Dialect } from './dialects';
import { Nesting } from './nesting';
import { readTokens, type Tag, type TokenListener } from './tokens';

/** Pages that have no paragraph elements separate their paragraphs with this. */
const EMPTY_LINE = /(?:<br\s*\/?>\s*){2,}/gi;
/** What may stand around the content of a code block, inside its element. */
const CODE_OPENING = /^\s*(?:<code\b[^<>]*>|<!\[CDATA\[)/i;
const CODE_CLOSING = /(?:<\/code>|\]\]>)\s*$/i;

/** An element that is being left out. */
interface Skipped {
  name: string;
  /** How many elements of that name are open. */
  depth: number;
}

/** Finds the blocks of HTML or XML: the stretches with text between two tags that are not inline. */
export class TaggedReader implements TokenListener {
  readonly #text: string;
  readonly #dialect: Dialect;
  readonly #blocks: BlockList;
  readonly #nesting: Nesting;
  #blockStart = 0;
  #blockHasText = false;
  #skipped: Skipped | undefined;

  constructor(text: string, dialect: Dialect) {
    this.#text = text;
    this.#dialect = dialect;
    this.#blocks = new BlockList(text);
    this.#nesting = new Nesting(dialect);
  }

  read(): BlockList {
    readTokens(this.#text, this.#dialect.isXml, this);
    if (!this.#skipped) this.#endBlock(this.#text.length);
    return this.#blocks;
  }

  onTag(tag: Tag): void {
    if (this.#skipped) {
      this.#skip(tag, this.#skipped);
      return;
    }
    const { name, type } = tag;
    const { inline, notProse, inlineNotProse } = this.#dialect;
    if (type === 'start' && (notProse.has(name) || inlineNotProse.has(name))) this.#skipped = { name, depth: 1 };
    if (inline.has(name) || inlineNotProse.has(name)) return;

    this.#endBlock(tag.start);
    this.#blockStart = tag.end;
    this.#blockHasText = false;
    if (type === 'empty' || notProse.has(name)) this.#nesting.pass();
    else if (type === 'start') this.#nesting.enter(name);
    else this.#nesting.leave(name);
  }

  onText(start: number, end: number): void {
    if (!this.#skipped) this.#blockHasText ||= this.#text.slice(start, end).trim() !== '';
  }

  /** A comment before a block's text is not a part of the block. */
  onAside(end: number): void {
    if (!this.#skipped && !this.#blockHasText) this.#blockStart = end;
  }

  #skip({ name, type, start, end }: Tag, skipped: Skipped): void {
    if (name !== skipped.name || type === 'empty') return;
    skipped.depth += type === 'start' ? 1 : -1;
    if (skipped.depth > 0) return;
    this.#skipped = undefined;
    if (this.#dialect.code.has(name)) this.#addCode(this.#blockStart, start);
    if (this.#dialect.notProse.has(name)) this.#blockStart = end;
  }

  #addCode(start: number, end: number): void {
    const content = this.#text.slice(start, end);
    const opening = CODE_OPENING.exec(content)?.[0];
    const closing = opening && CODE_CLOSING.exec(content)?.[0];
    if (closing) this.#blocks.addCode(start + opening.length, end - closing.length);
    else this.#blocks.addCode(start, end);
  }

  #endBlock(end: number): void {
    if (!this.#blockHasText) return;
    const start = this.#blockStart;
    const gaps = this.#dialect.isXml ? [] : this.#text.slice(start, end).matchAll(EMPTY_LINE);
    let pieceStart = start;
    for (const { 0: gap, index } of gaps) {
      this.#add(pieceStart, start + index);
      pieceStart = start + index + gap.length;
    }
    this.#add(pieceStart, end);
  }

  #add(start: number, end: number): void {
    const { headingLevel, kind } = this.#nesting;
    if (headingLevel === undefined) this.#blocks.add(start, end, kind);
    else this.#blocks.addHeading(start, end, headingLevel);
  }
}
