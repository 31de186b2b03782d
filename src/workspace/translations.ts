/** The translated pages of a workspace that lag behind their sources. */
import { isAbsolute } from 'node:path';
import { severityOf } from '../config/options';
import type { Document, Place } from '../engine/index/document';
import type { LastTranslated } from '../engine/translations/changed-since';
import { sourceDocumentOf } from '../engine/translations/comparison';
import { compareLags, lagBetween, type LaggingTranslation } from '../engine/translations/lag';
import { isWithin, relativePath } from '../platform/paths';
import type { TaskOptions } from '../platform/time-slices';
import { historyFoldersOf } from './history-folders';
import type { Workspace } from './workspace';

export type { LaggingTranslation };

/** What Git has told of each workspace, by the path of the translation. */
const histories = new WeakMap<Workspace, ReadonlyMap<string, LastTranslated>>();

function isSwitchedOff(workspace: Workspace): boolean {
  return severityOf(workspace.config, 'lagging') === 'off' || workspace.library.length > 0;
}

/** A change is answerable for what it wrote in a source, and for all that a translation which it adds lacks. */
function reportedPlaces(
  { changes, isReported }: Workspace,
  source: Document,
  path: string,
): ((place: Place) => boolean) | undefined {
  const isNew = changes?.includes(path) && changes.earlierTexts.changed.get(path) === undefined;
  if (!changes) return isReported(path) ? () => true : undefined;
  if (isNew) return () => true;
  return changes.includes(source.path) ? (place) => changes.touches(place) : undefined;
}

/** What one page lacks, if it is a translation. Only that page and its source are read. */
export function lagOf(workspace: Workspace, path: string): LaggingTranslation | undefined {
  const { index, tree } = workspace;
  const translation = index.document(path);
  const source = sourceDocumentOf(path, tree, index);
  if (!translation || !source || isSwitchedOff(workspace)) return undefined;
  const counts = reportedPlaces(workspace, source, path);
  return counts && lagBetween(source, translation, { last: histories.get(workspace)?.get(path), counts });
}

/** One entry for each page. Those that lack the most come first. */
export function laggingTranslations(workspace: Workspace): LaggingTranslation[] {
  const lags = workspace.index.paths().flatMap((path) => lagOf(workspace, path) ?? []);
  return lags.sort(compareLags);
}

/** A page that lags fails a scan only if the config makes that a warning or an error. */
export function failsOnTranslations(workspace: Workspace): boolean {
  const severity = severityOf(workspace.config, 'lagging');
  return (severity === 'warning' || severity === 'error') && laggingTranslations(workspace).length > 0;
}

/** The file of the source, by that of each translation that is reported. */
function translatedFiles(workspace: Workspace): Map<string, string> {
  const sources = new Map<string, string>();
  for (const { path, format } of workspace.index.documents()) {
    const source = sourceDocumentOf(path, workspace.tree, workspace.index);
    const file = workspace.fileOf(path);
    if (!source || format.isExtracted || !isAbsolute(file)) continue;
    if (reportedPlaces(workspace, source, path)) sources.set(file, workspace.fileOf(source.path));
  }
  return sources;
}

/** Asks Git when each page was translated. Git is not run if there is no translation, or no repository. */
export async function readTranslationHistory(workspace: Workspace, task: TaskOptions = {}): Promise<void> {
  const sources = isSwitchedOff(workspace) ? new Map<string, string>() : translatedFiles(workspace);
  const history = new Map<string, LastTranslated>();
  for (const { folder, endings } of historyFoldersOf([...sources].flat(), workspace.targets)) {
    const { readLastTranslated } = await import('../git/last-translated');
    const held = [...sources].filter((files) => files.every((file) => isWithin(folder, file)));
    const pairs = held.map(([file, source]) => ({
      source: relativePath(folder, source),
      translation: relativePath(folder, file),
    }));
    const found = await readLastTranslated(folder, endings, pairs, { ...task, encoding: workspace.config.encoding });
    for (const [file] of held) {
      const last = found.get(relativePath(folder, file));
      if (last) history.set(workspace.pathOf(file), last);
    }
  }
  histories.set(workspace, history);
}
