import type { BlockList } from '../block-list';
import { LineReader, type SourceLine } from '../line-reader';
import { anyNameIn, anyOf, optional, sequence } from '../patterns';
import { isRunningText } from '../running-text';
import { FOOTNOTE, UNSEEN_LINE } from './inline-markup';

/** Opens and closes a listing, a literal block, a passthrough or a comment. */
const LITERAL_FENCE = /^(?:([-./+])\1{3,}$|```)/;
const PASSTHROUGH_OR_COMMENT_FENCE = /^[+/]/;
const MARKDOWN_FENCE = '```';
const TABLE_FENCE = '|===';
const OPEN_BLOCK_FENCE = '--';

const PROSE_FENCE_OR_BREAK = /([=_*'<])\1{2,}/;
const LIST_CONTINUATION = /\+/;
const BLOCK_ATTRIBUTES = /\[(?!\[).*\]|\[\[[^\]]*\]\]/;
const ATTRIBUTE_ENTRY = /:!?[\w-]+!?:(?: .*)?/;
const BLOCK_MACRO = /[a-z][\w-]*::(?:[^\s[][^[]*)?\[.*\]/;
const COMMENT = /\/\/.*/;
/** A line that separates paragraphs and holds no prose. */
const SCAFFOLD = new RegExp(
  sequence(
    /^/,
    anyOf(
      PROSE_FENCE_OR_BREAK,
      OPEN_BLOCK_FENCE,
      LIST_CONTINUATION,
      BLOCK_ATTRIBUTES,
      ATTRIBUTE_ENTRY,
      BLOCK_MACRO,
      COMMENT,
    ),
    /$/,
  ),
);
/** A comment that switches the check off or on ends a paragraph, so that it reaches the text after it. */
const LINE_IN_PARAGRAPH = new RegExp(sequence(/^(?!\W*duplens-)/, UNSEEN_LINE));
/** All of a one-line condition but its text and the closing bracket. */
const CONDITION_OPENING = /^ifn?def::[^[]+\[(?=[^:].*\]$)/;
const CONTINUED_ATTRIBUTE = /^:.* \\$/;
const FOOTNOTES = new RegExp(FOOTNOTE, 'g');
/** Attributes that make the next block literal. `[,ruby]` is short for `[source,ruby]`. */
const LITERAL_STYLE = new RegExp(
  sequence(
    /^\[/,
    anyNameIn('source listing literal stem latexmath asciimath pass comment synopsis plantuml mermaid ditaa ,'),
  ),
);

/** The marker of a section's title, or the dot before a block's title. */
const TITLE_MARKER = /^(?:(?<signs>[=#]{1,6}) +|\.(?=[^\s.]))/;
/** Below that of any section. */
const BLOCK_TITLE_LEVEL = 7;
const UNDERLINE = /^([=~^+-])\1+$/;
const UNDERLINES_BY_LEVEL = '=-~^+';

const BULLET_OR_NUMBER = /^(?:[-*.•]+|\d{1,3}\.|[a-z]\.|<[\d.]+>) +/;
const CHECKBOX = /\[[ x*]\] +/;
const TERM = /^[^\s].{0,200}?(?::::?|;;)(?: +|$)/;
const ITEM_MARKER = new RegExp(anyOf(sequence(BULLET_OR_NUMBER, optional(CHECKBOX)), TERM));
const TERM_END = /(?::{2,4}|;;)$/;
const ADMONITION = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): +/;

/** A cell may hold lists and admonitions. */
const CELL_MARKER = new RegExp(anyOf(BULLET_OR_NUMBER, ADMONITION));

/** The span, alignment and style of a cell, as in `2+^a|`. */
const CELL_SPECIFIER = /(?<=^|\s)[\d.+*<>^]*[adehlmsv]?/;
const UNESCAPED_BAR = /(?<!\\)\|/;
const CELL_BREAK = new RegExp(sequence(optional(CELL_SPECIFIER), UNESCAPED_BAR), 'g');

/** Finds the blocks of an AsciiDoc document. */
export class AsciidocReader extends LineReader {
  #isInTable = false;
  /** Whether the open block is a list item, in which a line may start another item. */
  #isInItem = false;
  #isLiteralNext = false;

  /** The text of a footnote is a block of its own, inside the block that holds it. */
  override read(): BlockList {
    const blocks = super.read();
    if (!this.text.includes('footnote')) return blocks;
    for (const { start, end } of [...blocks.all]) {
      for (const { 0: footnote, index } of this.text.slice(start, end).matchAll(FOOTNOTES)) {
        blocks.add(start + index + footnote.indexOf('[') + 1, start + index + footnote.length - 1, 'paragraph');
      }
    }
    return blocks.sorted();
  }

  protected take(line: SourceLine): void {
    if (!line.text) {
      this.close();
      return;
    }
    const wasStructure = line.indent === 0 && this.#readStructure(line);
    if (wasStructure) return;
    if (this.#isInTable) this.#readCells(line);
    else this.#readProse(line);
  }

  /** Returns whether the line was a fence, scaffolding or a title. */
  #readStructure(line: SourceLine): boolean {
    const { text } = line;
    if (LITERAL_FENCE.test(text)) {
      this.#skipPast(text.startsWith(MARKDOWN_FENCE) ? MARKDOWN_FENCE : text);
    } else if (text.startsWith(TABLE_FENCE)) {
      this.#isInTable = !this.#isInTable;
    } else if (text === OPEN_BLOCK_FENCE && this.#isLiteralNext) {
      this.#skipPast(OPEN_BLOCK_FENCE);
    } else if (SCAFFOLD.test(text)) {
      this.#readScaffold(line);
      return true;
    } else {
      const wasTitle = !this.isOpen && this.#readTitle(line);
      // A block's title may stand between its attributes and the block.
      if (!wasTitle || text.startsWith('.')) return wasTitle;
    }
    this.close();
    this.#isLiteralNext = false;
    this.#isInItem = false;
    return true;
  }

  #readScaffold({ text, start, end }: SourceLine): void {
    const condition = CONDITION_OPENING.exec(text)?.[0];
    const holdsProse = condition !== undefined && isRunningText(text);
    if (!holdsProse && LINE_IN_PARAGRAPH.test(text)) return;
    this.close();
    if (holdsProse) this.blocks.add(start + condition.length, end - 1, 'paragraph');
    if (CONTINUED_ATTRIBUTE.test(text)) this.skipWhile(() => this.lines[this.at].text.endsWith(' \\'));
    this.#isLiteralNext ||= LITERAL_STYLE.test(text);
  }

  /** Returns whether the line was a title. */
  #readTitle({ text, start, end }: SourceLine): boolean {
    const marker = this.#isInTable ? null : TITLE_MARKER.exec(text);
    if (marker) {
      const signs = marker.groups?.signs;
      this.blocks.addHeading(start + marker[0].length, end, signs?.length ?? BLOCK_TITLE_LEVEL);
      return true;
    }
    const underline = this.nextLine?.text ?? '';
    const fitsText = Math.abs(underline.length - text.length) <= 1;
    if (!fitsText || !UNDERLINE.test(underline) || text.endsWith(':')) return false;
    this.blocks.addHeading(start, end, UNDERLINES_BY_LEVEL.indexOf(underline[0]) + 1);
    this.at++;
    return true;
  }

  #readCells({ text, start, end }: SourceLine): void {
    const marker = CELL_MARKER.exec(text)?.[0] ?? '';
    if (marker) this.close();
    let cellStart = start + marker.length;
    for (const { 0: cellBreak, index } of text.matchAll(CELL_BREAK)) {
      const cellEnd = start + index;
      if (cellEnd > cellStart) this.append(cellStart, cellEnd, 'tableCell');
      this.close();
      cellStart = cellEnd + cellBreak.length;
    }
    this.append(cellStart, end, 'tableCell');
  }

  #readProse(line: SourceLine): void {
    const mayStartItem = !this.isOpen || this.#isInItem;
    const itemMarker = mayStartItem ? ITEM_MARKER.exec(line.text)?.[0] : undefined;
    if (!this.isOpen && this.#startsLiteralParagraph(line, itemMarker)) {
      const first = this.at;
      this.skipWhile(({ text }) => text !== '');
      this.addCodeFrom(first);
      this.at++;
      this.#isLiteralNext = false;
      return;
    }
    if (itemMarker) this.#startItem(line, itemMarker);

    let { start } = line;
    if (!this.isOpen) {
      this.#isInItem = itemMarker !== undefined || this.#isAfterTerm();
      const marker = itemMarker ?? ADMONITION.exec(line.text)?.[0] ?? '';
      start += marker.length;
    }
    if (start < line.end) this.append(start, line.end, this.#isInItem ? 'listItem' : 'paragraph');
  }

  /** A term is a block only if it is a sentence, as a question is. */
  #startItem({ start }: SourceLine, marker: string): void {
    this.close();
    if (isRunningText(marker)) this.blocks.add(start, start + marker.trimEnd().search(TERM_END), 'listItem');
  }

  #startsLiteralParagraph({ indent }: SourceLine, itemMarker: string | undefined): boolean {
    return this.#isLiteralNext || (indent > 0 && !itemMarker && !this.#isAfterTerm());
  }

  /** Whether the line describes a term, which stands on the line before it or above one empty line. */
  #isAfterTerm(): boolean {
    const before = this.lines.slice(Math.max(this.at - 2, 0), this.at).findLast(({ text }) => text);
    return TERM_END.test(before?.text ?? '');
  }

  /** Passes over a fenced block, up to and including the next line that is `closing`. */
  #skipPast(closing: string): void {
    const first = this.at + 1;
    this.skipWhile(({ text }) => text !== closing);
    if (!PASSTHROUGH_OR_COMMENT_FENCE.test(closing)) this.addCodeFrom(first);
    this.at++;
  }
}
