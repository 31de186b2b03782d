/** The result of a scan as plain data: what `scan --format json` prints. */
import type { Kind } from '../engine/compare/verifier';
import type { Place } from '../engine/duplicates/document';
import type { DuplicateIndex } from '../engine/duplicates/duplicate-index';
import type { Finding, Match } from '../engine/duplicates/finding';
import type { Position } from '../engine/text/line-map';
import type { Skipped, Workspace } from './workspace';

export interface Location {
  path: string;
  start: Position;
  /** Its column is exclusive. */
  end: Position;
}

export interface ReportedMatch extends Location {
  kind: Kind;
  similarity: number;
}

export interface ReportedFinding extends Location {
  group: string;
  matchCount: number;
  /** Present when the paragraph has so many variants that `matchCount` is a lower bound. */
  capped?: true;
  matches: ReportedMatch[];
}

export interface Summary {
  files: number;
  /** Those long enough to be compared. */
  paragraphs: number;
  duplicated: number;
  groups: number;
  /** The share of the compared words that stand in a finding. */
  rate: number;
}

export interface Report {
  schema: 1;
  summary: Summary;
  findings: ReportedFinding[];
  nearCopies: { path: string; copies: { path: string; similarity: number }[] }[];
  skipped: Skipped[];
}

export function locate({ document, start, end }: Place): Location {
  return { path: document.path, start: document.positionAt(start), end: document.positionAt(end) };
}

/** Every finding, in the order of the paths and then of the text. */
export function allFindings({ index }: Workspace): Finding[] {
  return index.documents().flatMap(({ path }) => index.findings(path));
}

export function summarise({ index }: Workspace, findings: readonly Finding[]): Summary {
  let paragraphs = 0;
  let words = 0;
  for (const document of index.documents()) {
    paragraphs += document.paragraphs.length;
    for (const { wording } of document.paragraphs) words += wording.words;
  }
  const groups = index.groups();
  const duplicatedWords = findings.reduce((sum, finding) => sum + finding.words, 0);
  return {
    files: index.size,
    paragraphs,
    duplicated: findings.length,
    groups: new Set(findings.map(({ paragraph }) => groups.get(paragraph.wording))).size,
    rate: words > 0 ? Math.round((duplicatedWords / words) * 1e4) / 1e4 : 0,
  };
}

function reportMatch({ place, kind, similarity }: Match): ReportedMatch {
  const { path, start, end } = locate(place);
  return { path, start, end, kind, similarity };
}

function reportFinding({ paragraph: { wording }, place, matches, matchCount }: Finding, index: DuplicateIndex): ReportedFinding {
  const { path, start, end } = locate(place);
  const group = index.groups().get(wording)?.id ?? '';
  const finding: ReportedFinding = { path, start, end, group, matchCount, matches: matches.map(reportMatch) };
  if (index.isCrowded(wording)) finding.capped = true;
  return finding;
}

export function buildReport(workspace: Workspace, findings: readonly Finding[] = allFindings(workspace)): Report {
  const { index } = workspace;
  return {
    schema: 1,
    summary: summarise(workspace, findings),
    findings: findings.map((finding) => reportFinding(finding, index)),
    nearCopies: index.nearCopies().map(({ representative, copies }) => ({
      path: representative.path,
      copies: copies.map(({ document, similarity }) => ({ path: document.path, similarity })),
    })),
    skipped: workspace.skipped(),
  };
}
