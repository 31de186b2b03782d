import type { BodyKind } from '../format';
import type { Dialect } from './dialects';

/** DocBook may wrap a section's title in one of these. The title is still the section's. */
const TITLE_WRAPPER = /^(?:book|article|chapter|section|sect\d)?info$/;

/** Follows the elements that open and close, to say what kind of block their text is. */
export class Nesting {
  readonly #dialect: Dialect;
  /** One for each open list or table, outermost first. */
  readonly #kinds: BodyKind[] = [];
  #depth = 0;
  /** The depths of the open XML elements that have a title. */
  readonly #titledDepths: number[] = [];
  #isInCaption = false;
  /** Set from a heading's start tag until the next tag. */
  headingLevel: number | undefined;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  get kind(): BodyKind {
    return this.#isInCaption ? 'paragraph' : (this.#kinds.at(-1) ?? 'paragraph');
  }

  enter(element: string): void {
    const { headings, lists, tables } = this.#dialect;
    this.headingLevel = headings.has(element) ? this.#enterHeading(element) : undefined;
    this.#isInCaption = element === 'caption';
    if (lists.has(element)) this.#kinds.push('listItem');
    if (tables.has(element)) this.#kinds.push('tableCell');
    if (!TITLE_WRAPPER.test(element)) this.#depth++;
  }

  leave(element: string): void {
    const { lists, tables } = this.#dialect;
    this.pass();
    if (lists.has(element) || tables.has(element)) this.#kinds.pop();
    if (!TITLE_WRAPPER.test(element)) this.#depth--;
    if (this.#titledDepths.at(-1) === this.#depth + 1) this.#titledDepths.pop();
  }

  /** For an element that is empty or left out. */
  pass(): void {
    this.headingLevel = undefined;
    this.#isInCaption = false;
  }

  /** Returns its level: in HTML the digit in its name, and in XML the number of elements around it with a title. */
  #enterHeading(element: string): number {
    if (!this.#dialect.isXml) return Number(element.slice(1));
    if (this.#titledDepths.at(-1) !== this.#depth) this.#titledDepths.push(this.#depth);
    return this.#titledDepths.length;
  }
}
