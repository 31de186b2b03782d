/** What the guesses about a tree go by. A page's *name* is its path from the top, with `/` on every system. */

export interface Pages {
  /** Sorted. */
  names: readonly string[];
  /** Nothing for a file that is not text, or cannot be read. */
  textOf(name: string): string | undefined;
}

/** Few pages are read for a guess, however large the tree is. */
const SAMPLE_SIZE = 8;

/** A few items from all over a list. */
export function sampleOf<Item>(items: readonly Item[]): Item[] {
  const count = Math.min(SAMPLE_SIZE, items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

/** Each folder on the way to a page, outermost first and with its last slash, and then the page. */
export function stepsTo(name: string): string[] {
  const steps: string[] = [];
  for (let slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
    steps.push(name.slice(0, slash + 1));
  }
  return [...steps, name];
}
