import { DidChangeWatchedFilesNotification, type Disposable, type FileSystemWatcher } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { BASELINE_FILE, CONFIG_FILE } from '../config/config';
import { foldersUpToRepository } from '../platform/paths';
import type { Context } from './context';

/** A root's config and baseline may lie above it, where the editor does not look unless it is asked to. */
function watchersAbove(folders: readonly string[]): FileSystemWatcher[] {
  const above = new Set(folders.flatMap((folder) => foldersUpToRepository(folder).slice(1)));
  return Array.from(above, (folder) => ({
    globPattern: { baseUri: URI.file(folder).toString(), pattern: `{${CONFIG_FILE},${BASELINE_FILE}}` },
  }));
}

/** Asks the client for the changes on disk that concern the present roots. */
export class Watchers {
  #registration: Promise<Disposable> | undefined;

  constructor(readonly context: Pick<Context, 'connection' | 'client' | 'roots' | 'options'>) {}

  async register(): Promise<void> {
    const { connection, client, roots, options } = this.context;
    const support = client.workspace?.didChangeWatchedFiles;
    if (!support?.dynamicRegistration) return;
    const above =
      support.relativePatternSupport && !options.untrusted
        ? watchersAbove(roots.all().flatMap(({ folder }) => folder ?? []))
        : [];
    const earlier = this.#registration;
    // A folder that is deleted or renamed gives one event, which a pattern for documents would miss.
    await (this.#registration = connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: '**' }, ...above],
    }));
    (await earlier)?.dispose();
  }
}
