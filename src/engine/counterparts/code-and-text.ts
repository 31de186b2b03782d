/** A value in a code block, against the sentence beside it that names its key. */
import { anyNameIn, anyOf, sequence } from '../formats/patterns';
import type { Document, Place } from '../index/document';
import { type ConflictingPair, oncePerDocument } from './pair';
import { linesOfCode, placeOfPart, sourceOfPart } from './parts';
import { conflictOfValues, textOf, type Value, valueAt, valuesDiffer } from './values';

const KEY_IN_PROSE = /`(-{0,2}[A-Za-z][\w.-]*\w)`/g;
const SENTENCE_END = /[.!?;](?:\s|$)|[。！？；]|$/;
const NOUN = /(?: (?:value|option|parameter|field|setting|key|property))?/;
const ENGLISH_LEAD = sequence(NOUN, anyOf(/(?: is)?(?: set)? to /, / is /, / of /, / ?\(/));
const CHINESE_LEAD = / ?(?:参数|配置项|字段|选项|属性)?(?:的?值)?(?:被?(?:设置|设定|设|配置|指定))?[为成是（]/;
/** A version is so plain a value that it may stand later in the sentence, alone in brackets. */
const BEFORE_VERSION = /[^`]*?[(（](?=`?v?\d+(?:\.\d+){2}`?[)）])/;
/** What stands between a key and its value in a sentence. */
const VALUE_LEAD = new RegExp(`^${anyOf(ENGLISH_LEAD, CHINESE_LEAD, BEFORE_VERSION)}`);
/** A sentence with one of these speaks of another value than the example's: a default, a choice or a later step. */
const ENGLISH_OTHER_CASE = anyNameIn(String.raw`
  defaults? if when unless can could may try chang\w+ switch update instead otherwise then now later once or not than
  maximum minimum e\.g such`);
const CHINESE_OTHER_CASE =
  /默认|缺省|如果|若|当|可以|也可|改|调整|否则|然后|再|或|不|最[大小]|[大小]于|[例比]如|时[，,]/;
const OTHER_CASE = new RegExp(anyOf(String.raw`\b${ENGLISH_OTHER_CASE}\b`, CHINESE_OTHER_CASE), 'i');
/** What stands between a key and its value in code. */
const ASSIGNMENT = /["']?[ \t]*[:=]/y;
const NAME_CHARACTER = /[\w.-]/;

/** The value of a key that the code names once. */
function valueInCode(code: Place, key: string): Value | undefined {
  const { document } = code;
  const source = textOf(code);
  const at = source.indexOf(key);
  if (at < 0 || source.includes(key, at + 1) || NAME_CHARACTER.test(source.charAt(at - 1))) return undefined;
  ASSIGNMENT.lastIndex = at + key.length;
  return ASSIGNMENT.test(source) ? valueAt(document, code.start + ASSIGNMENT.lastIndex) : undefined;
}

/** The value that a sentence gives to the key that ends at `keyEnd` of its block. */
function valueInSentence(prose: Place, keyEnd: number): Value | undefined {
  const source = textOf(prose);
  const before = source.slice(0, keyEnd).split(SENTENCE_END).at(-1) ?? '';
  const [after] = source.slice(keyEnd).split(SENTENCE_END, 1);
  const lead = VALUE_LEAD.exec(after)?.[0];
  if (!lead || OTHER_CASE.test(before + after)) return undefined;
  return valueAt(prose.document, prose.start + keyEnd + lead.length);
}

function pairsBeside(document: Document, codePart: number, prosePart: number): ConflictingPair[] {
  const kind = document.layout.kindAt(prosePart);
  if (kind !== 'paragraph' && kind !== 'listItem') return [];
  const source = sourceOfPart(document, prosePart);
  if (!source.includes('`')) return [];
  const prose = placeOfPart(document, prosePart);
  const code = placeOfPart(document, codePart);
  const pairs: ConflictingPair[] = [];
  for (let match = KEY_IN_PROSE.exec(source); match; match = KEY_IN_PROSE.exec(source)) {
    const { index, 0: written, 1: key } = match;
    const coded = valueInCode(code, key);
    if (!coded || source.includes(textOf(coded))) continue;
    const said = valueInSentence(prose, index + written.length);
    if (!said || !valuesDiffer(coded, said)) continue;
    const line = linesOfCode(document, codePart).find(({ end }) => end >= coded.end) ?? code;
    pairs.push({ here: line, there: prose, conflicts: [conflictOfValues(coded, said)], areCopies: false });
  }
  return pairs;
}

/** A sentence that ends in a colon brings in the code after it, and says nothing of the code before. */
function leadsOn(document: Document, part: number): boolean {
  return document.layout.kindAt(part + 1) === 'code' && /[:：]$/.test(sourceOfPart(document, part));
}

export const codeAgainstText = oncePerDocument((document): ConflictingPair[] => {
  const { layout } = document;
  const pairs: ConflictingPair[] = [];
  for (let part = 0; part < layout.count; part++) {
    if (layout.kindAt(part) !== 'code') continue;
    const isBetweenCode = layout.kindAt(part - 2) === 'code';
    if (!isBetweenCode || leadsOn(document, part - 1)) pairs.push(...pairsBeside(document, part, part - 1));
    if (!leadsOn(document, part + 1)) pairs.push(...pairsBeside(document, part, part + 1));
  }
  return pairs;
});
