/** Reads which default a document gives for which name. */
import { anyOf, sequence } from '../formats/patterns';
import type { Span } from '../text/span';
import { isRecord } from './pages';
import { type Document, oncePerDocument } from '../index/document';
import { columnOf, rowKeyOf, sourceOfPart } from './parts';
import { type Value, valueAt } from './values';

export interface StatedDefault {
  document: Document;
  name: string;
  /** Where the name stands. A heading and a row, of a table or a list, define it, and a sentence only mentions it. */
  namedBy: 'heading' | 'row' | 'sentence';
  /** The part that holds the name. */
  namePart: number;
  /** The part that holds the value. */
  part: number;
  /** The words that announce the value. In a column they are none, and for an empty cell this is missing. */
  lead: Span | undefined;
}

/** A search for these is quick, and `LEAD` is tried only where it stops. */
const KEYWORD = /[dD]efault|默认|缺省/g;
const ENGLISH_LEAD = sequence(
  /[dD]efault/,
  anyOf(/s to /, /(?: value)?(?: is |\** ?:\**)/, /(?: value)? of `+[^`]+`+ is /),
);
const CHINESE_LEAD = sequence(/默认|缺省/, anyOf(/值?\**[：:]\**/, /值?[为是]/, /值/));
const LEAD = new RegExp(anyOf(ENGLISH_LEAD, CHINESE_LEAD), 'y');
const COLUMN_TITLE = /^\W*(?:default(?: value)?|默认值?|缺省值?)\W*$/i;

const NAME = /-{0,2}[A-Za-z][\w.-]*\w/;
/** A title or a row key that is one name. A type, a badge or a note in brackets may follow it. */
const TITLE = new RegExp(sequence(/^[`*[]*/, `(?<name>${NAME.source})`, /[`*]*/, /$|\]| *(?:\\?\[|[<(（{])/));
const ONLY_NAME = new RegExp(`^${NAME.source}$`);
/** A list item that starts with a name and describes it. */
const ENTRY = new RegExp(sequence(/^[*[]*`+/, `(?<name>${NAME.source})`, /`+\**/, / *[:：(（–—-]/));
const CODE_SPAN = /`+[^`]+`+/g;
const SENTENCE_END = /[.!?;]\s|[。！？；]/;

/** Words that tie a default to one version, platform or mode. */
const ENGLISH_CONDITION =
  /\b(?:if|when|unless|before|since|until|previously|earlier|was|changed?|otherwise|v?\d+\.\d+\.\w)\b/;
const CHINESE_CONDITION = /如果|若|当|之前|以前|此前|版本|原[来先]|对于|[从起时]/;
const CONDITION = new RegExp(anyOf(ENGLISH_CONDITION, CHINESE_CONDITION), 'i');
/** Only a label may stand before a default that belongs to the heading. */
const OWN_SUBJECT = /^\W*(?:the |its |该[\u4e00-\u9fff]{2,4}|其)?$/i;

function nameIn(document: Document, part: number): string | undefined {
  if (part < 0) return undefined;
  return TITLE.exec(sourceOfPart(document, part).replaceAll('\\_', '_'))?.groups?.name;
}

/** The rows under a column that is titled "Default". A row whose cell is empty still defines its name. */
function readColumn(document: Document, title: number): StatedDefault[] {
  const { layout } = document;
  const titleKey = rowKeyOf(document, title);
  const isInFirstRow = layout.kindAt(titleKey - 1) !== 'tableCell';
  if (titleKey === title || !isInFirstRow) return [];
  const column = columnOf(document, title);
  const rows: StatedDefault[] = [];
  let row: StatedDefault | undefined;
  for (let part = title + 1; layout.kindAt(part) === 'tableCell'; part++) {
    const key = rowKeyOf(document, part);
    if (key === titleKey) continue;
    if (key === part) {
      const name = nameIn(document, part);
      row = name ? { document, name, namedBy: 'row', namePart: part, part, lead: undefined } : undefined;
      if (row) rows.push(row);
    } else if (row && columnOf(document, part) === column) {
      row.part = part;
      const { start } = layout.spanAt(part);
      row.lead = { start, end: start };
    }
  }
  return rows;
}

type Naming = Pick<StatedDefault, 'name' | 'namedBy' | 'namePart'>;

/** The name that a part describes as a row of a table or a list. */
function namingByRow(document: Document, part: number): Naming | undefined {
  const isCell = document.layout.kindAt(part) === 'tableCell';
  const namePart = isCell ? rowKeyOf(document, part) : part;
  const name = isCell ? nameIn(document, namePart) : ENTRY.exec(sourceOfPart(document, part))?.groups?.name;
  return name ? { name, namedBy: 'row', namePart } : undefined;
}

/** Whose default a part gives. `sentences` are the part's, up to the words that announce the value. */
function namingOf(document: Document, part: number, sentences: readonly string[], lead: string): Naming | undefined {
  const subject = sentences[sentences.length - 1];
  const codeSpans = (subject + lead).match(CODE_SPAN)?.map((span) => span.replaceAll('`', '')) ?? [];
  const row = namingByRow(document, part);
  if (row) return codeSpans.every((span) => span === row.name) ? row : undefined;
  if (codeSpans.length > 0) {
    const isOneName = codeSpans.length === 1 && ONLY_NAME.test(codeSpans[0]);
    return isOneName ? { name: codeSpans[0], namedBy: 'sentence', namePart: part } : undefined;
  }
  const isLabel = sentences.length === 1 && OWN_SUBJECT.test(subject) && document.layout.kindAt(part) !== 'tableCell';
  const heading = isLabel ? document.layout.headingOver(part) : -1;
  const name = nameIn(document, heading);
  return name ? { name, namedBy: 'heading', namePart: heading } : undefined;
}

function sentencesBefore(document: Document, part: number, lead: Span): string[] {
  const { start } = document.layout.spanAt(part);
  return start === lead.start ? [''] : document.text.slice(start, lead.start).split(SENTENCE_END);
}

function readSentence(document: Document, part: number, lead: Span): StatedDefault | undefined {
  const naming = namingOf(document, part, sentencesBefore(document, part, lead), document.source(lead));
  return naming && { document, name: naming.name, namedBy: naming.namedBy, namePart: naming.namePart, part, lead };
}

/** Nothing unless it is a plain value that always holds. Few are asked for, since most names are stated once. */
export function valueOf({ document, part, lead }: StatedDefault): Value | undefined {
  if (!lead) return undefined;
  const before = sentencesBefore(document, part, lead).at(-1) ?? '';
  const [after] = document.text.slice(lead.end, document.layout.spanAt(part).end).split(SENTENCE_END, 1);
  return CONDITION.test(`${before} ${after}`) ? undefined : valueAt(document, lead.end);
}

export const statedDefaultsIn = oncePerDocument((document): StatedDefault[] => {
  const { layout, text } = document;
  const stated: StatedDefault[] = [];
  if (isRecord(document)) return stated;
  for (let keyword = KEYWORD.exec(text); keyword; keyword = KEYWORD.exec(text)) {
    const { index } = keyword;
    const part = layout.indexOf(index);
    const kind = layout.kindAt(part);
    if (!kind || kind === 'code' || kind === 'heading') continue;
    if (kind === 'tableCell' && COLUMN_TITLE.test(sourceOfPart(document, part))) {
      stated.push(...readColumn(document, part));
      continue;
    }
    LEAD.lastIndex = index;
    const sentence = LEAD.test(text) ? readSentence(document, part, { start: index, end: LEAD.lastIndex }) : undefined;
    if (sentence) stated.push(sentence);
  }
  return stated;
});
