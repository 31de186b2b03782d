import { printable } from '../engine/text/printable';

export { oneLine } from '../engine/text/markup';
export { printable };

const MARKUP_CHARACTER = /[\\`*_{}[\]()<>#+\-!|~&$@=]/;
/** These two keep `https://…` and `www.…` from becoming links, and `1.` from starting a list. */
const COLON_OF_ADDRESS = /:(?=\/)/;
const DOT_OF_ADDRESS_OR_LIST = /(?<=www|^\d+)\./;
const NEEDS_ESCAPE = new RegExp(
  [MARKUP_CHARACTER, COLON_OF_ADDRESS, DOT_OF_ADDRESS_OR_LIST].map(({ source }) => source).join('|'),
  'g',
);

/** A user's text on one line, in a form that Markdown shows as it is: no link, tag, emphasis or icon comes of it. */
export function escapeMarkdown(text: string): string {
  return printable(text.replace(/\s+/g, ' ')).replace(NEEDS_ESCAPE, '\\$&');
}

/** A notification turns `[text](target)` into a link, and text from a workspace must not be able to make one. */
export function withoutLinks(message: string): string {
  return printable(message).replaceAll('](', '] (');
}
