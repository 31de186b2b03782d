import { pathToFileURL } from 'node:url';
import type { ArtifactLocation, Location, Log, Result } from 'sarif';
import { version } from '../../../package.json';
import type { Place } from '../../engine/index/document';
import { type Problem, severityOf } from '../../config/options';
import { describeMatch, outOfSyncMessage, labelOf, messageOf, problemOf } from '../messages';
import { locate } from '../report';
import type { Scan } from './reporter';

const RULES: Record<Problem, string> = {
  identical: 'A paragraph is the same as another.',
  edited: 'A paragraph is an edited copy of another.',
  contained: 'A passage stands in another paragraph too.',
  reworded: 'A paragraph says the same as another in other words.',
  conflict: 'Two copies disagree on a fact.',
  outOfSync: 'Copies that are kept in sync no longer agree.',
};
const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note', off: 'none' } as const;

/** Brackets make a link in a SARIF message, and braces a placeholder. */
function message(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function artifact(path: string): ArtifactLocation {
  return { uri: path.toWellFormed().split('/').map(encodeURIComponent).join('/'), uriBaseId: 'SRCROOT' };
}

function locationOf(place: Place): Location {
  const { path, start, end } = locate(place);
  if (place.document.format.isExtracted)
    return { physicalLocation: { artifactLocation: artifact(path) }, message: message(labelOf(place)) };
  return {
    physicalLocation: {
      artifactLocation: artifact(path),
      region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    },
  };
}

export function render({ workspace, findings }: Scan): string {
  const result = (ruleId: Problem, place: Place, text: string): Result => ({
    ruleId,
    level: LEVELS[severityOf(workspace.config, ruleId)],
    message: message(text),
    locations: [locationOf(place)],
  });
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: 'DupLens',
            version,
            rules: Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text } })),
          },
        },
        columnKind: 'utf16CodeUnits',
        originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${workspace.base}/`).href } },
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: workspace.skipped().map(({ path, reason }) => ({
              level: 'warning',
              message: message(`Skipped: ${reason}`),
              locations: [{ physicalLocation: { artifactLocation: artifact(path) } }],
            })),
          },
        ],
        results: [
          ...findings.map((finding) => ({
            ...result(problemOf(finding), finding.place, messageOf(finding)),
            relatedLocations: finding.matches.map((match, id) => ({
              ...locationOf(match.place),
              id,
              message: message(describeMatch(match, finding.place)),
            })),
          })),
          ...workspace
            .outOfSync()
            .map((outOfSyncCopy) => result('outOfSync', outOfSyncCopy.paragraph, outOfSyncMessage(outOfSyncCopy))),
        ],
      },
    ],
  };
  return `${JSON.stringify(log)}\n`;
}
