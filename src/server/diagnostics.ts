import { posix } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Place } from '../engine/duplicates/document';
import { conflictOf, type Finding, type Match } from '../engine/duplicates/finding';
import type { Drift } from '../workspace/baseline/drift';
import { type Problem, severityOf } from '../workspace/config/options';
import type { Workspace } from '../workspace/workspace';
import { rangeOf } from './locations';
import type { Root } from './root';

const SOURCE = 'DupLens';
const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning, information: DiagnosticSeverity.Information, hint: DiagnosticSeverity.Hint, off: undefined };

/** `path:line`, with no folder if the place is beside the file that it is mentioned in. */
export function labelOf({ document, start }: Place, from: Place): string {
  const isBeside = posix.dirname(document.path) === posix.dirname(from.document.path);
  const name = isBeside ? posix.basename(document.path) : document.path;
  return `${name.replace(/^untitled:/, '')}:${document.positionAt(start).line}`;
}

function describe({ kind, similarity, place, conflicts }: Match, from: Place): string {
  const where = labelOf(place, from);
  const percent = Math.floor(similarity * 100 + 1e-9);
  if (conflicts) return l10n.t('This copy says {0} here, {1} in {2}', conflicts.map(({ here }) => here).join(' / '), conflicts.map(({ there }) => there).join(' / '), where);
  if (kind === 'identical') return l10n.t('Identical to {0}', where);
  if (kind === 'reworded') return l10n.t('Says much the same as {0}', where);
  if (kind === 'contained') return l10n.t('A passage {0}% the same as {1}', percent, where);
  return l10n.t('{0}% the same as {1}', percent, where);
}

function withMore(message: string, more: number): string {
  return more > 0 ? l10n.t('{0}, and {1} more', message, more) : message;
}

export function messageOf(finding: Finding): string {
  const { place, matches, matchCount, rewordedCount } = finding;
  const conflict = conflictOf(finding);
  if (conflict) return describe(conflict, place);
  // Rewordings arrive later, and must not change a message that is already there.
  return withMore(describe(matches[0], place), (matches[0].kind === 'reworded' ? matchCount : matchCount - rewordedCount) - 1);
}

export function driftMessage({ paragraph, isEdited, others, lostIn }: Drift): string {
  if (lostIn !== undefined) return l10n.t('Out of sync: the copy in {0} was rewritten or removed', lostIn);
  const where = withMore(labelOf(others[0], paragraph), others.length - 1);
  return isEdited ? l10n.t('Out of sync: this edit is missing from {0}', where) : l10n.t('Out of sync: this copy lacks the edit in {0}', where);
}

/** `findings` are those of the document at `path`. */
export function diagnosticsOf(root: Root, workspace: Workspace, path: string, findings = workspace.findings(path)): Diagnostic[] {
  const diagnostic = (place: Place, code: Problem, message: string, related: { place: Place; message: string }[]): Diagnostic => ({
    range: rangeOf(place),
    severity: SEVERITIES[severityOf(workspace.config, code)],
    source: SOURCE,
    code,
    message,
    relatedInformation: related.map((each) => ({ location: root.locationOf(each.place), message: each.message })),
  });
  return [
    ...findings.map((finding) => {
      const related = finding.matches.map((match) => ({ place: match.place, message: describe(match, finding.place) }));
      return diagnostic(finding.place, conflictOf(finding) ? 'conflict' : finding.matches[0].kind, messageOf(finding), related);
    }),
    ...workspace.drifts(path).map((drift) => diagnostic(drift.paragraph, 'outOfSync', driftMessage(drift), drift.others.slice(0, 10).map((place) => ({ place, message: l10n.t('Kept in sync with this copy') })))),
  ];
}
