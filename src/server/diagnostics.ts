import * as l10n from '@vscode/l10n';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Place } from '../engine/index/document';
import { type Problem, severityOf } from '../config/options';
import { describeMatch, outOfSyncMessage, messageOf, problemOf } from '../reports/messages';
import type { Workspace } from '../workspace/workspace';
import { rangeOf } from './locations';
import type { Root } from './root';

const SOURCE = 'DupLens';
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
  off: undefined,
};

/** `findings` are those of the document at `path`. */
export function diagnosticsOf(
  root: Root,
  workspace: Workspace,
  path: string,
  findings = workspace.findings(path),
): Diagnostic[] {
  const diagnostic = (
    place: Place,
    code: Problem,
    message: string,
    related: { place: Place; message: string }[],
  ): Diagnostic => ({
    range: rangeOf(place),
    severity: SEVERITIES[severityOf(workspace.config, code)],
    source: SOURCE,
    code,
    message,
    relatedInformation: related.map((each) => ({ location: root.locationOf(each.place), message: each.message })),
  });
  return [
    ...findings.map((finding) => {
      const related = finding.matches.map((match) => ({
        place: match.place,
        message: describeMatch(match, finding.place),
      }));
      return diagnostic(finding.place, problemOf(finding), messageOf(finding), related);
    }),
    ...workspace.outOfSync(path).map((outOfSyncCopy) =>
      diagnostic(
        outOfSyncCopy.paragraph,
        'outOfSync',
        outOfSyncMessage(outOfSyncCopy),
        outOfSyncCopy.others.slice(0, 10).map((place) => ({ place, message: l10n.t('Kept in sync with this copy') })),
      ),
    ),
  ];
}
