/** The source of a pattern that matches any of some others. The earliest that fits is taken. */
export function anyOf(...alternatives: readonly string[]): string {
  return `(?:${alternatives.join('|')})`;
}
