import { pathToFileURL } from 'node:url';
import type { ArtifactLocation, Invocation, Location, Log, Result, Run, Tool } from 'sarif';
import { version } from '../../package.json';
import { type Problem, severityOf } from '../config/options';
import { conflictsFirst, type Finding } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import type { LaggingTranslation } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import { describeMatch, labelOf, messageOf, outOfSyncMessage, problemOf } from './messages';
import { locate } from './report';
import { lagsOf, outOfSyncOf, type Scan } from './scan';
import { describeLag, lagDetails } from './translation-messages';

const RULES: Record<Problem | 'lagging', string> = {
  identical: 'A paragraph is the same as another.',
  edited: 'A paragraph is an edited copy of another.',
  contained: 'A passage stands in another paragraph too.',
  reworded: 'A paragraph says the same as another in other words.',
  translated: 'A paragraph says the same as one in another language.',
  conflict: 'Two copies disagree on a fact.',
  outOfSync: 'A copy lacks an edit that was made to another.',
  lagging: 'A translated page lacks something of its source.',
};
const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note', off: 'none' } as const;

const TOOL: Tool = {
  driver: {
    name: 'DupLens',
    version,
    rules: Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text } })),
  },
};

/** Brackets make a link in a SARIF message, and braces a placeholder. */
function message(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function artifact(path: string): ArtifactLocation {
  const uri = path.toWellFormed().split('/').map(encodeURIComponent).join('/');
  return { uri, uriBaseId: 'SRCROOT' };
}

function locationOf(place: Place): Location {
  const { path, start, end } = locate(place);
  const artifactLocation = artifact(path);
  // A Word or PDF file has no lines, so a message names the page or the paragraph.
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
      message: message(`Skipped: ${reason}`),
      locations: [{ physicalLocation: { artifactLocation: artifact(path) } }],
    })),
  };
}

export function sarifReport(scan: Scan): string {
  const { workspace, findings } = scan;
  const run: Run = {
    tool: TOOL,
    columnKind: 'utf16CodeUnits',
    originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${workspace.base}/`).href } },
    invocations: [invocationOf(workspace)],
    results: [
      ...outOfSyncOf(scan).map((copy) => resultOf(workspace, 'outOfSync', copy.place, outOfSyncMessage(copy))),
      ...conflictsFirst(findings).map((finding) => findingResult(workspace, finding)),
      ...lagsOf(scan).map((lag) => lagResult(workspace, lag)),
    ],
  };
  const log: Log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log)}\n`;
}
