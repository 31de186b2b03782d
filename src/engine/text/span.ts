/** A half-open range: of UTF-16 offsets in a document, or of units in a paragraph. */
export interface Span {
  start: number;
  end: number;
}

export function lengthOf({ start, end }: Span): number {
  return end - start;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && a.end > b.start;
}

/** The stretch from the first of some spans to the last, and how much of it they cover. It sorts `spans`. */
export function unionOf(spans: Span[]): Span & { covered: number } {
  spans.sort((a, b) => a.start - b.start);
  const union = { start: Infinity, end: 0, covered: 0 };
  for (const { start, end } of spans) {
    const firstUncovered = Math.max(start, union.end);
    union.covered += Math.max(end - firstUncovered, 0);
    union.start = Math.min(union.start, start);
    union.end = Math.max(union.end, end);
  }
  return union;
}

/** The same stretches in order, with those joined that touch or overlap. */
export function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const previous = result.at(-1);
    if (previous && start <= previous.end) previous.end = Math.max(previous.end, end);
    else result.push({ start, end });
  }
  return result;
}
