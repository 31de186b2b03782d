/** The value of a setting, as a sentence, a table or a line of code gives it. */
import { type Conflict, conflictsBetween } from '../conflicts/conflicts';
import { sideOfText } from '../conflicts/side';
import { anyOf, groupsOf, sequence } from '../formats/patterns';
import type { Document, Place } from '../index/document';

/** Only values of one kind are compared: `1` may well mean `true`, and `60` may mean `1m`. */
export interface Value extends Place {
  kind: 'switch' | 'version' | 'number' | 'amount' | 'word';
}

const ON = /^(?:true|on|yes|enabled?|开启|打开|启用)$/i;
const SWITCH = /(?<switch>true|false|on|off|yes|no|enabled?|disabled?|开启|打开|启用|关闭|禁用)/;
const VERSION = /(?<version>v?\d+(?:\.\d+){2,3})/;
const NUMBER = /-?\d+(?:,\d{3})*(?:\.\d+)?/;
const UNIT = anyOf(
  /[kmgt]i?b|[kmgt]|[mµun]?s|h|d|%/,
  /(?:millisecond|second|minute|hour|day|byte)s?/,
  /毫?秒|分钟|小时|天|字节/,
);
const AMOUNT = `(?<amount>${sequence(NUMBER, / ?/, UNIT)})`;
/** Any other word must be quoted, or every sentence would seem to give one. */
const QUOTED_WORD = /(?<=[`"'])(?<word>[a-z][\w-]*)(?=[`"'])/;
const OPENING = /[ \t]*[`"'*]*/;
/** What follows a value that is whole, and not the start of an expression, a date or a longer name. */
const WHOLE = /(?![\w-]|[.:/,]\w| ?[*/×^<]+ ?\d| [*/×+] | \w+[`"'])/;
const VALUE = new RegExp(
  sequence(OPENING, anyOf(SWITCH, VERSION, AMOUNT, `(?<number>${NUMBER.source})`, QUOTED_WORD), WHOLE),
  'iy',
);
const KINDS = ['switch', 'version', 'amount', 'number', 'word'] as const;

/** The value that starts at an offset, after any spaces and quotes. */
export function valueAt(document: Document, offset: number): Value | undefined {
  VALUE.lastIndex = offset;
  const match = VALUE.exec(document.text);
  if (!match) return undefined;
  const groups = groupsOf(match);
  for (const kind of KINDS) {
    const written = groups[kind];
    if (written) return { document, start: VALUE.lastIndex - written.length, end: VALUE.lastIndex, kind };
  }
  return undefined;
}

export function textOf(place: Place): string {
  return place.document.source(place);
}

function numberOf(value: Value): number {
  return Number(textOf(value).replaceAll(',', ''));
}

function quantitiesDiffer(a: string, b: string): boolean {
  return conflictsBetween(sideOfText(a), sideOfText(b), { isCounterpart: true }).length > 0;
}

export function valuesDiffer(a: Value, b: Value): boolean {
  if (a.kind !== b.kind || textOf(a).toLowerCase() === textOf(b).toLowerCase()) return false;
  if (a.kind === 'switch') return ON.test(textOf(a)) !== ON.test(textOf(b));
  if (a.kind === 'number') return numberOf(a) !== numberOf(b);
  return a.kind === 'word' || quantitiesDiffer(textOf(a), textOf(b));
}

export function conflictOfValues(here: Place, there: Place): Conflict {
  return {
    here: textOf(here),
    there: textOf(there),
    hereSpan: { start: here.start, end: here.end },
    thereSpan: { start: there.start, end: there.end },
  };
}
