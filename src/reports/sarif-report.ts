import { pathToFileURL } from 'node:url';
import * as l10n from '@vscode/l10n';
import type { ArtifactLocation, Invocation, Location, Result, Run, Tool } from 'sarif';
import { version } from '../../package.json';
import { type Problem, severityOf } from '../config/options';
import { conflictsFirst, type Finding } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import { printable } from '../engine/text/printable';
import type { LaggingTranslation } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import { jsonPieces, type WithLazy } from './json-pieces';
import { describeMatch, labelOf, messageOf, outOfSyncMessage, problemOf } from './messages';
import type { Pieces } from './pieces';
import { locate } from './report';
import { lagsOf, outOfSyncOf, type Scan } from './scan';
import { describeLag, lagDetails } from './translation-messages';

function ruleDescriptions(): Record<Problem | 'lagging', string> {
  return {
    identical: l10n.t('A paragraph is the same as another.'),
    edited: l10n.t('A paragraph is an edited copy of another.'),
    contained: l10n.t('A passage stands in another paragraph too.'),
    reworded: l10n.t('A paragraph says the same as another in other words.'),
    translated: l10n.t('A paragraph says the same as one in another language.'),
    conflict: l10n.t('Two copies disagree on a fact.'),
    outOfSync: l10n.t('A copy lacks an edit that was made to another.'),
    lagging: l10n.t('A translated page lacks something of its source.'),
  };
}

const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note', off: 'none' } as const;

function toolOf(): Tool {
  return {
    driver: {
      name: 'DupLens',
      version,
      rules: Object.entries(ruleDescriptions()).map(([id, text]) => ({ id, shortDescription: { text } })),
    },
  };
}

/** Brackets make a link in a SARIF message, and braces a placeholder. */
function message(text: string): { text: string } {
  return {
    text: printable(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function artifact(path: string): ArtifactLocation {
  const uri = path.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return { uri, uriBaseId: 'SRCROOT' };
}

function locationOf(place: Place): Location {
  const { path, start, end } = locate(place);
  const artifactLocation = artifact(path);
  // The lines of extracted text are not those of its file, so a message names the page, the paragraph or the cell.
  if (place.document.format.isExtracted) {
    return { physicalLocation: { artifactLocation }, message: message(labelOf(place)) };
  }
  const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
  return { physicalLocation: { artifactLocation, region } };
}

function resultOf({ config }: Workspace, problem: Problem, place: Place, text: string): Result {
  return {
    ruleId: problem,
    level: LEVELS[severityOf(config, problem)],
    message: message(text),
    locations: [locationOf(place)],
  };
}

function findingResult(workspace: Workspace, finding: Finding): Result {
  const relatedLocations = finding.matches.map((match, id) => ({
    ...locationOf(match.place),
    id,
    message: message(describeMatch(match, finding.place)),
  }));
  return { ...resultOf(workspace, problemOf(finding), finding.place, messageOf(finding)), relatedLocations };
}

function lagResult(workspace: Workspace, lag: LaggingTranslation): Result {
  return {
    ruleId: 'lagging',
    level: LEVELS[severityOf(workspace.config, 'lagging')],
    message: message(describeLag(lag)),
    locations: [locationOf(lag.place)],
    relatedLocations: lagDetails(lag).map((detail, id) => ({
      ...locationOf(detail.place),
      id,
      message: message(detail.message),
    })),
  };
}

function invocationOf(workspace: Workspace): Invocation {
  return {
    executionSuccessful: true,
    toolExecutionNotifications: workspace.skipped().map(({ path, reason }) => ({
      level: 'warning',
      message: message(l10n.t('Skipped: {0}', reason)),
      locations: [{ physicalLocation: { artifactLocation: artifact(path) } }],
    })),
  };
}

function* resultsOf(scan: Scan): Generator<Result, void> {
  const { workspace, findings } = scan;
  for (const copy of outOfSyncOf(scan)) yield resultOf(workspace, 'outOfSync', copy.place, outOfSyncMessage(copy));
  for (const finding of conflictsFirst(findings)) yield findingResult(workspace, finding);
  for (const lag of lagsOf(scan)) yield lagResult(workspace, lag);
}

export function sarifReport(scan: Scan): Pieces {
  const { workspace } = scan;
  const run: WithLazy<Run, 'results'> = {
    tool: toolOf(),
    columnKind: 'utf16CodeUnits',
    originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${workspace.base}/`).href } },
    invocations: [invocationOf(workspace)],
    results: resultsOf(scan),
  };
  return jsonPieces({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
