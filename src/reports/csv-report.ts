import { stringify } from 'csv-stringify/sync';
import { passagesOf, type SharedPassage } from '../engine/findings/passages';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { locate } from './report';
import type { Scan } from './scan';

/** Excel holds little more in a cell. */
const LONGEST_CELL = 32_000;
const COLUMNS = [
  'path',
  'line',
  'page',
  'group',
  'kind',
  'similarity',
  'match_path',
  'match_line',
  'match_page',
  'conflicts',
  'text',
  'match_text',
];
/** Spreadsheets in some locales split cells at these too. */
const OTHER_SEPARATORS = /[;\t]/;

type Cell = string | number | undefined;

/** The path, the line and the page. A Word or PDF file has a paragraph in place of a line. */
function placeCells(place: Place): Cell[] {
  const { path, start, page, paragraph } = locate(place);
  return [path, paragraph ?? start.line, page];
}

function textCell(place: Place): string {
  return clip(place.document.prose(place), LONGEST_CELL);
}

function rowOf({ here, there, match }: SharedPassage, groupId: string): Cell[] {
  return [
    ...placeCells(here),
    // A bare id such as 12e45678 would be taken for a number.
    `#${groupId}`,
    match.kind,
    match.similarity,
    ...placeCells(there),
    match.conflicts?.map((conflict) => `${conflict.here} ≠ ${conflict.there}`).join('; '),
    textCell(here),
    textCell(there),
  ];
}

/** A row for each listed match, or for each passage of it. */
export function csvReport({ workspace, findings }: Scan): string {
  const rows = findings.flatMap((finding) => {
    const groupId = workspace.view.groupOf(finding.paragraph)?.id ?? '';
    const passages = finding.matches.flatMap((match) => passagesOf(finding, match));
    return passages.map((passage) => rowOf(passage, groupId));
  });
  return stringify([COLUMNS, ...rows], {
    // Excel reads a file as UTF-8 only if it has a byte order mark.
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: OTHER_SEPARATORS,
  });
}
