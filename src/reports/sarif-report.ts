/** A scan as SARIF 2.1.0, with what GitHub's code scanning asks of it. */
import { pathToFileURL } from 'node:url';
import * as l10n from '@vscode/l10n';
import type { ArtifactLocation, Invocation, Location, Notification, ReportingDescriptor, Result, Run } from 'sarif';
import { version } from '../../package.json';
import { type Problem, severityOf } from '../config/options';
import type { Place } from '../engine/index/document';
import { printable } from '../engine/text/printable';
import { relativePath } from '../platform/paths';
import type { Workspace } from '../workspace/workspace';
import { type Annotation, annotationsOf, descriptionOf, type Remark, rootOfAnnotations } from './annotations';
import { jsonPieces, type WithLazy } from './json-pieces';
import { KINDS } from './kinds';
import { fingerprintAt } from './line-fingerprints';
import { labelOf } from './messages';
import { withCommas } from './numbers';
import { mapLazily, type Pieces } from './pieces';
import { locate } from './report';
import type { Scan, TextOptions } from './scan';

/** GitHub keeps no more of a run, and refuses the whole of a much longer one. */
const MOST_RESULTS = 5000;
/** GitHub asks for a region even in a file that has no lines. */
const TOP_OF_FILE = { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 };
const LEVELS = { error: 'error', warning: 'warning', information: 'note', hint: 'note', off: 'none' } as const;

/** A workspace, and the folder that its URIs count from. */
interface Source {
  workspace: Workspace;
  root: string;
}

function helpOn(problem: Problem): string {
  if (problem === 'conflict')
    return l10n.t('Correct the copy that is wrong. If both are right, accept them with duplens baseline accept.');
  if (problem === 'outOfSync')
    return l10n.t('Carry the edit over with duplens fix. Give it --changed or --history if the scan had them.');
  if (problem === 'lagging') return l10n.t('Translate the parts of the source that the result links to.');
  return l10n.t(
    'Keep one copy and link to it, or share it with duplens extract. If the copy is meant, accept it with duplens baseline accept.',
  );
}

function ruleOf(problem: Problem, { config }: Workspace): ReportingDescriptor {
  const description = descriptionOf(problem);
  const help = helpOn(problem);
  return {
    id: problem,
    name: problem,
    shortDescription: { text: description },
    fullDescription: { text: `${description} ${help}` },
    help: { text: help },
    defaultConfiguration: { level: LEVELS[severityOf(config, problem)] },
    properties: { tags: ['maintainability', 'documentation'] },
  };
}

/** Brackets make a link in a SARIF message, and braces a placeholder. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}

function artifactOf(path: string, { workspace, root }: Source): ArtifactLocation {
  const steps = relativePath(root, workspace.fileOf(path)).toWellFormed().split('/');
  return { uri: steps.map(encodeURIComponent).join('/'), uriBaseId: 'SRCROOT' };
}

function locationOf(place: Place, source: Source): Location {
  const { path, start, end } = locate(place);
  const artifactLocation = artifactOf(path, source);
  // The lines of extracted text are not those of its file, so a message names the page, the paragraph or the cell.
  if (place.document.format.isExtracted) {
    return { physicalLocation: { artifactLocation, region: TOP_OF_FILE }, message: { text: escaped(labelOf(place)) } };
  }
  const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
  return { physicalLocation: { artifactLocation, region } };
}

/** GitHub shows a related place only where the message links to it. */
function linksTo(related: readonly Remark[]): string {
  return related.map(({ place }, i) => `[${escaped(labelOf(place))}](${i + 1})`).join(', ');
}

function resultOf(annotation: Annotation, source: Source): Result {
  const { problem, severity } = annotation;
  const { place, message, related } = annotation.describe();
  return {
    ruleId: problem,
    ruleIndex: KINDS.indexOf(problem),
    level: LEVELS[severity],
    message: { text: `${escaped(message)}\n${linksTo(related)}`.trimEnd() },
    locations: [locationOf(place, source)],
    partialFingerprints: { primaryLocationLineHash: fingerprintAt(place) },
    relatedLocations: related.map((remark, i) => ({
      ...locationOf(remark.place, source),
      id: i + 1,
      message: { text: escaped(remark.message) },
    })),
  };
}

function invocationOf(source: Source, omission: string | undefined): Invocation {
  const notifications = source.workspace.skipped().map(({ path, reason }): Notification => ({
    level: 'warning',
    message: { text: escaped(l10n.t('Skipped: {0}', reason)) },
    locations: [{ physicalLocation: { artifactLocation: artifactOf(path, source) } }],
  }));
  if (omission) notifications.push({ level: 'warning', message: { text: omission } });
  return { executionSuccessful: true, toolExecutionNotifications: notifications };
}

function omissionOf(count: number): string | undefined {
  if (count <= MOST_RESULTS) return undefined;
  return l10n.t(
    'SARIF has the {0} most severe of {1} results, which is all that GitHub keeps. JSON has every one.',
    withCommas(MOST_RESULTS),
    withCommas(count),
  );
}

export function sarifReport(scan: Scan, warn: TextOptions['warn']): Pieces {
  const { workspace } = scan;
  const source = { workspace, root: rootOfAnnotations(workspace) };
  const annotations = annotationsOf(scan);
  const omission = omissionOf(annotations.length);
  if (omission) warn?.(omission);
  const rules = KINDS.map((kind) => ruleOf(kind, workspace));
  const run: WithLazy<Run, 'results'> = {
    tool: { driver: { name: 'DupLens', version, semanticVersion: version, rules } },
    columnKind: 'utf16CodeUnits',
    originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(`${source.root}/`).href } },
    invocations: [invocationOf(source, omission)],
    results: mapLazily(annotations.slice(0, MOST_RESULTS), (annotation) => resultOf(annotation, source)),
  };
  return jsonPieces({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
