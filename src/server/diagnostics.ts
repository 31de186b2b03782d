import * as l10n from '@vscode/l10n';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { type Problem, severityOf } from '../config/options';
import { conflictOf, type Finding, leadingMatch, type Match } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { folderOf } from '../engine/text/paths';
import { messageOf, outOfSyncMessage, problemOf, quotedSide } from '../reports/messages';
import { percentOf } from '../reports/numbers';
import type { Workspace } from '../workspace/workspace';
import { uncontested } from './competing-findings';
import { contradictedWords, outdatedWords } from './differing-words';
import { rangeOf } from './locations';
import type { Root } from './roots/root';

const SOURCE = 'DupLens';
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
  off: undefined,
};
const MOST_SYNCED_COPIES_LISTED = 10;

interface Remark {
  place: Place;
  message: string;
}

/** A diagnostic in the engine's terms. */
interface Underline extends Remark {
  problem: Problem;
  related: Remark[];
}

function describeLikeness({ kind, similarity, conflicts }: Match): string {
  if (conflicts) return l10n.t('Says {0}', quotedSide(conflicts, 'there'));
  if (kind === 'identical') return l10n.t('Identical');
  if (kind === 'reworded') return l10n.t('Reworded');
  if (kind === 'contained') return l10n.t('Shares a passage');
  return l10n.t('{0}% the same', percentOf(similarity));
}

/** An editor puts the file's name and the line before each remark, and the diagnostic's message above them all. */
function remarkOn(match: Match, finding: Finding): Remark {
  const { place } = match;
  if (match === leadingMatch(finding)) return { place, message: l10n.t('Go to this copy') };
  const folder = folderOf(place.document.path);
  const needsFolder = folder !== '' && folder !== folderOf(finding.place.document.path);
  const likeness = describeLikeness(match);
  return { place, message: needsFolder ? `${likeness} · ${folder}` : likeness };
}

function underlineOfFinding(finding: Finding): Underline {
  const { place, matches } = finding;
  const related = matches.map((match) => remarkOn(match, finding));
  const conflict = conflictOf(finding);
  const underlined = conflict ? contradictedWords(finding.paragraph, conflict) : place;
  return { place: underlined, problem: problemOf(finding), message: messageOf(finding), related };
}

function relationOf({ isEdited, leftBehind }: OutOfSyncCopy): string {
  if (!leftBehind) return l10n.t('Kept in sync with this copy');
  return isEdited ? l10n.t('This copy still has the old text') : l10n.t('This copy was changed');
}

function underlineOfOutOfSync(copy: OutOfSyncCopy): Underline {
  const listed = copy.others.slice(0, MOST_SYNCED_COPIES_LISTED);
  const related = listed.map((place) => ({ place, message: relationOf(copy) }));
  const lackedEdit = copy.isEdited ? undefined : copy.leftBehind?.[0];
  const place = lackedEdit ? outdatedWords(lackedEdit) : copy.place;
  return { place, problem: 'outOfSync', message: outOfSyncMessage(copy), related };
}

/** The diagnostics of one document, from its findings and its copies that are out of sync. */
export function diagnosticsOf(
  root: Root,
  workspace: Workspace,
  findings: readonly Finding[],
  copies: readonly OutOfSyncCopy[],
): Diagnostic[] {
  const shownFindings = uncontested(findings, copies);
  const underlines = [...shownFindings.map(underlineOfFinding), ...copies.map(underlineOfOutOfSync)];
  return underlines.map(({ place, problem, message, related }) => ({
    range: rangeOf(place),
    severity: SEVERITIES[severityOf(workspace.config, problem)],
    source: SOURCE,
    code: problem,
    message,
    relatedInformation: related.map((remark) => ({ location: root.locationOf(remark.place), message: remark.message })),
  }));
}
