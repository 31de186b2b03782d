import * as l10n from '@vscode/l10n';
import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  type Disposable,
  type FileSystemWatcher,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { BASELINE_FILE, CONFIG_FILE } from '../../config/config';
import { IGNORE_FILE } from '../../documents/git-filter';
import { foldersUpToRepository } from '../../platform/paths';
import { SETTINGS_SECTION } from '../../protocol/startup';
import type { Environment } from '../environment';
import type { Roots } from './roots';

/** A folder that is deleted or renamed gives one event, which a pattern for documents would miss. */
const EVERYTHING_IN_ROOTS: FileSystemWatcher = { globPattern: '**' };

/** Asks the editor to report the changes that concern the roots. A refusal goes to the log. */
export class Watchers {
  readonly #environment: Environment;
  readonly #roots: Roots;
  #fileRegistration: Promise<Disposable> | undefined;

  constructor(environment: Environment, roots: Roots) {
    this.#environment = environment;
    this.#roots = roots;
  }

  watchSettings(): void {
    const { connection, client } = this.#environment;
    if (!client.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    connection.client
      .register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION })
      .catch(this.#logRefusal.bind(this));
  }

  /** Watches the files of the present roots, in place of those of the earlier ones. */
  watchFiles(): void {
    if (!this.#environment.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    this.#replaceFileRegistration().catch(this.#logRefusal.bind(this));
  }

  /** The earlier registration ends only once the new one holds, so that no change falls between them. */
  async #replaceFileRegistration(): Promise<void> {
    const earlier = this.#fileRegistration;
    this.#fileRegistration = this.#environment.connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [EVERYTHING_IN_ROOTS, ...this.#watchersAboveRoots()],
    });
    await this.#fileRegistration;
    (await earlier)?.dispose();
  }

  /** A root's config, baseline and ignore files may lie above it, where the editor looks only if it is asked to. */
  #watchersAboveRoots(): FileSystemWatcher[] {
    const { client, options, fileSystem } = this.#environment;
    if (!client.workspace?.didChangeWatchedFiles?.relativePatternSupport || options.untrusted) return [];
    const folders = this.#roots.all().flatMap(({ folder }) => folder ?? []);
    const above = new Set(folders.flatMap((folder) => foldersUpToRepository(folder, fileSystem).slice(1)));
    return Array.from(above, (folder) => ({
      globPattern: {
        baseUri: URI.file(folder).toString(),
        pattern: `{${CONFIG_FILE},${BASELINE_FILE},${IGNORE_FILE}}`,
      },
    }));
  }

  #logRefusal(error: unknown): void {
    this.#environment.connection.console.warn(l10n.t('The editor will not report changes: {0}', String(error)));
  }
}
