/** The result of a scan as plain data: what `scan --format json` prints. */
import type { Kind } from '../engine/compare/verifier';
import type { Place } from '../engine/duplicates/document';
import type { Finding } from '../engine/duplicates/finding';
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

export function buildReport(workspace: Workspace, findings: readonly Finding[] = allFindings(workspace)): Report {
  const { index } = workspace;
  const groups = index.groups();
  return {
    schema: 1,
    summary: summarise(workspace, findings),
    findings: findings.map(({ paragraph: { wording }, place, matches, matchCount }) => ({
      ...locate(place),
      group: groups.get(wording)?.id ?? '',
      matchCount,
      ...(index.isCrowded(wording) && { capped: true }),
      matches: matches.map((match) => {
        const { path, start, end } = locate(match.place);
        return { path, start, end, kind: match.kind, similarity: match.similarity };
      }),
    })),
    nearCopies: index.nearCopies().map(({ representative, copies }) => ({
      path: representative.path,
      copies: copies.map(({ document, similarity }) => ({ path: document.path, similarity })),
    })),
    skipped: workspace.skipped(),
  };
}
