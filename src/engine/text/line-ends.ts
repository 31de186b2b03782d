/** A text with LF for each of its line ends. */
export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The line end that a text uses first, or LF if it has none. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
