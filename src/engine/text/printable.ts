/** Makes text from a file or a file name harmless to show, in a terminal, a page or a spreadsheet. */

/** Control characters but for tabs and line ends, and the overrides that have letters read backwards. */
const MISLEADING = /[^\P{Cc}\t\r\n]|[\u202d\u202e]/gu;
/**
 * Embeddings and isolates. Right-to-left text has them in good faith, and reads the right way without them. One that
 * is left open, as in an excerpt, would turn round whatever is shown after it.
 */
const DIRECTION_BRACKETS = /[\u202a-\u202c\u2066-\u2069]/g;
/** A terminal would write over the line. */
const LONE_CARRIAGE_RETURN = /\r(?!\n)/g;
const TAB_OR_LINE_END = /[\t\n]/g;
const REPLACEMENT_CHARACTER = '\ufffd';

/** The text with a visible mark for each character that would be obeyed and not shown. Tabs and lines are kept. */
export function printable(text: string): string {
  return text
    .replace(LONE_CARRIAGE_RETURN, '\n')
    .replace(DIRECTION_BRACKETS, '')
    .replace(MISLEADING, REPLACEMENT_CHARACTER);
}

/** The same for a text that must stay within its line or column, such as a file's name. */
export function printableLine(text: string): string {
  return printable(text.replaceAll('\r', '\n')).replace(TAB_OR_LINE_END, REPLACEMENT_CHARACTER);
}
