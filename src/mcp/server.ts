/** The Model Context Protocol server. It only reads, and only in its folder. */
import { resolve } from 'node:path';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { switchCachesOff } from '../documents/cache-switch';
import { named } from '../documents/read-text';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem, isFolder } from '../platform/file-system';
import { useLanguage } from '../platform/language';
import { allFindings } from '../reports/report';
import { type CurrentFolder, type FolderOptions, LiveFolder } from './live-folder';
import { serverFor } from './tools';

/** Does the work that the first questions would otherwise wait for. */
async function warmUp({ workspace, models }: CurrentFolder): Promise<void> {
  models.prepare();
  allFindings(workspace);
  const leftBehind = await workspace.followEdits();
  await leftBehind.prepare();
}

/** Serves the client at the other end of the standard input and output, until that closes. */
export async function listen(path: string, options: FolderOptions): Promise<void> {
  switchCachesOff();
  await useLanguage('en');
  const root = named(path, () => diskFileSystem.realPath(resolve(path)));
  if (!isFolder(root, diskFileSystem)) throw new InputError(`${path} is not a folder.`);

  const folder = new LiveFolder(root, options);
  const warn = (error: unknown): void => {
    options.warn(reasonOf(error));
  };
  serveStdio(() => serverFor(folder), { onerror: warn });
  // The model process ends with this one.
  process.stdin.once('close', () => process.exit());
  await folder.use(warmUp).catch(warn);
}
