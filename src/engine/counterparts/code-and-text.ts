/** A value in a code block, against the sentence beside it that names its key. */
import { anyNameIn, anyOf, sequence } from '../formats/patterns';
import { type Document, oncePerDocument, type Place } from '../index/document';
import type { ConflictingPair } from './pair';
import { linesOfCode, placeOfPart, sourceOfPart } from './parts';
import { conflictOfValues, textOf, type Value, valueAt, valuesDiffer } from './values';

const KEY = /`(-{0,2}[A-Za-z][\w.-]*\w)`/;
const SENTENCE_END = /[.!?;](?:\s|$)|[。！？；]|$/;
const NOUN = /(?: (?:value|option|parameter|field|setting|key|property))?/;
const ENGLISH_LEAD = sequence(NOUN, anyOf(/(?: is)?(?: set)? to /, / is /, / of /, / ?\(/));
const CHINESE_LEAD = / ?(?:参数|配置项|字段|选项|属性)?(?:的?值)?(?:被?(?:设置|设定|设|配置|指定))?[为成是（]/;
/** A version is so plain a value that it may stand later in the sentence, alone in brackets. */
const BEFORE_VERSION = /[^`]*?[(（](?=`?v?\d+(?:\.\d+){2}`?[)）])/;
/** What stands between a key and its value in a sentence. */
const ANY_LEAD = anyOf(ENGLISH_LEAD, CHINESE_LEAD, BEFORE_VERSION);
const VALUE_LEAD = new RegExp(`^${ANY_LEAD}`);
const KEY_WITH_VALUE = new RegExp(sequence(KEY, `(?=${ANY_LEAD})`), 'g');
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

/** Prose between two code blocks speaks of the later one if it ends in a colon, and otherwise of the earlier. */
function speaksOf(document: Document, prosePart: number, codePart: number): boolean {
  const { layout } = document;
  const leadsOn = layout.kindAt(prosePart + 1) === 'code' && /[:：]$/.test(sourceOfPart(document, prosePart));
  if (codePart < prosePart) return !leadsOn;
  return leadsOn || layout.kindAt(prosePart - 1) !== 'code';
}

function pairsBeside(document: Document, codePart: number, prosePart: number): ConflictingPair[] {
  const source = sourceOfPart(document, prosePart);
  const prose = placeOfPart(document, prosePart);
  const code = placeOfPart(document, codePart);
  const pairs: ConflictingPair[] = [];
  for (const { index, 0: written, 1: key } of source.matchAll(KEY_WITH_VALUE)) {
    const coded = valueInCode(code, key);
    if (!coded || source.includes(textOf(coded))) continue;
    const said = valueInSentence(prose, index + written.length);
    if (!said || !valuesDiffer(coded, said)) continue;
    const line = linesOfCode(document, codePart).find(({ end }) => end >= coded.end) ?? code;
    pairs.push({ here: line, there: prose, conflicts: [conflictOfValues(coded, said)], areCopies: false });
  }
  return pairs;
}

/** Few parts pass this test, which spares the others a closer look. */
function mayGiveValue(document: Document, part: number): boolean {
  const kind = document.layout.kindAt(part);
  if (kind !== 'paragraph' && kind !== 'listItem') return false;
  const source = sourceOfPart(document, part);
  return source.includes('`') && source.search(KEY_WITH_VALUE) >= 0;
}

export const codeAgainstText = oncePerDocument((document): ConflictingPair[] => {
  const pairs: ConflictingPair[] = [];
  const look = (code: number, prose: number): void => {
    if (!mayGiveValue(document, prose) || !speaksOf(document, prose, code)) return;
    pairs.push(...pairsBeside(document, code, prose));
  };
  for (const code of document.layout.indicesOf('code')) {
    look(code, code - 1);
    look(code, code + 1);
  }
  return pairs;
});
