export { oneLine } from '../engine/text/span';

/** A user's text on one line, in a form that Markdown shows as it is: no link, tag, emphasis or icon comes of it. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]()<>#+\-!|~&$@=]|:(?=\/)|(?<=www|^\d+)\./g, '\\$&');
}

/** A notification turns `[text](target)` into a link, and text from a workspace must not be able to make one. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}
