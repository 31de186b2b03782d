import type { Markup } from '../../text/span';
import { markupBy, URL_PATTERN } from '../lines';

/** What follows a tag's name: attributes, whose quoted values and JSX expressions may hold `>`. */
export const TAG_BODY = `(?:[\\s/](?:[^<>"'{}]|"[^"]{0,2000}"|'[^']{0,2000}'|\\{(?:[^{}]|\\{[^{}]*\\})*\\}){0,2000})?`;

/** Emphasis and brackets are not listed: they are punctuation, which normalisation drops. */
const INLINE = new RegExp(
  [
    // Escapes and code spans are prose. They are matched so that nothing in them is taken for markup.
    '\\\\[^\\r\\n]',
    '``.{1,2000}?``',
    '`[^`]+`',
    // Link targets and labels, footnote references and task boxes
    '\\]\\((?:[^()]|\\([^()]*\\)){0,2000}\\)',
    '\\]\\[[^[\\]]*\\]',
    '\\[\\^[^[\\]\\s]+\\]',
    '^\\[[ xX]\\] ',
    URL_PATTERN,
    // Comments, tags and autolinks
    '<!--[^]*?(?:-->|$)',
    '\\{/\\*[^]*?(?:\\*/\\}|$)',
    '<(?:[a-zA-Z][\\w+.-]*[:@][^\\s<>]*|/?[a-zA-Z][\\w.-]*' + TAG_BODY + ')>',
    // Template expressions and attribute lists
    '\\{(?:\\{[^{}]*\\}|%[^{}]*%|[#:.][^{}]*)\\}',
    // Maths. A price is not: "$5 or $6" has a space before, or a digit after, its second sign.
    '\\$\\$[^$]+\\$\\$',
    '\\$[^\\s$`](?:[^$`]{0,300}[^\\s$`\\\\])?\\$(?!\\d)',
    // The markers of a quote's later lines
    '[\\r\\n][ \\t]*>[ \\t>]*',
    '&#?\\w{1,32};',
  ].join('|'),
  'g',
);

/** Finds the inline markup in one block of Markdown. `decode` turns an entity into its character. */
export function inlineMarkup(source: string, decode: (entity: string) => string): Markup[] {
  return markupBy(INLINE, source, (found) => {
    const first = source[found.index];
    if (first === '`' || first === '\\') return undefined;
    return first === '&' ? decode(found[0]) : first === ']' ? '' : ' ';
  });
}

const EMPHASIS = /(\*{1,3}(?=\D)|~~|`{1,2}|\b_{1,2})(?=\S)(.{1,500}?)(?<=\S)\1/g;
/** The bracket that opened a link whose target is gone. */
const LINK_OPENING = /!?\[(?![^[\]]{0,500}\])/g;

export function withoutEmphasis(prose: string): string {
  return prose.replace(EMPHASIS, '$2').replace(LINK_OPENING, '');
}
