/** Leaves files and folders out, by adding them to the config file. */
import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { CONFIG_FILE, configuredPath } from '../../../config/config';
import { patternFor, withExcluded } from '../../../config/exclude-edit';
import { parseJson } from '../../../documents/json-file';
import { Patterns } from '../../../documents/patterns';
import { groupBy } from '../../../engine/math/arrays';
import { withUnixLineEnds } from '../../../engine/text/line-ends';
import { InputError } from '../../../platform/errors';
import { isFolder } from '../../../platform/file-system';
import { foldersUpToRepository, isWithin, relativePath } from '../../../platform/paths';
import { IGNORE_PATHS_REQUEST } from '../../../protocol/ignoring';
import type { Workspace } from '../../../workspace/workspace';
import type { Context } from '../../context';
import { showNotice } from '../../messages';

const BYTE_ORDER_MARK = '\ufeff';

/** Whether a pattern can name a file or folder. None names the config's own folder. */
export function canBeExcluded({ config }: Workspace, path: string): boolean {
  return path !== config.folder && isWithin(config.folder, path);
}

/** The config file in use, or else where a new one goes. */
function configFileOf({ config, fileSystem }: Workspace): string {
  const file = configuredPath(config, CONFIG_FILE, fileSystem);
  const folders = foldersUpToRepository(config.folder, fileSystem);
  const hasConfig = (folder: string): boolean => fileSystem.exists(join(folder, CONFIG_FILE));
  // In a workspace that is not trusted, a config above it is not read, and a new one would hide that for good.
  if (!fileSystem.exists(file) && folders.some(hasConfig)) {
    throw new InputError(l10n.t('The config is above this folder. Trust the workspace to change it.'));
  }
  return file;
}

/** The saved text of the config, with its byte order mark, if it is safe to write over. */
function readForEditing({ fileSystem, documents }: Context, file: string): { mark: string; text: string } {
  const bytes = fileSystem.exists(file) ? fileSystem.readFile(file) : Buffer.of();
  if (!isUtf8(bytes)) throw new InputError(l10n.t('Save {0} as UTF-8 first.', CONFIG_FILE));
  const content = bytes.toString();
  const mark = content.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const text = content.slice(mark.length);
  parseJson(text, file);
  const inEditor = documents.textOf(file);
  if (inEditor !== undefined && withUnixLineEnds(inEditor) !== withUnixLineEnds(text)) {
    throw new InputError(l10n.t('{0} has unsaved changes. Save it first.', CONFIG_FILE));
  }
  return { mark, text };
}

/** Returns a message that says what was done. */
function exclude(context: Context, workspace: Workspace, paths: readonly string[]): string {
  const { config, fileSystem } = workspace;
  const excluded = new Patterns(config.folder, config.exclude);
  const patterns = paths
    .filter((path) => !excluded.matches(path, isFolder(path, fileSystem)))
    .map((path) => patternFor(relativePath(config.folder, path), isFolder(path, fileSystem)));
  if (patterns.length === 0) {
    return l10n.t('Already ignored: {0}', paths.map((path) => workspace.pathOf(path)).join(', '));
  }

  const file = configFileOf(workspace);
  const isNew = !fileSystem.exists(file);
  const { mark, text } = readForEditing(context, file);
  fileSystem.writeFile(file, mark + patterns.reduce(withExcluded, text));
  const name = workspace.pathOf(file);
  return isNew
    ? l10n.t('Created {0}, with {1} in "exclude".', name, patterns.join(', '))
    : l10n.t('Added {0} to "exclude" in {1}.', patterns.join(', '), name);
}

export async function ignorePaths(context: Context, uris: readonly string[]): Promise<void> {
  const { connection, roots } = context;
  for (const urisOfRoot of groupBy(uris, (uri) => roots.ownerOf(roots.fileOf(uri))).values()) {
    // The config may have been changed a moment ago, by hand or for another root.
    await roots.update();
    const { root, workspace } = await roots.ready(urisOfRoot[0]);
    const paths = urisOfRoot.map((uri) => roots.fileOf(uri));
    if (!paths.every((path) => root.holds(path) && canBeExcluded(workspace, path))) {
      throw new InputError(l10n.t('Only a file or folder inside an open folder can be ignored.'));
    }
    showNotice(connection, exclude(context, workspace, paths));
  }
  await roots.update();
}

export function addIgnoring(context: Context): void {
  context.connection.onRequest(IGNORE_PATHS_REQUEST, ({ uris }) => ignorePaths(context, uris));
}
