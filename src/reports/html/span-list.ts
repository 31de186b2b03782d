import { countAtMost } from '../../engine/math/arrays';
import { overlap, type Span } from '../../engine/text/span';

/** Searches spans that are in the order of their starts. One may lie inside another, as a note does. */
export class SpanList {
  readonly #spans: readonly Span[];
  readonly #starts: number[];
  /** For each span, how far it or any before it reaches. */
  readonly #reaches: number[] = [];

  constructor(spans: readonly Span[]) {
    this.#spans = spans;
    this.#starts = spans.map(({ start }) => start);
    for (const { end } of spans) this.#reaches.push(Math.max(end, this.#reaches.at(-1) ?? 0));
  }

  /** The index of the first that overlaps a span. */
  firstOverlapping(span: Span): number | undefined {
    const index = countAtMost(this.#reaches, span.start);
    return index < this.#spans.length && overlap(this.#spans[index], span) ? index : undefined;
  }

  /** Whether one of them holds all of a span. */
  holds({ start, end }: Span): boolean {
    const startedCount = countAtMost(this.#starts, start);
    return startedCount > 0 && this.#reaches[startedCount - 1] >= end;
  }
}
