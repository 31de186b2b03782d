/** A user's text on one line, in a form that Markdown shows as it is: no link, tag, emphasis or icon comes of it. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]()<>#+\-!|~&$@=]|:(?=\/)|(?<=www|^\d+)\./g, '\\$&');
}
