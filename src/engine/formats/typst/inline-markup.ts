import type { Markup } from '../../text/markup';
import { shownForFormula } from '../latex/quantities';
import { isNote, showsWords } from './functions';
import { type Content, type Expression, type MarkupNode, shownForEscape } from './nodes';
import { parseTypst } from './parser';

const NAME_OF_ARGUMENT = /:\s*"$/;
const LONGEST_GAP_AFTER_NAME = 8;

/** What a call with no content block shows: its unnamed strings, as in `#qty("2", "kg")`. */
function shownForStrings({ name, strings }: Expression, source: string): string {
  const isUnnamed = (start: number): boolean =>
    !NAME_OF_ARGUMENT.test(source.slice(Math.max(start - LONGEST_GAP_AFTER_NAME, 0), start));
  const shown = name === 'link' ? [] : strings.filter(({ start }) => isUnnamed(start));
  return shown.map(({ start, end }) => source.slice(start, end)).join(' ') || ' ';
}

/** The code is markup, and each content block in it is prose. */
function markupOfExpression(expression: Expression, source: string): Markup[] {
  const { start, end, contents } = expression;
  if (isNote(expression) && contents.length > 0) return [{ start, end, shown: '' }];
  if (!showsWords(expression)) return [{ start, end, shown: ' ' }];
  if (contents.length === 0) return [{ start, end, shown: shownForStrings(expression, source) }];
  const markup = contents.flatMap((content, i) => {
    const code = i === 0 ? { start, shown: '' } : { start: contents[i - 1].end, shown: ' ' };
    return [{ ...code, end: content.start }, ...markupOfContent(content, source)];
  });
  const restStart = contents[contents.length - 1].end;
  return restStart < end ? [...markup, { start: restStart, end, shown: '' }] : markup;
}

function markupOfNode(node: MarkupNode, source: string): Markup[] {
  const { start, end } = node;
  switch (node.type) {
    case 'lineBreak':
      return [];
    case 'expression':
      return markupOfExpression(node, source);
    case 'maths':
      return [{ start, end, shown: shownForFormula(source.slice(node.inner.start, node.inner.end)) }];
    case 'raw':
      return [{ start, end, shown: source.slice(node.inner.start, node.inner.end) }];
    case 'escape':
      return [{ start, end, shown: shownForEscape(source.slice(start, end)) }];
    default:
      return [{ start, end, shown: '' }];
  }
}

function markupOfContent({ nodes }: Content, source: string): Markup[] {
  return nodes.flatMap((node) => markupOfNode(node, source));
}

export function inlineMarkup(source: string): Markup[] {
  return markupOfContent(parseTypst(source), source);
}
