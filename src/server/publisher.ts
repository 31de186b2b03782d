import type { Connection, Diagnostic } from 'vscode-languageserver';
import { type Status, STATUS_NOTIFICATION } from '../protocol/messages';
import { TimeSlices } from '../platform/time-slices';
import { diagnosticsOf } from './diagnostics';
import type { OpenDocuments } from './open-documents';
import type { Roots } from './roots';

/** The counts and the closed files wait for a pause in the typing. */
const PAUSE_MS = 200;

/** Tells the client what has changed: the diagnostics of open documents at once, and the rest after a pause. */
export class Publisher {
  readonly #connection: Connection;
  readonly #roots: Roots;
  readonly #documents: OpenDocuments;
  /** The diagnostics that the client holds, as JSON. */
  readonly #published = new Map<string, string>();
  #logged = new Set<string>();
  #status: Status = { files: 0, duplicated: 0, groups: 0, outOfSync: 0, skipped: 0 };
  #timer: NodeJS.Timeout | undefined;
  /** Counts the changes, so that a sweep can tell that it is out of date. */
  #changes = 0;

  constructor(connection: Connection, roots: Roots, documents: OpenDocuments) {
    this.#connection = connection;
    this.#roots = roots;
    this.#documents = documents;
  }

  showProgress(progress: Status['progress']): void {
    this.#status = { ...this.#status, progress };
    if (progress) void this.#connection.sendNotification(STATUS_NOTIFICATION, this.#status);
  }

  refresh(): void {
    this.#changes++;
    for (const { uri, file, root, version } of this.#documents.all()) {
      const { workspace } = root;
      if (workspace || root.error)
        this.#publish(uri, workspace ? diagnosticsOf(root, workspace, workspace.pathOf(file)) : [], version);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sweep(), PAUSE_MS);
  }

  /** Counts every finding, and brings the closed files' diagnostics up to date. A change meanwhile ends it early. */
  async sweep(): Promise<Status> {
    clearTimeout(this.#timer);
    const changes = this.#changes;
    const open = [...this.#documents.all()];
    const openFiles = new Set(open.map(({ file }) => file));
    const current = new Set(open.map(({ uri }) => uri));
    const status: Status = { files: 0, duplicated: 0, groups: 0, outOfSync: 0, skipped: 0 };
    const groups = new Set<unknown>();
    const slices = new TimeSlices();
    for (const root of this.#roots.all()) {
      status.error ??= root.error;
      const { workspace } = root;
      if (!workspace) continue;
      for (const path of workspace.index.paths()) {
        if (slices.isSpent) await slices.next();
        if (changes !== this.#changes) return this.#status;
        const file = workspace.fileOf(path);
        if (this.#roots.ownerOf(file) !== root) continue;
        const findings = workspace.findings(path);
        status.files++;
        for (const { paragraph, matches } of findings) {
          if (matches[0].kind === 'reworded') continue;
          status.duplicated++;
          groups.add(workspace.view.groupOf(paragraph));
        }
        if (!root.settings?.reportsClosedFiles || openFiles.has(file)) continue;
        const diagnostics = diagnosticsOf(root, workspace, path, findings);
        if (diagnostics.length === 0) continue;
        const uri = root.uriOf(path);
        current.add(uri);
        this.#publish(uri, diagnostics);
      }
      status.groups = groups.size;
      status.outOfSync += workspace.outOfSync().length;
      status.skipped += workspace.skipped().length;
    }
    for (const uri of this.#published.keys()) {
      if (current.has(uri)) continue;
      this.#publish(uri, []);
      this.#published.delete(uri);
    }
    this.#logProblems();
    this.#status = { ...status, progress: this.#status.progress };
    void this.#connection.sendNotification(STATUS_NOTIFICATION, this.#status);
    return this.#status;
  }

  #publish(uri: string, diagnostics: Diagnostic[], version?: number): void {
    // An editor moves its underlines as the text changes, so each version gets its own even if they look the same.
    const json = JSON.stringify([version, diagnostics]);
    if (this.#published.get(uri) === json) return;
    this.#published.set(uri, json);
    void this.#connection.sendDiagnostics({ uri, diagnostics, version });
  }

  #logProblems(): void {
    const problems = new Set(
      this.#roots
        .all()
        .flatMap(
          ({ error, workspace }) =>
            error ?? workspace?.skipped().map(({ path, reason }) => `Skipped ${path}: ${reason}`) ?? [],
        ),
    );
    for (const problem of problems) if (!this.#logged.has(problem)) this.#connection.console.warn(problem);
    this.#logged = problems;
  }
}
