/**
 * Follows the pages of a word processor's file. The program marks where each began when it last laid the file out.
 * After a break that the author asked for, it may leave the mark out.
 */
export class PageCounter {
  /** From 1. */
  page = 1;
  #hasMarks = false;
  /** Whether the page was begun by a break, and holds nothing yet. A mark here is for that same break. */
  isAfterBreak = false;
  #isPageEmpty = true;

  /** The mark that the program left. */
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
  agreesWith(statedPageCount: string | undefined): boolean {
    if (statedPageCount === undefined) return this.#hasMarks;
    return this.page === Number(statedPageCount) && this.page > 1;
  }
}
