import type { Finding } from '../engine/findings/finding';
import { FindingsView } from '../engine/findings/findings-view';
import type { ReportingPolicy } from '../engine/findings/policy';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import type { Baseline } from './baseline/baseline';
import type { Changes } from './changes';
import { IndexedFolder } from './indexed-folder';
import type { LeftBehind } from './left-behind';
import { hiddenKindsOf } from './match-rules';

/** The files of a project, and what is to be reported of them. It is the one object that every front end asks. */
export class Workspace extends IndexedFolder {
  /** The index's findings and groups under this config, accepted or not. */
  readonly view = new FindingsView(this.index, this.#policy());
  /** Missing while there is no baseline file. */
  baseline: Baseline | undefined;
  /** Which documents get findings. All of them are compared either way. */
  readonly isReported = (path: string): boolean =>
    this.soleDocument === undefined ? this.#isAmongReported(path) : path === this.soleDocument;
  /** If set, only what this change touched is reported. */
  changes: Changes | undefined;
  /** If set, the path of the one document that is reported. */
  soleDocument: string | undefined;
  /** Missing until `followEdits` is called. */
  leftBehind: LeftBehind | undefined;

  /** Whether only a part of what is compared is reported, so that the links of the rest need not be known. */
  get isOneSided(): boolean {
    return this.library.length > 0 || this.changes !== undefined || this.soleDocument !== undefined;
  }

  /** The documents that are reported, if they are only a part. */
  get checkedPaths(): string[] | undefined {
    return this.isOneSided ? this.index.paths().filter(this.isReported) : undefined;
  }

  /** A document's findings, less those that are accepted. */
  findings(path: string): Finding[] {
    if (!this.isReported(path)) return [];
    const findings = this.view.findingsIn(path).filter((finding) => this.changes?.causes(finding) ?? true);
    const { baseline } = this;
    return baseline ? findings.filter((finding) => !baseline.accepts(finding)) : findings;
  }

  /** The copies that are out of sync or left behind, in one document or in all that are reported. */
  outOfSync(path = this.soleDocument): OutOfSyncCopy[] {
    if (this.config.severity.outOfSync === 'off') return [];
    const synced = this.baseline?.outOfSync() ?? [];
    const leftBehind = this.leftBehind?.copies() ?? [];
    if (path !== undefined) return [...synced, ...leftBehind].filter(({ place }) => place.document.path === path);
    const isWanted = (inPath: string): boolean => this.isReported(inPath) || this.tree.setAsideAs(inPath) !== undefined;
    const reported = synced.filter((copy) => this.changes?.concerns(copy) ?? isWanted(copy.place.document.path));
    return [...reported, ...leftBehind];
  }

  /** Starts to look for copies that an edit left behind. It finds none until it has earlier texts or history. */
  async followEdits(): Promise<LeftBehind> {
    const { LeftBehind } = await import('./left-behind');
    this.leftBehind ??= new LeftBehind(this);
    return this.leftBehind;
  }

  /** Reads the baseline again, if there is one. None accepts what two parties share. */
  async loadBaseline(): Promise<void> {
    const mayHaveOne = this.targets.length > 0 && this.parties.length === 0;
    if (mayHaveOne && this.fileSystem.exists(this.config.baselineFile)) await this.openBaseline();
    else this.baseline = undefined;
  }

  /** The baseline as its file has it, or an empty one. */
  async openBaseline(): Promise<Baseline> {
    // Its schema is slow to load, and a scan without a baseline should not wait for that.
    const { Baseline } = await import('./baseline/baseline');
    this.baseline = new Baseline(this);
    const syncedPaths = this.baseline.syncedFiles().map((file) => this.pathOf(file));
    this.refreshMoved(this.setAside.setKeptInSync(new Set(syncedPaths)));
    return this.baseline;
  }

  protected reconsider(): void {
    this.baseline?.reconsider();
  }

  protected override isLibraryFile(path: string): boolean {
    return path !== this.soleDocument && super.isLibraryFile(path);
  }

  #isAmongReported(path: string): boolean {
    return this.changes?.includes(path) ?? (!this.isLibraryFile(path) && this.setAside.isChecked(path));
  }

  #policy(): ReportingPolicy {
    const { setAside } = this;
    const hasLibrary = this.library.length > 0;
    const isAcross = this.parties.length > 0;
    const isLibraryFile = this.isLibraryFile.bind(this);
    const isNoRecord = (path: string): boolean => this.tree.setAsideAs(path) !== 'record';
    return {
      hiddenKinds: hiddenKindsOf(this.config, isAcross),
      partyOf: isAcross ? this.partyOf : undefined,
      followsClosest: hasLibrary,
      get isSource() {
        if (hasLibrary) return isLibraryFile;
        return setAside.readsRecords ? isNoRecord : undefined;
      },
      wereBornDifferent: (here, there) => this.leftBehind?.wereBornDifferent(here, there) ?? false,
      translatedPages: {
        sourceOf: (path) => this.tree.sourceOf(path),
        translationsOf: (path) => this.tree.translationsOf(path),
      },
    };
  }
}
