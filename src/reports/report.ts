/** The result of a scan as plain data: what `scan --format json` prints. */
import { type ConflictQuotes, quotesOnly } from '../engine/conflicts/conflicts';
import type { Commit } from '../engine/history/commit-record';
import type { MatchKind } from '../engine/matching/verifier';
import type { Document, Place } from '../engine/index/document';
import { conflictOf, type Finding, isDuplicated, type Match } from '../engine/findings/finding';
import type { NearCopies } from '../engine/findings/near-copies';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Position } from '../engine/text/line-map';
import { distinctConflicts } from './distinct-conflicts';
import { type DocumentRate, documentRates, rateOf } from './rates';
import type { Skipped, Workspace } from '../workspace/workspace';

export interface Location {
  path: string;
  start: Position;
  /** Its column is exclusive. */
  end: Position;
  /** In a Word or PDF file, where lines and columns are those of its extracted text. */
  page?: number;
  paragraph?: number;
}

export interface ReportedMatch extends Location {
  kind: MatchKind;
  similarity: number;
  conflicts?: ConflictQuotes[];
}

export interface ReportedFinding extends Location {
  group: string;
  matchCount: number;
  /** Present when the paragraph has so many variants that `matchCount` is a lower bound. */
  capped?: true;
  matches: ReportedMatch[];
}

/** A copy that is kept in sync and no longer agrees with the others, or either side of an edit that left one behind. */
export interface ReportedOutOfSync extends Location {
  edited: boolean;
  others: Location[];
  /** A file whose copy is gone. */
  lostIn?: string;
  /** For a copy that was left behind: the commit that changed the first of `others`, unless it is not committed. */
  commit?: Commit;
  /** For a copy that was left behind: whether the edit changes a fact, a name or a command, and not only the words. */
  substance?: boolean;
  /** For a copy that was left behind: what it says, and what the first of `others` says instead. */
  lacks?: ConflictQuotes[];
}

export interface Summary {
  files: number;
  /** Those long enough to be compared. */
  paragraphs: number;
  /** The paragraphs that have a copy. A line that only has a counterpart is a finding, but not one of these. */
  duplicated: number;
  /** The groups of those paragraphs. */
  groups: number;
  /** The findings that contradict another place. Both sides count, and so does each of their copies. */
  conflicts: number;
  /** Each disagreement once. */
  distinctConflicts: number;
  /** The share of the compared words that stand in a finding. */
  rate: number;
}

export interface Report {
  schema: 1;
  summary: Summary;
  findings: ReportedFinding[];
  documents: DocumentRate[];
  nearCopies: { path: string; copies: { path: string; similarity: number }[] }[];
  outOfSync: ReportedOutOfSync[];
  skipped: Skipped[];
}

/** The most other copies that are listed for a copy that is out of sync. */
const MOST_OTHERS = 10;

export function locate({ document, start, end }: Place): Location {
  const location = { path: document.path, start: document.positionAt(start), end: document.positionAt(end) };
  return document.format.isExtracted ? { ...location, ...document.printedAt(start) } : location;
}

/** Every finding, in the order of the paths and then of the text. */
export function allFindings(workspace: Workspace): Finding[] {
  return workspace.index.documents().flatMap(({ path }) => workspace.findings(path));
}

export function reportedDocuments({ index, isReported }: Workspace): Document[] {
  return index.documents().filter(({ path }) => isReported(path));
}

/** The near-copy documents that still have a finding to report. */
export function nearCopiesOf({ view }: Workspace, findings: readonly Finding[]): NearCopies[] {
  const withFindings = new Set(findings.map(({ place }) => place.document));
  const hasFinding = ({ representative, copies }: NearCopies): boolean =>
    withFindings.has(representative) || copies.some(({ document }) => withFindings.has(document));
  return view.nearCopies().filter(hasFinding);
}

export function summarise(workspace: Workspace, findings: readonly Finding[]): Summary {
  const documents = reportedDocuments(workspace);
  const duplicated = findings.filter(isDuplicated);
  return {
    files: documents.length,
    paragraphs: documents.reduce((sum, { paragraphs }) => sum + paragraphs.length, 0),
    duplicated: duplicated.length,
    groups: new Set(duplicated.map(({ paragraph }) => workspace.view.groupOf(paragraph))).size,
    conflicts: findings.filter(conflictOf).length,
    distinctConflicts: distinctConflicts(workspace, findings).length,
    rate: rateOf(documents, findings),
  };
}

// Here and in `reportFinding` the location is copied field by field, which is quicker than spreading it.
function reportMatch({ place, kind, similarity, conflicts }: Match): ReportedMatch {
  const { path, start, end, page, paragraph } = locate(place);
  return { path, start, end, page, paragraph, kind, similarity, conflicts: conflicts?.map(quotesOnly) };
}

function reportFinding(finding: Finding, { index, view }: Workspace): ReportedFinding {
  const { path, start, end, page, paragraph } = locate(finding.place);
  const reported: ReportedFinding = {
    path,
    start,
    end,
    page,
    paragraph,
    group: view.groupOf(finding.paragraph)?.id ?? '',
    matchCount: finding.matchCount,
    matches: finding.matches.map(reportMatch),
  };
  if (index.isCapped(finding.paragraph.distinctText)) reported.capped = true;
  return reported;
}

function reportOutOfSync({ place, isEdited, others, lostIn, leftBehind }: OutOfSyncCopy): ReportedOutOfSync {
  const reported = { ...locate(place), edited: isEdited, others: others.slice(0, MOST_OTHERS).map(locate), lostIn };
  if (!leftBehind || isEdited) return reported;
  const [{ commit, weight, differences }] = leftBehind;
  const lacks = differences.map(({ own, changed }) => ({ here: own, there: changed }));
  return { ...reported, commit, substance: weight === 'substance', lacks };
}

export function buildReport(workspace: Workspace, findings: readonly Finding[] = allFindings(workspace)): Report {
  return {
    schema: 1,
    summary: summarise(workspace, findings),
    findings: findings.map((finding) => reportFinding(finding, workspace)),
    documents: documentRates(reportedDocuments(workspace), findings),
    nearCopies: nearCopiesOf(workspace, findings).map(({ representative, copies }) => ({
      path: representative.path,
      copies: copies.map(({ document, similarity }) => ({ path: document.path, similarity })),
    })),
    outOfSync: workspace.outOfSync().map(reportOutOfSync),
    skipped: workspace.skipped(),
  };
}
