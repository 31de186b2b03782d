/** Reads what Word shows of a story: the body, a note or a text box. Tracked changes count as accepted. */
import { NOTE_MARK } from '../../../engine/formats/extracted';
import type { StyledParagraph } from '../headings';
import { PageCounter } from '../page-counter';
import { joinRuns, type Run } from '../runs';
import type { XmlElement } from '../xml';
import type { Numbering } from './numbering';
import { type ParagraphFormat, type RunFormat, type Styles, valueIn } from './styles';

/** Deleted and moved-away text, ruby, the second form of a text box, and properties. */
const SKIPPED = new Set(['del', 'moveFrom', 'rt', 'Fallback', 'pPr', 'rPr', 'sdtPr']);
const SHOWN_AS: Partial<Record<string, string>> = { tab: '\t', ptab: '\t', br: ' ', cr: ' ', noBreakHyphen: '-' };
const PICTURES = new Set(['drawing', 'pict', 'object']);
const SECTIONS_ON_SAME_PAGE = new Set(['continuous', 'nextColumn']);

export interface WordParagraph extends StyledParagraph {
  isEndnote?: boolean;
}

/** The other parts of the file. Notes and chunks are by id. */
export interface Parts {
  styles: Styles;
  numbering: Numbering;
  footnotes: Map<string | undefined, XmlElement>;
  endnotes: Map<string | undefined, XmlElement>;
  chunks: Map<string | undefined, StyledParagraph[]>;
}

function hasMarkRemoved(properties: XmlElement | undefined): boolean {
  const mark = properties?.child('rPr');
  return (mark?.child('del') ?? mark?.child('moveFrom')) !== undefined;
}

export class StoryReader {
  readonly paragraphs: WordParagraph[] = [];
  readonly pages = new PageCounter();
  readonly #parts: Parts;
  /** The properties of the sections that have not ended yet, from the last to the one that is being read. */
  readonly #sections: XmlElement[];
  /** Of the paragraph that is being read. */
  #runs: Run[] = [];
  /** The notes and text boxes of that paragraph, which go after it. */
  #attached: WordParagraph[] = [];
  #tableDepth = 0;

  constructor(story: XmlElement, parts: Parts) {
    this.#parts = parts;
    this.#sections = story.descendants('sectPr').reverse();
    this.#readBlocks(story);
    this.#endParagraph(parts.styles.ofParagraph(undefined));
  }

  #readBlocks(parent: XmlElement): void {
    for (const element of parent.children()) {
      if (element.name === 'p') this.#readParagraph(element);
      else if (element.name === 'tr') this.#readRow(element);
      else if (element.name === 'altChunk') this.#addChunk(element);
      else if (!SKIPPED.has(element.name)) this.#readBlocks(element);
    }
  }

  /** Cells stand side by side, so each starts on the page on which the row does. */
  #readRow(row: XmlElement): void {
    this.#tableDepth++;
    const cells = row.descendants('tc');
    const pageBefore = this.pages.page;
    const isMoved = cells.length > 0 && startsWithMark(cells[0]) && !this.pages.isAfterBreak;
    const firstPage = isMoved ? pageBefore + 1 : pageBefore;
    let lastPage = firstPage;
    for (const [i, cell] of cells.entries()) {
      // A mark at the start of a later cell repeats that of the first.
      if (i > 0) this.pages.returnTo(firstPage, startsWithMark(cell));
      this.#readBlocks(cell);
      lastPage = Math.max(lastPage, this.pages.page);
    }
    this.pages.returnTo(lastPage, false);
    this.#tableDepth--;
  }

  #addChunk(chunk: XmlElement): void {
    for (const paragraph of this.#parts.chunks.get(chunk.attribute('id')) ?? []) this.paragraphs.push(paragraph);
  }

  #readParagraph(paragraph: XmlElement): void {
    const properties = paragraph.child('pPr');
    const format = this.#parts.styles.ofParagraph(properties);
    if (format.startsPage && this.#tableDepth === 0) this.pages.startPage();
    this.#readRuns(paragraph, format);
    const endsSection = properties?.child('sectPr') !== undefined;
    // A break between sections is kept in an empty paragraph, which has no number.
    const isOnlyBreak = endsSection && this.#runs.length === 0;
    // Without its mark, a paragraph runs on into the next.
    const runsOn = hasMarkRemoved(properties) || format.isDropCap;
    if (!runsOn) this.#endParagraph(isOnlyBreak ? { ...format, listId: undefined } : format);
    if (endsSection) this.#endSection();
  }

  #endSection(): void {
    this.#sections.pop();
    if (!SECTIONS_ON_SAME_PAGE.has(valueIn(this.#sections.at(-1), 'type') ?? '')) this.pages.startPage();
  }

  #readRuns(parent: XmlElement, paragraph: ParagraphFormat): void {
    for (const element of parent.children()) {
      if (element.name === 'r') this.#readRun(element, paragraph);
      else if (element.name === 'oMath') this.#readFormula(element, paragraph);
      else if (!SKIPPED.has(element.name)) this.#readRuns(element, paragraph);
    }
  }

  #readFormula(formula: XmlElement, paragraph: ParagraphFormat): void {
    if (formula.descendants('lastRenderedPageBreak').length > 0) this.pages.passMark();
    this.pages.passContent();
    this.#append(' ', this.#parts.styles.ofRun(undefined, paragraph));
  }

  #readRun(run: XmlElement, paragraph: ParagraphFormat): void {
    const format = this.#parts.styles.ofRun(run.child('rPr'), paragraph);
    if (format.isHidden) return;
    for (const element of run.children()) {
      const { name } = element;
      if (name === 'lastRenderedPageBreak') this.pages.passMark();
      else if (name === 'br' && element.attribute('type') === 'page') this.pages.passBreak();
      else if (name === 'ruby') this.#readRuns(element, paragraph);
      else if (name === 'footnoteReference' || name === 'endnoteReference') this.#attachNote(element, format);
      else if (name === 'AlternateContent' || PICTURES.has(name)) this.#attachTextBoxes(element);
      this.#append(name === 't' ? element.text() : SHOWN_AS[name], format);
    }
  }

  #append(text: string | undefined, format: RunFormat): void {
    if (!text) return;
    if (text.trim()) this.pages.passContent();
    this.#runs.push({ ...format, text, page: this.pages.page });
  }

  #attachNote(reference: XmlElement, format: RunFormat): void {
    this.#append(NOTE_MARK, format);
    const isEndnote = reference.name === 'endnoteReference';
    const notes = isEndnote ? this.#parts.endnotes : this.#parts.footnotes;
    const id = reference.attribute('id');
    const note = notes.get(id);
    // A note is shown once, however often it is called.
    notes.delete(id);
    if (note) this.#attach(note, { isEndnote, isAside: true, headingLevel: undefined });
  }

  #attachTextBoxes(picture: XmlElement): void {
    this.pages.passContent();
    const shown = picture.child('Choice') ?? picture;
    for (const box of shown.descendants('txbxContent')) this.#attach(box, { isAside: true });
  }

  #attach(story: XmlElement, overrides: Partial<WordParagraph>): void {
    for (const paragraph of new StoryReader(story, this.#parts).paragraphs) {
      this.#attached.push({ ...paragraph, ...overrides, page: this.pages.page });
    }
  }

  #endParagraph(format: ParagraphFormat): void {
    const label = this.#parts.numbering.count(format);
    const joined = joinRuns(this.#runs);
    const { isProse, headingLevel } = format;
    if (joined && isProse) this.paragraphs.push({ ...joined, label, headingLevel, isAside: this.#tableDepth > 0 });
    for (const paragraph of this.#attached) this.paragraphs.push(paragraph);
    this.#runs = [];
    this.#attached = [];
  }
}

/** Whether a page began before any of a cell's text. */
function startsWithMark(cell: XmlElement): boolean {
  return cell.child('p')?.descendants('r').at(0)?.child('lastRenderedPageBreak') !== undefined;
}
