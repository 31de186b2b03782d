/** A scan as workflow commands, which GitHub Actions shows as annotations on the lines that they name. */
import * as l10n from '@vscode/l10n';
import { printable } from '../engine/text/printable';
import { relativePath } from '../platform/paths';
import type { Workspace } from '../workspace/workspace';
import { type Annotation, annotationsOf, descriptionOf, rootOfAnnotations } from './annotations';
import { labelOf } from './messages';
import type { Pieces } from './pieces';
import { locate } from './report';
import type { Scan } from './scan';

const COMMANDS = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice', off: 'notice' } as const;

type Properties = Record<string, string | number>;

/** With no line end in it, a user's text cannot start a command of its own. */
function escapedData(text: string): string {
  return printable(text).replace(/[%\r\n]/g, encodeURIComponent);
}

function commandOf(name: string, properties: Properties, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${escapedData(String(value)).replace(/[:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${pairs.join(',')}::${escapedData(message)}\n`;
}

function annotationCommand(annotation: Annotation, fileOf: (path: string) => string): string {
  const { place, message, related } = annotation.describe();
  const { path, start, end } = locate(place);
  const { isExtracted } = place.document.format;
  const lines: Properties = isExtracted ? {} : { line: start.line, endLine: end.line };
  const properties = { file: fileOf(path), ...lines, title: `DupLens: ${descriptionOf(annotation.problem)}` };
  const heading = isExtracted ? `${labelOf(place, place)}: ${message}` : message;
  const details = related.map((remark) => remark.message).filter((detail) => detail !== message);
  return commandOf(COMMANDS[annotation.severity], properties, [heading, ...details].join('\n'));
}

function* skippedCommands(workspace: Workspace, fileOf: (path: string) => string): Pieces {
  for (const { path, reason } of workspace.skipped()) {
    yield commandOf('notice', { file: fileOf(path), title: 'DupLens' }, l10n.t('Skipped: {0}', reason));
  }
}

export function* githubReport(scan: Scan): Pieces {
  const { workspace } = scan;
  const root = rootOfAnnotations(workspace);
  const fileOf = (path: string): string => relativePath(root, workspace.fileOf(path));
  for (const annotation of annotationsOf(scan)) yield annotationCommand(annotation, fileOf);
  yield* skippedCommands(workspace, fileOf);
}
