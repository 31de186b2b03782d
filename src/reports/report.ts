/** The result of a scan as plain data: what `scan --format json` prints. */
import type { CheckedDocument } from '../engine/borrowing/checked-document';
import { type ConflictQuotes, quotesOnly } from '../engine/conflicts/conflicts';
import type { Commit } from '../engine/history/commit-record';
import { clip } from '../engine/matching/abridge';
import type { MatchKind } from '../engine/matching/verifier';
import type { Document, Paragraph, Place } from '../engine/index/document';
import { conflictOf, type Finding, isDuplicated, type Match } from '../engine/findings/finding';
import type { NearCopies } from '../engine/findings/near-copies';
import { type SentencePair, sentencePairsOf } from '../engine/findings/sentence-pairs';
import { finish, type Steps } from '../engine/math/steps';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Position } from '../engine/text/line-map';
import { distinctConflicts } from './distinct-conflicts';
import type { WithLazy } from './json-pieces';
import { type ReportedLayout, reportLayout } from './layout';
import { bodyRateOf, checkedDocuments, type LibraryRate, libraryRate } from './library-rates';
import { mapLazily } from './pieces';
import { type DocumentRate, documentRate, findingsByDocument, rateOf } from './rates';
import { lagsOf, outOfSyncOf, type Scan } from './scan';
import { type SectionRow, sectionRowsIn } from './triage';
import type { LaggingTranslation } from '../workspace/translations';
import type { Skipped } from '../workspace/indexed-folder';
import type { Workspace } from '../workspace/workspace';

export interface Location {
  path: string;
  start: Position;
  /** Its column is exclusive. */
  end: Position;
  /** In a Word or PDF file, where lines and columns are those of its extracted text. */
  page?: number;
  paragraph?: number;
}

export type Range = Pick<Location, 'start' | 'end'>;

export interface ReportedMatch extends Location {
  kind: MatchKind;
  similarity: number;
  conflicts?: ConflictQuotes[];
  /** From the sentence model: the sentences that correspond, `here` in the finding's file and `there` in this one. */
  sentences?: SentencePair<Range>[];
}

export interface ReportedFinding extends Location {
  group: string;
  /** The start of its text as a reader sees it, on one line. */
  excerpt: string;
  matchCount: number;
  /** Present when the paragraph has so many variants that `matchCount` is a lower bound. */
  capped?: true;
  matches: ReportedMatch[];
}

/** A run of matched blocks that stands in several places. */
export interface ReportedSection {
  id: string;
  places: Location[];
  /** The length of the prose that the places have in common. */
  words: number;
  /** The words that merging the places would save, less those that another section saves. */
  savedWords: number;
  /** Whether the places have the same source, but for white space. */
  identical: boolean;
  /** What all the places have. The paragraphs are those outside tables. */
  paragraphs: number;
  tableRows: number;
  codeBlocks: number;
  /** The ids of its groups, from top to bottom. */
  groups: string[];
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

/** A translated page that lacks something of its source. The location is that of its first heading or paragraph. */
export interface ReportedLag extends Location {
  source: string;
  /** About how many words of the source are missing or changed. */
  words: number;
  /** In the source. */
  missing: (Location & { kind: 'section' | 'row' | 'item' })[];
  /** The paragraphs of the source that changed after `since`, the commit that last translated the page. */
  changed: Location[];
  since?: { id: string; date: string };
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
  /** The share of the compared words that stand in a finding. Against a library, a share of all the body text. */
  rate: number;
}

export interface Report {
  schema: 1;
  summary: Summary;
  layout: ReportedLayout;
  findings: ReportedFinding[];
  sections: ReportedSection[];
  /** Against a library each has the further figures of a thesis. */
  documents: (DocumentRate & Partial<LibraryRate>)[];
  nearCopies: { path: string; copies: { path: string; similarity: number }[] }[];
  outOfSync: ReportedOutOfSync[];
  lagging: ReportedLag[];
  skipped: Skipped[];
}

/** The most other copies that are listed for a copy that is out of sync. */
const MOST_OTHERS = 10;
/** In characters. */
const EXCERPT_LENGTH = 160;

export function locate({ document, start, end }: Place): Location {
  const location = { path: document.path, start: document.positionAt(start), end: document.positionAt(end) };
  return document.format.isExtracted ? { ...location, ...document.printedAt(start) } : location;
}

/** Every finding, in the order of the paths and then of the text. */
export function* findingsInSteps(workspace: Workspace): Steps<Finding[]> {
  const documents = workspace.index.documents();
  const findings: Finding[][] = [];
  for (const { path } of documents) {
    findings.push(workspace.findings(path));
    yield findings.length / documents.length;
  }
  return findings.flat();
}

export function allFindings(workspace: Workspace): Finding[] {
  return finish(findingsInSteps(workspace));
}

export function reportedDocuments({ index, isReported }: Workspace): Document[] {
  return index.documents().filter(({ path }) => isReported(path));
}

/** The near-copy documents that still have a finding to report. */
export function nearCopiesOf(workspace: Workspace, findings: readonly Finding[]): NearCopies[] {
  if (findings.length === 0) return [];
  const withFindings = new Set(findings.map(({ place }) => place.document));
  const hasFinding = ({ representative, copies }: NearCopies): boolean =>
    withFindings.has(representative) || copies.some(({ document }) => withFindings.has(document));
  return workspace.view.nearCopies(workspace.isOneSided ? withFindings : undefined).filter(hasFinding);
}

const checkedByScan = new WeakMap<Scan, CheckedDocument[]>();

/** The reported documents as they stand against the library. The summary, the rates and the exit code all need them. */
export function checkedDocumentsOf(scan: Scan): CheckedDocument[] {
  const checked = checkedByScan.get(scan) ?? checkedDocuments(reportedDocuments(scan.workspace), scan.findings);
  checkedByScan.set(scan, checked);
  return checked;
}

function ownFindingsOf({ workspace, findings }: Scan): Map<Document, Finding[]> {
  return findingsByDocument(reportedDocuments(workspace), findings);
}

function reportedRates(scan: Scan): LazyReport['documents'] {
  if (scan.workspace.library.length > 0) return mapLazily(checkedDocumentsOf(scan), libraryRate);
  return mapLazily(ownFindingsOf(scan), ([document, own]) => documentRate(document, own));
}

/** The rate of each reported document, without the work for its sources. */
export function bareRatesOf(scan: Scan): number[] {
  if (scan.workspace.library.length > 0) return checkedDocumentsOf(scan).map((each) => bodyRateOf([each.tally()]).rate);
  return Array.from(ownFindingsOf(scan), ([document, own]) => rateOf([document], own));
}

function overallRate(scan: Scan): number {
  const { workspace, findings } = scan;
  if (workspace.library.length === 0) return rateOf(reportedDocuments(workspace), findings);
  return bodyRateOf(checkedDocumentsOf(scan).map((checked) => checked.tally())).rate;
}

export function summarise(scan: Scan): Summary {
  const { workspace, findings } = scan;
  const documents = reportedDocuments(workspace);
  const duplicated = findings.filter(isDuplicated);
  return {
    files: documents.length,
    paragraphs: documents.reduce((sum, { paragraphs }) => sum + paragraphs.length, 0),
    duplicated: duplicated.length,
    groups: new Set(duplicated.map(({ paragraph }) => workspace.view.groupOf(paragraph))).size,
    conflicts: findings.filter(conflictOf).length,
    distinctConflicts: distinctConflicts(workspace, findings).length,
    rate: overallRate(scan),
  };
}

function rangeOf({ document, start, end }: Place): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

function reportSentences(paragraph: Paragraph, match: Match): ReportedMatch['sentences'] {
  if (!match.link?.verdict.sentences) return undefined;
  return sentencePairsOf(paragraph, match).map(({ here, there }) => ({ here: rangeOf(here), there: rangeOf(there) }));
}

// Here and in `reportFinding` the location is copied field by field, which is quicker than spreading it.
function reportMatch(match: Match, finding: Finding): ReportedMatch {
  const { place, kind, similarity } = match;
  const { path, start, end, page, paragraph } = locate(place);
  const conflicts = match.conflicts?.map(quotesOnly);
  const sentences = reportSentences(finding.paragraph, match);
  return { path, start, end, page, paragraph, kind, similarity, conflicts, sentences };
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
    excerpt: clip(finding.place.document.prose(finding.place), EXCERPT_LENGTH),
    matchCount: finding.matchCount,
    matches: finding.matches.map((match) => reportMatch(match, finding)),
  };
  if (index.isCapped(finding.paragraph.distinctText)) reported.capped = true;
  return reported;
}

function reportSection({ section }: SectionRow): ReportedSection {
  const { id, places, words, savedWords, isIdentical, contents } = section;
  const groups = section.groups.map((group) => group.id);
  return { id, places: places.map(locate), words, savedWords, identical: isIdentical, ...contents, groups };
}

function reportOutOfSync({ place, isEdited, others, lostIn, leftBehind }: OutOfSyncCopy): ReportedOutOfSync {
  const reported = { ...locate(place), edited: isEdited, others: others.slice(0, MOST_OTHERS).map(locate), lostIn };
  if (!leftBehind || isEdited) return reported;
  const [{ commit, weight, differences }] = leftBehind;
  const lacks = differences.map(({ own, changed }) => ({ here: own, there: changed }));
  return { ...reported, commit, substance: weight === 'substance', lacks };
}

function reportLag({ place, source, words, missing, changed, since }: LaggingTranslation): ReportedLag {
  return {
    ...locate(place),
    source: source.path,
    words,
    missing: missing.map((omission) => ({ ...locate(omission.place), kind: omission.kind })),
    changed: changed.map((paragraph) => locate(paragraph.place)),
    since,
  };
}

export type LazyReport = WithLazy<Report, 'findings' | 'sections' | 'documents' | 'outOfSync'>;

export function lazyReport(scan: Scan): LazyReport {
  const { workspace, findings } = scan;
  return {
    schema: 1,
    summary: summarise(scan),
    layout: reportLayout(workspace),
    findings: mapLazily(findings, (finding) => reportFinding(finding, workspace)),
    sections: mapLazily(sectionRowsIn(scan), reportSection),
    documents: reportedRates(scan),
    nearCopies: nearCopiesOf(workspace, findings).map(({ representative, copies }) => ({
      path: representative.path,
      copies: copies.map(({ document, similarity }) => ({ path: document.path, similarity })),
    })),
    outOfSync: mapLazily(outOfSyncOf(scan), reportOutOfSync),
    lagging: lagsOf(scan).map(reportLag),
    skipped: workspace.skipped(),
  };
}

export function buildReport(scan: Scan): Report {
  const report = lazyReport(scan);
  return {
    ...report,
    findings: [...report.findings],
    sections: [...report.sections],
    documents: [...report.documents],
    outOfSync: [...report.outOfSync],
  };
}
