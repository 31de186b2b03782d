import MarkdownIt, { type StateBlock } from 'markdown-it';
import type { BlockList } from '../block-list';
import { anyOf, sequence } from '../patterns';
import { admonition, fencedAdmonition, footnoteOrDefinition, indentedContent, letteredItem } from './container-rules';
import { chunk, commentBeforeText, scaffold } from './extension-rules';
import { gridTable } from './grid-table';
import { MOST_NESTING, oneLineParagraph } from './one-line-paragraph';
import { type Dialect, ProseState } from './prose-state';
import { contentStart } from './source-lines';
import { unevenTable } from './table-rules';
import { templateLine } from './template-rule';

/**
 * As in markdown-it, a rule returns whether it fits at a line, and then moves `state.line` past what it has read.
 * With `isProbe` it is only asked whether it would interrupt a paragraph or a quote, and changes nothing.
 */
type Rule<State> = (state: State, line: number, endLine: number, isProbe: boolean) => boolean;

const BYTE_ORDER_MARK = '\ufeff';
/** Three hyphens with an empty line after them are a rule. */
const YAML_FRONT_MATTER = /---[ \t]*\n(?![ \t]*\n)[^]*?^(?:---|\.\.\.)/;
const TOML_FRONT_MATTER = /\+\+\+[ \t]*\n[^]*?^\+\+\+/;
const FRONT_MATTER = new RegExp(sequence(/^\ufeff?/, anyOf(YAML_FRONT_MATTER, TOML_FRONT_MATTER), /[ \t]*$/), 'my');

/** Each rule, after the characters that its lines can start with. */
const EXTENSIONS: [starts: string, rule: Rule<ProseState>][] = [
  ['`~', fencedAdmonition],
  ['`', chunk],
  ['|', unevenTable],
  ['[:', footnoteOrDefinition],
  ['!?=:/[', admonition],
  ['<', commentBeforeText],
  ['{', templateLine],
  ['<{[$ie-', scaffold],
];
const ASCII_CODES = 128;
const EXTENSIONS_BY_CODE = Array.from({ length: ASCII_CODES }, (_, code) =>
  EXTENSIONS.filter(([starts]) => starts.includes(String.fromCharCode(code))).map(([, rule]) => rule),
);

/** The parser asks every rule about every line. As one rule, the extensions cost most lines a single look-up. */
function anyExtension(state: ProseState, line: number, endLine: number, isProbe: boolean): boolean {
  const code = state.src.charCodeAt(contentStart(state, line));
  if (code >= ASCII_CODES || state.isEmpty(line)) return false;
  for (const rule of EXTENSIONS_BY_CODE[code]) {
    if (rule(state, line, endLine, isProbe)) return true;
  }
  return false;
}

function createParser(isPandoc: boolean): InstanceType<typeof MarkdownIt> {
  // The parser's own limit drops text, so it is set where ours always comes first.
  const parser = new MarkdownIt({ html: true, maxNesting: MOST_NESTING * 2 });
  // No link is rendered, so none needs the work of encoding, and none is unsafe.
  parser.normalizeLink = (url): string => url;
  parser.validateLink = (): boolean => true;

  const addRule = (before: string, name: string, rule: Rule<ProseState>, interrupts: string[] = []): void => {
    // This parser is never given another kind of state.
    parser.block.ruler.before(before, name, rule as Rule<StateBlock>, { alt: interrupts });
  };
  if (isPandoc) addRule('table', 'lettered_item', letteredItem, ['paragraph']);
  addRule('table', 'one_line_paragraph', oneLineParagraph);
  addRule('code', 'indented_content', indentedContent);
  if (isPandoc) addRule('fence', 'grid_table', gridTable);
  addRule('fence', 'extension', anyExtension, ['paragraph', 'blockquote']);
  return parser;
}

const commonParser = createParser(false);
const pandocParser = createParser(true);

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

export function parseBlocks(text: string, dialect: Dialect): BlockList {
  const source = withLineFeeds(text);
  const parser = dialect === 'pandoc' ? pandocParser : commonParser;
  const state = new ProseState(parser, source, bodyStartOf(source), dialect);
  parser.block.tokenize(state, 0, state.lineMax);
  return state.blocks;
}

export function decodeEntity(entity: string): string {
  return commonParser.utils.unescapeAll(entity);
}
