import * as l10n from '@vscode/l10n';
import type { ClientCapabilities, Connection, VersionedTextDocumentIdentifier } from 'vscode-languageserver';
import { skippedLines } from '../documents/skipped-lines';
import type { Finding } from '../engine/findings/finding';
import { formatOfPath } from '../engine/formats/formats';
import { groupBy } from '../engine/math/arrays';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { SLICE_BESIDE_TYPING_MS, TimeSlices } from '../platform/time-slices';
import { type Status, STATUS_NOTIFICATION } from '../protocol/messages';
import type { Workspace } from '../workspace/workspace';
import { diagnosticsFor } from './abilities';
import { diagnosticsOf, errorDiagnosticOf, type LocatedDiagnostic } from './diagnostics';
import type { Environment } from './environment';
import type { OpenDocument, OpenDocuments } from './open-documents';
import type { OpenNotebooks } from './open-notebooks';
import { outOfSyncIn } from './look-up';
import { showWarning } from './messages';
import type { Root } from './roots/root';
import type { Roots } from './roots/roots';
import { StatusCounter } from './status-counter';
import { SteadyWarnings } from './steady-warnings';

/** The counts and the closed files wait for a pause in the typing. */
const PAUSE_MS = 200;

interface IndexedDocument {
  root: Root;
  workspace: Workspace;
  path: string;
  file: string;
}

/** Every document that is checked, once: where roots nest, as the innermost has it. */
function* documentsOf(roots: Roots): Generator<IndexedDocument> {
  for (const root of roots.all()) {
    const { workspace } = root;
    if (!workspace) continue;
    for (const path of workspace.index.paths()) {
      const file = workspace.fileOf(path);
      if (roots.ownerOf(file) === root && workspace.isReported(path)) yield { root, workspace, path, file };
    }
  }
}

/** What `workspace.findings` gives, a paragraph at a time: all those of a long page would hold a keystroke up. */
function* findingsByParagraph({ index, view, baseline }: Workspace, path: string): Generator<undefined, Finding[]> {
  // The first question about a paragraph links it, and a page's counterparts take the links of all its paragraphs.
  for (const paragraph of index.document(path)?.paragraphs ?? []) {
    view.isAlone(paragraph);
    yield;
  }
  const findings: Finding[] = [];
  for (const paragraph of view.paragraphsIn(path)) {
    const finding = view.findingOf(paragraph);
    if (!finding) continue;
    if (!baseline?.accepts(finding)) findings.push(finding);
    yield;
  }
  return findings;
}

/** What `workspace.outOfSync` has for one document, without the wait for every group that is kept in sync. */
function outOfSyncOf({ config, index, baseline, leftBehind }: Workspace, path: string): OutOfSyncCopy[] {
  const document = index.document(path);
  if (!document || config.severity.outOfSync === 'off') return [];
  const left = leftBehind?.copies().filter(({ place }) => place.document === document) ?? [];
  return [...(baseline?.outOfSyncIn(document) ?? []), ...left];
}

/** Why a root, some of its files or its history are not checked. */
function problemsOf({ error, workspace, historyNote }: Root): string[] {
  if (error !== undefined) return [error];
  const skipped = skippedLines(workspace?.skipped() ?? []).map(({ text }) => l10n.t('Skipped {0}', text));
  return historyNote === undefined ? skipped : [...skipped, historyNote];
}

/** Tells the client what has changed: the diagnostics of open documents at once, and the rest after a pause. */
export class Publisher {
  readonly #connection: Connection;
  readonly #client: ClientCapabilities;
  /** Only the extension shows the status, and with it why a root is not checked. */
  readonly #hasStatusBar: boolean;
  readonly #notebooks: OpenNotebooks;
  readonly #roots: Roots;
  readonly #documents: OpenDocuments;
  /** The diagnostics that the client holds for each URI, as JSON. */
  readonly #published = new Map<string, string>();
  readonly #steadyWarnings = new SteadyWarnings(this.refresh.bind(this));
  #loggedProblems = new Set<string>();
  #status = new StatusCounter().status;
  #timer: NodeJS.Timeout | undefined;
  /** Counts the changes, so that a sweep can tell that it is out of date. */
  #revision = 0;

  constructor({ connection, client, options, notebooks }: Environment, roots: Roots, documents: OpenDocuments) {
    this.#connection = connection;
    this.#client = client;
    this.#hasStatusBar = options.hasCommands === true;
    this.#notebooks = notebooks;
    this.#roots = roots;
    this.#documents = documents;
  }

  /** The end of the reading is not sent by itself. It goes with the counts of the sweep that follows. */
  showProgress(progress: Status['progress']): void {
    this.#status = { ...this.#status, progress };
    if (progress) this.#sendStatus();
  }

  refresh(): void {
    this.#revision++;
    for (const [root, open] of groupBy(this.#documents.all(), (document) => document.root)) {
      if (root.workspace) this.#publishOpen(root.workspace, open);
      else if (root.error) this.#publishError(root.error, open);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.sweep(), PAUSE_MS);
  }

  /** Counts every finding, and brings the closed files' diagnostics up to date. A change meanwhile ends it early. */
  async sweep(): Promise<Status> {
    clearTimeout(this.#timer);
    const revision = this.#revision;
    const steps = this.#sweepInSteps();
    const slices = new TimeSlices(SLICE_BESIDE_TYPING_MS);
    while (revision === this.#revision && !steps.next().done) {
      if (slices.isSpent) await slices.next();
    }
    return this.#status;
  }

  *#sweepInSteps(): Generator {
    const open = [...this.#documents.all()];
    const openFiles = new Set(open.map(({ file }) => file));
    const reportedUris = new Set([...open, ...open.flatMap((each) => this.#cellsOf(each))].map(({ uri }) => uri));
    const counter = new StatusCounter();
    for (const { workspace } of this.#roots.all()) {
      if (workspace?.leftBehind && workspace.config.severity.outOfSync !== 'off') yield* workspace.leftBehind.search();
    }
    for (const { root, workspace, path, file } of documentsOf(this.#roots)) {
      const findings = yield* findingsByParagraph(workspace, path);
      const copies = outOfSyncOf(workspace, path);
      counter.addDocument(workspace, findings);
      yield;
      if (!root.settings?.reportsClosedFiles || openFiles.has(file)) continue;
      for (const [uri, located] of groupBy(
        diagnosticsOf(root, workspace, path, findings, copies),
        (each) => each.uri,
      )) {
        reportedUris.add(uri);
        this.#publish(uri, located);
      }
    }
    for (const root of this.#roots.all()) yield* counter.addRoot(root);
    this.#withdrawAllBut(reportedUris);
    this.#logNewProblems();
    this.#status = { ...counter.status, progress: this.#status.progress };
    this.#sendStatus();
  }

  #publishOpen(workspace: Workspace, open: readonly OpenDocument[]): void {
    const outOfSync = outOfSyncIn(workspace, new Set(open.map(({ file }) => workspace.pathOf(file))));
    for (const document of open) {
      const { uri, file, root, version } = document;
      const path = workspace.pathOf(file);
      if (workspace.index.document(path)) root.misreadFiles.announce(file, path);
      const copies = outOfSync.filter(({ place }) => place.document.path === path);
      this.#steadyWarnings.observe(uri, version, copies);
      if (this.#steadyWarnings.isHeldBack(uri)) continue;
      // A place in a cell says nothing of the JSON, nor a place in the JSON of the cells.
      const fitsEditor = document.isNotebook === (workspace.formatOf(file)?.hasCells ?? false);
      const diagnostics = fitsEditor ? diagnosticsOf(root, workspace, path, workspace.findings(path), copies) : [];
      this.#publishIn(document, diagnostics);
    }
  }

  #publishError(error: string, open: readonly OpenDocument[]): void {
    for (const document of open) {
      const isShown = !this.#hasStatusBar && formatOfPath(document.file) !== undefined;
      this.#publishIn(document, isShown ? [errorDiagnosticOf(document.uri, error)] : []);
    }
  }

  #cellsOf({ file, isNotebook }: OpenDocument): VersionedTextDocumentIdentifier[] {
    return isNotebook ? (this.#notebooks.cellsOf(file) ?? []) : [];
  }

  #publishIn(document: OpenDocument, diagnostics: readonly LocatedDiagnostic[]): void {
    if (!document.isNotebook) {
      this.#publish(document.uri, diagnostics, document.version);
      return;
    }
    const byCell = groupBy(diagnostics, ({ uri }) => uri);
    for (const { uri, version } of this.#cellsOf(document)) {
      if (byCell.has(uri) || this.#published.has(uri)) this.#publish(uri, byCell.get(uri) ?? [], version);
    }
  }

  #sendStatus(): void {
    void this.#connection.sendNotification(STATUS_NOTIFICATION, this.#status);
  }

  #publish(uri: string, located: readonly LocatedDiagnostic[], version?: number): void {
    const diagnostics = located.map(({ diagnostic }) => diagnostic);
    // An editor moves its underlines as the text changes, so each version gets its own even if they look the same.
    const json = JSON.stringify([version, diagnostics]);
    if (this.#published.get(uri) === json) return;
    this.#published.set(uri, json);
    void this.#connection.sendDiagnostics(diagnosticsFor(this.#client, { uri, diagnostics, version }));
  }

  #withdrawAllBut(keptUris: ReadonlySet<string>): void {
    for (const uri of this.#published.keys()) {
      if (keptUris.has(uri)) continue;
      this.#publish(uri, []);
      this.#published.delete(uri);
      this.#steadyWarnings.forget(uri);
    }
  }

  #logNewProblems(): void {
    const roots = this.#roots.all();
    const problems = new Set(roots.flatMap(problemsOf));
    for (const problem of problems) {
      if (this.#loggedProblems.has(problem)) continue;
      this.#connection.console.warn(problem);
      const isError = roots.some(({ error }) => error === problem);
      if (isError && !this.#hasStatusBar) showWarning(this.#connection, `DupLens: ${problem}`);
    }
    this.#loggedProblems = problems;
  }
}
