import MarkdownIt, { type StateBlock } from 'markdown-it';
import type { BlockList } from '../block-list';
import { anyOf, sequence } from '../patterns';
import { fencedAdmonition, footnote, indentedContent, scaffold } from './extension-rules';
import { MOST_NESTING, oneLineParagraph } from './one-line-paragraph';
import { ProseState } from './prose-state';

type Rule<State> = (state: State, line: number, endLine: number, isProbe: boolean) => boolean;

const BYTE_ORDER_MARK = '\ufeff';
/** Three hyphens with an empty line after them are a rule. */
const YAML_FRONT_MATTER = /---[ \t]*\n(?![ \t]*\n)[^]*?^(?:---|\.\.\.)/;
const TOML_FRONT_MATTER = /\+\+\+[ \t]*\n[^]*?^\+\+\+/;
const FRONT_MATTER = new RegExp(sequence(/^\ufeff?/, anyOf(YAML_FRONT_MATTER, TOML_FRONT_MATTER), /[ \t]*$/), 'my');

// The parser's own limit drops text, so it is set where ours always comes first.
const parser = new MarkdownIt({ html: true, maxNesting: MOST_NESTING * 2 });
// No link is rendered, so none needs the work of encoding.
parser.normalizeLink = (url): string => url;

function addRule(before: string, name: string, rule: Rule<ProseState>, interrupts: string[] = []): void {
  // This parser is never given another kind of state.
  parser.block.ruler.before(before, name, rule as Rule<StateBlock>, { alt: interrupts });
}

addRule('table', 'one_line_paragraph', oneLineParagraph);
addRule('code', 'indented_content', indentedContent);
addRule('fence', 'fenced_admonition', fencedAdmonition);
addRule('reference', 'footnote', footnote, ['paragraph']);
addRule('html_block', 'scaffold', scaffold, ['paragraph', 'blockquote']);

/** The parser knows no other line ending. Every offset stays as it was. */
function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n') : text;
}

function bodyStartOf(source: string): number {
  FRONT_MATTER.lastIndex = 0;
  const frontMatter = FRONT_MATTER.exec(source);
  if (frontMatter) return frontMatter[0].length;
  return source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
}

export function parseBlocks(text: string, dialect: 'markdown' | 'mdx'): BlockList {
  const source = withLineFeeds(text);
  const state = new ProseState(parser, source, bodyStartOf(source), dialect === 'mdx');
  parser.block.tokenize(state, 0, state.lineMax);
  return state.blocks;
}

export function decodeEntity(entity: string): string {
  return parser.utils.unescapeAll(entity);
}
