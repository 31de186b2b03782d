/** The commands, paths and values that a text gives. Other code in a text is a name: it says what the text is about. */
import { anyOf } from '../text/patterns';
import type { Span } from '../text/span';

export interface Literal extends Span {
  text: string;
}

const IN_BACKTICKS = '`+([^`]+)`+';
const IN_TAGS = '<(?:code|tt|literal|filename|command|codeph|filepath)>([^<]+)<';
const IN_LATEX = '\\\\texttt\\{([^}]+)';
const BARE_PATH = '(?<![\\w/.:(<\\]-])((?:[~.]*/|[A-Z]:\\\\)[\\w.-]+[/\\\\][\\w./\\\\-]*\\w)';
const CODE = new RegExp(anyOf(IN_BACKTICKS, IN_TAGS, IN_LATEX, BARE_PATH), 'g');

/** A program in lower case, and its arguments. */
const COMMAND = /^[a-z][\w./-]* +[\w-]/;
const PATH = /^[\w.~:$-]*(?:[/\\][\w.*-]+)+[/\\]?$/;
const ENGLISH_CUE = anyOf(
  'defaults? (?:value )?(?:to|is|of)',
  'default(?: value)?:',
  'set (?:it )?to',
  'uses?(?: the)?(?= `[a-z]+` (?:level|mode|format|encoding|algorithm|policy|strategy|branch))',
);
const CHINESE_CUE = anyOf('[默缺][认省][^，。`]{0,6}?(?:[为是：]|使用|采用)', '[设配]置?[为成]');
/** What announces a value. It is tried at the place where the code starts. */
const AFTER_VALUE_CUE = new RegExp(`(?<=${anyOf(ENGLISH_CUE, CHINESE_CUE)}\\s?)`, 'iy');

function followsValueCue(source: string, offset: number): boolean {
  AFTER_VALUE_CUE.lastIndex = offset;
  return AFTER_VALUE_CUE.test(source);
}

/** It reads the source, since prose does not show what was code. */
export function literalsIn(source: string): Literal[] {
  const literals: Literal[] = [];
  for (const found of source.matchAll(CODE)) {
    const group = found.findLastIndex(Boolean);
    const text = found[group];
    if (!COMMAND.test(text) && !PATH.test(text) && !followsValueCue(source, found.index)) continue;
    const start = found.index + found[0].indexOf(text);
    literals.push({ start, end: start + text.length, text });
  }
  return literals;
}
