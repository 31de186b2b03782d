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

/** The block that is being read. */
interface OpenBlock {
  start: number;
  hasText: boolean;
  /** Whether it is the start of an element that holds a sentence. */
  isParagraph: boolean;
  /** How many elements of each unknown name are open in it. */
  openInline: Map<string, number> | undefined;
}

function blockFrom(start: number, isParagraph: boolean): OpenBlock {
  return { start, hasText: false, isParagraph, openInline: undefined };
}

/** Finds the blocks of HTML or XML: the stretches with text between two tags that are not inline. */
export class TaggedReader implements TokenListener {
  readonly #text: string;
  readonly #dialect: Dialect;
  readonly #blocks: BlockList;
  #nesting: Nesting;
  #block = blockFrom(0, false);
  /** One for each open note. */
  readonly #waiting: { block: OpenBlock; nesting: Nesting }[] = [];
  #skipped: Skipped | undefined;

  constructor(text: string, dialect: Dialect) {
    this.#text = text;
    this.#dialect = dialect;
    this.#blocks = new BlockList(text);
    this.#nesting = new Nesting(dialect);
  }

  read(): BlockList {
    readTokens(this.#text, this.#dialect.isXml, this);
    while (this.#waiting.length > 0) this.#leaveNote(this.#text.length);
    if (!this.#skipped) this.#endBlock(this.#text.length);
    return this.#blocks.sorted();
  }

  onTag(tag: Tag): void {
    if (this.#skipped) {
      this.#skip(tag, this.#skipped);
      return;
    }
    const { name, type } = tag;
    const { notProse, inlineNotProse, notes } = this.#dialect;
    if (type === 'start' && (notProse.has(name) || inlineNotProse.has(name))) this.#skipped = { name, depth: 1 };
    if (notes.has(name)) this.#readNoteTag(tag);
    else if (!this.#isInline(tag)) this.#readBlockTag(tag);
    else if (type !== 'empty') this.#countInline(tag);
  }

  onText(start: number, end: number): void {
    if (!this.#skipped) this.#block.hasText ||= this.#text.slice(start, end).trim() !== '';
  }

  /** A comment before a block's text is not a part of the block. */
  onAside(end: number): void {
    if (!this.#skipped && !this.#block.hasText && !this.#block.openInline) this.#block.start = end;
  }

  #isInline({ name, type }: Tag): boolean {
    const { inline, inlineNotProse, blocks, headings, lists, tables, notProse } = this.#dialect;
    if (inline.has(name) || inlineNotProse.has(name)) return true;
    if (blocks.has(name) || headings.has(name) || lists.has(name) || tables.has(name) || notProse.has(name))
      return false;
    const { hasText, isParagraph, openInline } = this.#block;
    return type === 'end' ? (openInline?.get(name) ?? 0) > 0 : hasText || isParagraph;
  }

  /** The end tag of an unknown element is inline if its start tag was. */
  #countInline({ name, type }: Tag): void {
    if (this.#dialect.inline.has(name) || this.#dialect.inlineNotProse.has(name)) return;
    this.#block.openInline ??= new Map();
    const counts = this.#block.openInline;
    counts.set(name, (counts.get(name) ?? 0) + (type === 'start' ? 1 : -1));
  }

  #readBlockTag({ name, type, start, end }: Tag): void {
    const { notProse, paragraphs } = this.#dialect;
    this.#endBlock(start);
    this.#block = blockFrom(end, type === 'start' && paragraphs.has(name));
    if (type === 'empty' || notProse.has(name)) this.#nesting.pass();
    else if (type === 'start') this.#nesting.enter(name);
    else this.#nesting.leave(name);
  }

  /** The block that holds a note waits until the note has been read, and then goes on. */
  #readNoteTag({ type, start, end }: Tag): void {
    if (type === 'start') {
      this.#waiting.push({ block: this.#block, nesting: this.#nesting });
      this.#block = blockFrom(end, true);
      this.#nesting = new Nesting(this.#dialect);
    } else if (type === 'end') {
      this.#leaveNote(start);
    }
  }

  #leaveNote(end: number): void {
    const holder = this.#waiting.pop();
    if (!holder) return;
    // A note in a note is not valid, and reading each of them apart would take quadratic time.
    if (this.#waiting.length === 0) this.#endBlock(end);
    this.#block = holder.block;
    this.#nesting = holder.nesting;
  }

  #skip({ name, type, start, end }: Tag, skipped: Skipped): void {
    if (name !== skipped.name || type === 'empty') return;
    skipped.depth += type === 'start' ? 1 : -1;
    if (skipped.depth > 0) return;
    this.#skipped = undefined;
    if (this.#dialect.code.has(name)) this.#addCode(this.#block.start, start);
    if (this.#dialect.notProse.has(name)) this.#block.start = end;
  }

  #addCode(start: number, end: number): void {
    const content = this.#text.slice(start, end);
    const opening = CODE_OPENING.exec(content)?.[0];
    const closing = opening && CODE_CLOSING.exec(content)?.[0];
    if (closing) this.#blocks.addCode(start + opening.length, end - closing.length);
    else this.#blocks.addCode(start, end);
  }

  #endBlock(end: number): void {
    if (!this.#block.hasText) return;
    const start = this.#block.start;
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
