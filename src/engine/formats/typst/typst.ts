import { type Format, readBy } from '../format';
import { anyOf } from '../patterns';
import { inlineMarkup } from './inline-markup';
import { ADDRESS } from './parser';
import { readTypst } from './reader';

const ESCAPE = /\\./;
const RAW = /(?<fence>`{3,})[^]*?(?:\k<fence>|$)|`[^`]*`/;
/** It may hold `//` or `/*`, as a path does. */
const STRING_IN_CODE = /(?<=[(,:=] ?)"[^"\r\n]{0,2000}"/;
const COMMENT = /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/;

export const typst: Format = {
  name: 'typst',
  extensions: ['.typ'],
  languageIds: ['typst'],
  ...readBy(readTypst),
  markup: inlineMarkup,
  comments: new RegExp(anyOf(ESCAPE, RAW, ADDRESS, STRING_IN_CODE, COMMENT), 'g'),
};
