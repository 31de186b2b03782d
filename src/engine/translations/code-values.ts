/** The lines in which a code block differs from that of a translation by one value. */
import { linesOfCode } from '../counterparts/parts';
import { conflictOfValues, textOf } from '../counterparts/values';
import { anyOf } from '../formats/patterns';
import type { Place } from '../index/document';
import type { DifferingPlaces } from './cell-values';
import { COMMENT } from './literals';
import { within } from './prose-values';

const VALUE = /(?<![a-uw-z\d])\d+(?:\.\d+)*|\b(?:true|false)\b/gi;
const TIME_OF_DAY = /\d\d:\d\d:\d\d/;
const TIMESTAMP = /\b\d{10,}/;
const RESPONSE = /^<? ?HTTP\/\d/;
/** What a program printed differs from one run to the next. */
const OUTPUT = new RegExp(anyOf(TIME_OF_DAY, TIMESTAMP, RESPONSE), 'm');
/** Any address serves as an example. */
const IP_ADDRESS = /^\d+(?:\.\d+){3}$/;
/** The share of lines that may differ in other ways, as translated strings do. */
const MOST_OTHER_LINES = 0.25;
/** Blocks that differ in more values are two examples. */
const MOST_VALUES = 2;

/** The lines of a code block, less their comments. */
export function statementsOf(block: Place): Place[] {
  const lines = linesOfCode(block.document, block.document.layout.indexOf(block.start));
  const statements = lines.map((line) => within(line, { start: 0, end: textOf(line).replace(COMMENT, '').length }));
  return statements.filter(({ start, end }) => end > start);
}

function frameOf(line: Place): string {
  return textOf(line).replace(VALUE, '0').replace(/\s/g, '');
}

function valuesIn(line: Place): Place[] {
  const values = textOf(line).matchAll(VALUE);
  return Array.from(values, ({ 0: value, index }) => within(line, { start: index, end: index + value.length }));
}

function differingValues(source: Place, translated: Place): DifferingPlaces[] {
  const others = valuesIn(translated);
  return valuesIn(source).flatMap((value, i) => {
    const other = others.at(i);
    if (!other || textOf(value).toLowerCase() === textOf(other).toLowerCase()) return [];
    if (IP_ADDRESS.test(textOf(value))) return [];
    return { source, translated, conflict: conflictOfValues(value, other) };
  });
}

export function conflictsInCode(source: Place, translated: Place): DifferingPlaces[] {
  if (textOf(source) === textOf(translated) || OUTPUT.test(textOf(source))) return [];
  const sourceLines = statementsOf(source);
  const translatedLines = statementsOf(translated);
  if (sourceLines.length !== translatedLines.length) return [];
  const alike = [...sourceLines.keys()].filter((i) => frameOf(sourceLines[i]) === frameOf(translatedLines[i]));
  if (sourceLines.length - alike.length > MOST_OTHER_LINES * sourceLines.length) return [];
  const differing = alike.flatMap((i) => differingValues(sourceLines[i], translatedLines[i]));
  const distinct = new Map(differing.map((each) => [`${each.conflict.here} ${each.conflict.there}`, each]));
  return distinct.size <= MOST_VALUES ? [...distinct.values()] : [];
}
