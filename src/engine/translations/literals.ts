/** What a translator leaves as it is: code, names, versions and addresses. */
import { anyOf } from '../formats/patterns';
import type { Place } from '../index/document';
import type { Element } from './outline';
import { marksIn } from './traits';

const CODE_SPAN = /`[^`\n]+`|<code>[^<]+<\/code>/;
const ADDRESS = /(?<=\]\()[^)#\s]+|https?:\/\/[^)#\s]+/;
const NAME = /\b[a-zA-Z]+(?:_\w+|[a-z][A-Z]\w*|\d\w*)/;
const NUMBER = /\d+(?:\.\d+)+|\d{2,}/;
const LITERAL = new RegExp(anyOf(CODE_SPAN, ADDRESS, NAME, NUMBER), 'g');
export const COMMENT = /(?:^|\s)(?:#|\/\/|--\s|\/\*|<!--).*/gm;
const STRING = /"[^"\n]*"|'[^'"\n]*'|`[^`\n]*`/g;
const SPACE_OR_FOREIGN_LETTER = /[^!-~]/;

/** A code block without its comments, and without the strings that hold prose. */
export function untranslatedCodeOf(block: Place): string {
  const statements = block.document.source(block).replace(COMMENT, '');
  return statements.replace(STRING, (string) => (SPACE_OR_FOREIGN_LETTER.test(string) ? '' : string));
}

/** The marks of the literals in some prose. */
export function literalsIn(place: Place): Set<string> {
  return marksIn(place.document.source(place).match(LITERAL)?.join(' ') ?? '');
}

/** All of a code block is literal, but for its comments, which are few. */
export function literalsOf(element: Element): Set<string> {
  return element.kind === 'code' ? marksIn(element.document.source(element)) : literalsIn(element);
}
