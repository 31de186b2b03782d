/** Control characters, and the marks that change the direction of text. */
const OBEYED_BY_TERMINALS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const REPLACEMENT_CHARACTER = '\ufffd';

/** Text from a file or a file name, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(OBEYED_BY_TERMINALS, REPLACEMENT_CHARACTER);
}
