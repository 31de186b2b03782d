/**
 * Follows the pages of a Word file. Word marks where each began when it last laid the file out, but may leave out the
 * mark after a break that the author asked for, and repeats it in each cell of a row.
 */
export class PageCounter {
  /** From 1. */
  page = 1;
  #hasMarks = false;
  /** Whether the page was begun by a break, and holds nothing yet. A mark here is for that same break. */
  isAfterBreak = false;
  #isPageEmpty = true;

  /** The mark that Word left. */
  passMark(): void {
    this.#hasMarks = true;
    if (!this.isAfterBreak) this.page++;
    this.isAfterBreak = false;
    this.#isPageEmpty = true;
  }

  /** A break that the author asked for. */
  passBreak(): void {
    this.page++;
    this.isAfterBreak = true;
    this.#isPageEmpty = true;
  }

  /** Something that has to stand at the top of a page. */
  startPage(): void {
    if (!this.#isPageEmpty) this.passBreak();
  }

  /** For cells that stand side by side. `isCounted` says that the next mark is for the start of this page. */
  returnTo(page: number, isCounted: boolean): void {
    this.page = page;
    this.isAfterBreak = isCounted;
  }

  passContent(): void {
    this.isAfterBreak = false;
    this.#isPageEmpty = false;
  }

  /**
   * Whether the pages can be trusted, once all is read. Programs that lay nothing out state the one page of their
   * template, and others leave no marks.
   */
  agreesWith(statedPageCount: number | undefined): boolean {
    if (statedPageCount === undefined) return this.#hasMarks;
    return this.page === statedPageCount && this.page > 1;
  }
}
