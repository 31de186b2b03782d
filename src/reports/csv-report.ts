import { type Options, stringify } from 'csv-stringify/sync';
import type { ConflictQuotes } from '../engine/conflicts/conflicts';
import { conflictOf, type Finding } from '../engine/findings/finding';
import { bestPassagesOf, type SharedPassage } from '../engine/findings/passages';
import type { LackedEdit } from '../engine/history/left-behind';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { lackedEditsOf } from '../engine/sync/left-behind-copies';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { printable } from '../engine/text/printable';
import type { LaggingTranslation } from '../workspace/translations';
import type { Pieces } from './pieces';
import { locate } from './report';
import { lagsOf, outOfSyncOf, type Scan } from './scan';
import { lagCounts } from './translation-messages';
import { sectionRowsIn } from './triage';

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
  'match_count',
  'section',
  'cell',
  'match_cell',
] as const;
/** Spreadsheets in some locales split cells at these too. */
const OTHER_SEPARATORS = /[;\t]/;
const DIALECT: Options = { escape_formulas: true, record_delimiter: 'windows', quoted_match: OTHER_SEPARATORS };

/** A column that a row lacks is left empty. */
type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** A Word or PDF file has a paragraph in place of a line. */
function placeCells(place: Place): Row {
  const { path, start, page, paragraph } = locate(place);
  return { path, line: paragraph ?? start.line, page, cell: start.cell };
}

function matchPlaceCells(place: Place): Row {
  const { path, line, page, cell } = placeCells(place);
  return { match_path: path, match_line: line, match_page: page, match_cell: cell };
}

/** A bare id such as 12e45678 would be taken for a number. */
function idCell(id: string | undefined): string | undefined {
  return id && `#${id}`;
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
function leftBehindRow({ merge: { stale, changed }, differences, commit }: LackedEdit): Row {
  return {
    ...placeCells(stale),
    ...matchPlaceCells(changed),
    kind: 'leftBehind',
    conflicts: conflictsCell(differences.map((difference) => ({ here: difference.own, there: difference.changed }))),
    text: sourceCell(stale),
    match_text: sourceCell(changed),
    commit: commit && `${commit.date} ${commit.id} ${commit.subject}`,
  };
}

function syncedRow({ place, others, lostIn }: OutOfSyncCopy): Row {
  const row = { ...placeCells(place), kind: 'outOfSync', text: sourceCell(place), match_count: others.length };
  if (others.length === 0) return { ...row, match_path: lostIn };
  return { ...row, ...matchPlaceCells(others[0]), match_text: sourceCell(others[0]) };
}

function lagRow(lag: LaggingTranslation): Row {
  return { ...placeCells(lag.place), kind: 'lagging', match_path: lag.source.path, text: lagCounts(lag) };
}

function passageCells({ here, there, match }: SharedPassage): Row {
  return {
    ...placeCells(here),
    ...matchPlaceCells(there),
    kind: match.sharesOnlySubject ? 'sameSubject' : match.kind,
    similarity: match.sharesOnlySubject ? undefined : match.similarity,
    conflicts: conflictsCell(match.conflicts),
    text: textCell(here),
    match_text: textCell(there),
  };
}

function sectionIdsOf(scan: Scan): Map<Finding, string> {
  const sectionIds = new Map<Finding, string>();
  for (const { section, findings } of sectionRowsIn(scan)) {
    for (const finding of findings) sectionIds.set(finding, section.id);
  }
  return sectionIds;
}

/** A paragraph that is pieced together from several sources is a copy of each, and has a row for each passage. */
function findingRows(finding: Finding, sectionId: string | undefined, { workspace }: Scan): Row[] {
  return bestPassagesOf(finding).map((passage) => ({
    ...passageCells(passage),
    group: idCell(workspace.view.groupOf(finding.paragraph)?.id),
    match_count: finding.matchCount,
    section: idCell(sectionId),
  }));
}

/** What matters most comes first. */
function* rowsOf(scan: Scan): Generator<Row, void> {
  const outOfSync = outOfSyncOf(scan);
  const sectionIds = sectionIdsOf(scan);
  const conflicting = scan.findings.filter(conflictOf);
  const others = scan.findings.filter((finding) => !conflictOf(finding));
  for (const copy of outOfSync.filter(({ leftBehind }) => !leftBehind)) yield syncedRow(copy);
  for (const edit of lackedEditsOf(outOfSync)) yield leftBehindRow(edit);
  for (const finding of conflicting) yield* findingRows(finding, sectionIds.get(finding), scan);
  for (const lag of lagsOf(scan)) yield lagRow(lag);
  for (const finding of others) yield* findingRows(finding, sectionIds.get(finding), scan);
}

function harmless(cell: string | number | undefined): string | number | undefined {
  return typeof cell === 'string' ? printable(cell) : cell;
}

/** A row for each copy, with its leading match, and one for each page that lags. */
export function* csvReport(scan: Scan): Pieces {
  // Excel reads a file as UTF-8 only if it has a byte order mark.
  yield stringify([COLUMNS], { ...DIALECT, bom: true });
  for (const row of rowsOf(scan)) yield stringify([COLUMNS.map((column) => harmless(row[column]))], DIALECT);
}
