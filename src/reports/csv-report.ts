import { stringify } from 'csv-stringify/sync';
import type { ConflictQuotes } from '../engine/conflicts/conflicts';
import { passagesOf, type SharedPassage } from '../engine/findings/passages';
import type { LackedEdit } from '../engine/history/left-behind';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { lackedEditsOf } from '../engine/sync/left-behind-copies';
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
  'commit',
];
/** Spreadsheets in some locales split cells at these too. */
const OTHER_SEPARATORS = /[;\t]/;

const EMPTY = '';

type Cell = string | number | undefined;

/** The path, the line and the page. A Word or PDF file has a paragraph in place of a line. */
function placeCells(place: Place): Cell[] {
  const { path, start, page, paragraph } = locate(place);
  return [path, paragraph ?? start.line, page];
}

function textCell(place: Place): string {
  return clip(place.document.prose(place), LONGEST_CELL);
}

function sourceCell(place: Place): string {
  return clip(place.document.source(place), LONGEST_CELL);
}

function conflictsCell(conflicts: readonly ConflictQuotes[] = []): string {
  return clip(conflicts.map(({ here, there }) => `${here} ≠ ${there}`).join('; '), LONGEST_CELL);
}

/** Its texts are as they are written, since the edit may be in code or in a link's address. */
function leftBehindRow({ merge: { stale, changed }, differences, commit }: LackedEdit): Cell[] {
  return [
    ...placeCells(stale),
    EMPTY,
    'leftBehind',
    EMPTY,
    ...placeCells(changed),
    conflictsCell(differences.map((difference) => ({ here: difference.own, there: difference.changed }))),
    sourceCell(stale),
    sourceCell(changed),
    commit && `${commit.date} ${commit.id} ${commit.subject}`,
  ];
}

function passageRow({ here, there, match }: SharedPassage, groupId = ''): Cell[] {
  return [
    ...placeCells(here),
    // A bare id such as 12e45678 would be taken for a number.
    `#${groupId}`,
    ...(match.sharesOnlySubject ? ['sameSubject', EMPTY] : [match.kind, match.similarity]),
    ...placeCells(there),
    conflictsCell(match.conflicts),
    textCell(here),
    textCell(there),
    EMPTY,
  ];
}

/** A row for each copy that was left behind. Then one for each listed match or passage of it, conflicts first. */
export function csvReport({ workspace, findings }: Scan): string {
  const conflictRows: Cell[][] = [];
  const otherRows: Cell[][] = [];
  for (const finding of findings) {
    const groupId = workspace.view.groupOf(finding.paragraph)?.id;
    for (const passage of finding.matches.flatMap((match) => passagesOf(finding, match))) {
      const rows = passage.match.conflicts ? conflictRows : otherRows;
      rows.push(passageRow(passage, groupId));
    }
  }
  const leftBehindRows = lackedEditsOf(workspace.outOfSync()).map(leftBehindRow);
  return stringify([COLUMNS, ...leftBehindRows, ...conflictRows, ...otherRows], {
    // Excel reads a file as UTF-8 only if it has a byte order mark.
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: OTHER_SEPARATORS,
  });
}
