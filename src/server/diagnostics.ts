import * as l10n from '@vscode/l10n';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { type Problem, severityOf } from '../config/options';
import { conflictOf, type Finding, leadingMatch, type Match } from '../engine/findings/finding';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { folderOf } from '../engine/text/paths';
import { printable } from '../engine/text/printable';
import type { Remark } from '../reports/annotations';
import { labelOf, messageOf, outOfSyncMessage, problemOf, quotedSide, relationOf } from '../reports/messages';
import { percentOf } from '../reports/numbers';
import { describeLag, lagDetails } from '../reports/translation-messages';
import { type LaggingTranslation, lagOf } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import { uncontested } from './competing-findings';
import { contradictedWords, outdatedWords } from './differing-words';
import type { Root } from './roots/root';
import { type RunPosition, runPositionsOf } from './shared-runs';

const SOURCE = 'DupLens';
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
  off: undefined,
};
const MOST_RELATED = 10;

/** A diagnostic in the engine's terms. */
interface Underline extends Remark {
  problem: Problem | 'lagging';
  related: Remark[];
}

/** The URI is that of a cell, if the document is a notebook. */
export interface LocatedDiagnostic {
  uri: string;
  diagnostic: Diagnostic;
}

function describeLikeness({ kind, similarity, conflicts }: Match): string {
  if (conflicts) return l10n.t('Says {0}', quotedSide(conflicts, 'there'));
  if (kind === 'identical') return l10n.t('Identical');
  if (kind === 'reworded') return l10n.t('Reworded');
  if (kind === 'translated') return l10n.t('Translated');
  if (kind === 'contained') return l10n.t('Shares a passage');
  return l10n.t('{0}% the same', percentOf(similarity));
}

/** An editor puts the file's name and the line before each remark, and the diagnostic's message above them all. */
function remarkOn(match: Match, finding: Finding): Remark {
  const { place } = match;
  const folder = folderOf(place.document.path);
  const needsFolder = folder !== '' && folder !== folderOf(finding.place.document.path);
  const likeness = describeLikeness(match);
  return { place, message: needsFolder ? `${likeness} · ${folder}` : likeness };
}

function describePosition({ match, start, number, length }: RunPosition, { place }: Finding): string {
  const message = l10n.t('Part {0} of {1} of a section that also stands in {2}', number, length, labelOf(start, place));
  return match.kind === 'identical' ? message : `${message} · ${describeLikeness(match)}`;
}

/** `named` is the match that the diagnostic's message speaks of. */
function remarksOn(finding: Finding, named: Match): Remark[] {
  const others = finding.matches.filter((match) => match !== named);
  return [
    { place: named.place, message: l10n.t('Go to this copy') },
    ...others.map((match) => remarkOn(match, finding)),
  ];
}

function underlineOfFinding(finding: Finding, position: RunPosition | undefined): Underline {
  const problem = problemOf(finding);
  const conflict = conflictOf(finding);
  const place = conflict ? contradictedWords(finding.paragraph, conflict) : finding.place;
  if (position && !conflict) {
    return {
      place,
      problem,
      message: describePosition(position, finding),
      related: remarksOn(finding, position.match),
    };
  }
  return { place, problem, message: messageOf(finding), related: remarksOn(finding, leadingMatch(finding)) };
}

function underlineOfOutOfSync(copy: OutOfSyncCopy): Underline {
  const listed = copy.others.slice(0, MOST_RELATED);
  const related = listed.map((place) => ({ place, message: relationOf(copy) }));
  const lackedEdit = copy.isEdited ? undefined : copy.leftBehind?.[0];
  const place = lackedEdit ? outdatedWords(lackedEdit) : copy.place;
  return { place, problem: 'outOfSync', message: outOfSyncMessage(copy), related };
}

function underlineOfLag(lag: LaggingTranslation): Underline {
  const related = lagDetails(lag).slice(0, MOST_RELATED);
  return { place: lag.place, problem: 'lagging', message: describeLag(lag), related };
}

function diagnosticOf(root: Root, { config }: Workspace, underline: Underline): LocatedDiagnostic {
  const { place, problem, message, related } = underline;
  const { uri, range } = root.locationOf(place);
  const diagnostic = {
    range,
    severity: SEVERITIES[severityOf(config, problem)],
    source: SOURCE,
    code: problem,
    message: printable(message),
    relatedInformation: related.map((remark) => ({
      location: root.locationOf(remark.place),
      message: printable(remark.message),
    })),
  };
  return { uri, diagnostic };
}

/** Stands at the top of a document that would otherwise look clean. */
export function errorDiagnosticOf(uri: string, error: string): LocatedDiagnostic {
  const top = { line: 0, character: 0 };
  const message = printable(l10n.t('DupLens is not checking this folder: {0}', error));
  return {
    uri,
    diagnostic: { range: { start: top, end: top }, severity: DiagnosticSeverity.Error, source: SOURCE, message },
  };
}

/** The diagnostics of one document: its findings, its copies that are out of sync, and what it lacks of its source. */
export function diagnosticsOf(
  root: Root,
  workspace: Workspace,
  path: string,
  findings: readonly Finding[],
  copies: readonly OutOfSyncCopy[],
): LocatedDiagnostic[] {
  const positions = runPositionsOf(findings);
  const lag = lagOf(workspace, path);
  const underlines = [
    ...(lag ? [underlineOfLag(lag)] : []),
    ...uncontested(findings, copies).map((finding) => underlineOfFinding(finding, positions.get(finding))),
    ...copies.map(underlineOfOutOfSync),
  ];
  return underlines.map((underline) => diagnosticOf(root, workspace, underline));
}
