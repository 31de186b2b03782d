/** Reads what is shown of the body, a note or a frame of an OpenDocument text. Tracked changes count as accepted. */
import { NOTE_MARK } from '../../../engine/formats/extracted';
import type { StyledParagraph } from '../headings';
import { PageCounter } from '../page-counter';
import { joinRuns, type Run } from '../runs';
import type { XmlElement } from '../xml';
import type { OutlineNumbers } from './outline-numbers';
import type { Styles } from './styles';

/** Deleted text, comments, ruby, a heading's number, the descriptions of pictures, and embedded objects. */
const SKIPPED = new Set(['tracked-changes', 'annotation', 'ruby-text', 'number', 'desc', 'binary-data', 'object']);
const SHOWN_AS: Partial<Record<string, string>> = { s: ' ', tab: '\t', 'line-break': ' ' };
/** These hold text that runs on with their paragraph's. Whatever else holds paragraphs stands apart from it. */
const INLINE = new Set(['span', 'a', 'ruby', 'ruby-base', 'meta']);

export interface Parts {
  styles: Styles;
  numbers: OutlineNumbers;
}

/** The styles that apply to a text, from the inside. */
type StyleNames = readonly (string | undefined)[];

export class TextReader {
  readonly paragraphs: StyledParagraph[] = [];
  readonly pages = new PageCounter();
  readonly #parts: Parts;
  /** Of the paragraph that is being read. */
  #runs: Run[] = [];
  /** The notes and frames of that paragraph, which go after it. */
  #attached: StyledParagraph[] = [];
  #tableDepth = 0;

  constructor(story: XmlElement, parts: Parts) {
    this.#parts = parts;
    this.#readBlocks(story);
  }

  #readBlocks(parent: XmlElement): void {
    for (const element of parent.children()) {
      const { name } = element;
      if (name === 'p' || name === 'h') this.#readParagraph(element);
      else if (name === 'soft-page-break') this.pages.passMark();
      else if (name === 'table') this.#readTable(element);
      else if (name === 'table-row') this.#readRow(element);
      else if (!SKIPPED.has(name) && element.attribute('display') !== 'none') this.#readBlocks(element);
    }
  }

  #readTable(table: XmlElement): void {
    if (this.#parts.styles.breaksPage(table.attribute('style-name'), 'before')) this.pages.startPage();
    this.#tableDepth++;
    this.#readBlocks(table);
    this.#tableDepth--;
  }

  /** Cells stand side by side, so each starts on the page on which the row does. */
  #readRow(row: XmlElement): void {
    const firstPage = this.pages.page;
    let lastPage = firstPage;
    for (const cell of row.children('table-cell')) {
      this.pages.returnTo(firstPage, false);
      this.#readBlocks(cell);
      lastPage = Math.max(lastPage, this.pages.page);
    }
    this.pages.returnTo(lastPage, false);
  }

  #readParagraph(paragraph: XmlElement): void {
    const { styles } = this.#parts;
    const style = paragraph.attribute('style-name');
    const isAside = this.#tableDepth > 0;
    if (!isAside && styles.breaksPage(style, 'before')) this.pages.startPage();
    this.#readInline(paragraph, [style]);
    // Even an empty paragraph takes its place on the page.
    this.pages.passContent();
    if (!isAside && styles.breaksPage(style, 'after')) this.pages.passBreak();

    const heading = this.#headingOf(paragraph);
    const joined = joinRuns(this.#runs);
    if (joined && styles.isProse(style)) this.paragraphs.push({ ...joined, ...heading, isAside });
    for (const attached of this.#attached) this.paragraphs.push(attached);
    this.#runs = [];
    this.#attached = [];
  }

  #headingOf(paragraph: XmlElement): Pick<StyledParagraph, 'headingLevel' | 'label'> {
    const { styles, numbers } = this.#parts;
    const style = paragraph.attribute('style-name');
    if (paragraph.name !== 'h') return styles.shownName(style) === 'Title' ? { headingLevel: 1 } : {};
    const headingLevel = Number(paragraph.attribute('outline-level') ?? 1);
    const isNumbered = paragraph.attribute('is-list-header') !== 'true' && styles.followsOutline(style);
    const label = isNumbered ? numbers.count(headingLevel) : undefined;
    return { headingLevel, label: paragraph.child('number')?.text() ?? label };
  }

  #readInline(parent: XmlElement, names: StyleNames): void {
    for (const node of parent.nodes) {
      if (typeof node === 'string') this.#append(node, names);
      else if (node.name === 'soft-page-break') this.pages.passMark();
      else if (INLINE.has(node.name)) this.#readInline(node, [node.attribute('style-name'), ...names]);
      else if (SKIPPED.has(node.name)) continue;
      else if (node.children().length > 0) this.#attach(node);
      // A field holds the text that it shows.
      else this.#append(SHOWN_AS[node.name] ?? node.text(), names);
    }
  }

  #append(text: string, names: StyleNames): void {
    const { isHidden, ...format } = this.#parts.styles.ofText(text, names);
    if (!isHidden) this.#runs.push({ ...format, text, page: this.pages.page });
  }

  /** A note, or a frame with a text, a picture or a formula. */
  #attach(element: XmlElement): void {
    this.#append(element.name === 'note' ? NOTE_MARK : ' ', []);
    for (const paragraph of new TextReader(element, this.#parts).paragraphs) {
      this.#attached.push({ ...paragraph, isAside: true, page: this.pages.page });
    }
  }
}
