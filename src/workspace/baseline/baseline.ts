import { dirname, resolve } from 'node:path';
import type { Conflict } from '../../engine/conflicts/conflicts';
import { comparePaths, type Paragraph } from '../../engine/index/document';
import type { Finding } from '../../engine/findings/finding';
import type { Accepted } from '../../engine/edits/patch';
import { groupBy } from '../../engine/math/arrays';
import { configuredPath } from '../../config/config';
import { isWithin, relativePath } from '../../platform/paths';
import type { Workspace } from '../workspace';
import { type Entry, readBaseline, writeBaseline } from './baseline-file';
import { AcceptedText, type RecognisedCopy, recogniseCopies, type AcceptedCopy } from '../../engine/sync/recognition';
import { type OutOfSyncCopy, outOfSyncIn } from '../../engine/sync/out-of-sync';

interface Recognised {
  version: number;
  claims: Map<Paragraph, RecognisedCopy>;
  outOfSync: OutOfSyncCopy[];
}

function pairOf({ here, there }: Conflict): string[] {
  return [here, there].sort();
}

/** One item for each text, in the order of the paths. */
function merged(copies: Entry['copies']): Entry['copies'] {
  const distinct = Array.from(
    groupBy(copies, ({ text }) => text),
    ([text, same]) => ({ text, paths: same.flatMap(({ paths }) => paths).sort() }),
  );
  return distinct.sort((a, b) => comparePaths(a.paths[0], b.paths[0]) || comparePaths(a.text, b.text));
}

/** The accepted duplicates of a workspace. Each change reads the file again first, so a damaged one is never overwritten. */
export class Baseline {
  entries: readonly Entry[] = [];
  readonly #workspace: Workspace;
  #slots: AcceptedCopy[] = [];
  #skipped = new Set<string>();
  #recognised: Recognised | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#read();
  }

  /** Whether a finding is an accepted copy, with no conflict that is new. */
  accepts({ paragraph, matches }: Finding): boolean {
    const { claims } = this.#recognise();
    const entry = claims.get(paragraph)?.slot.entry;
    if (!entry) return false;
    const isKnown = (conflict: Conflict, other: Paragraph): boolean =>
      [entry, claims.get(other)?.slot.entry].some((each) =>
        each?.conflicts?.some((pair) => pair.join('\n') === pairOf(conflict).join('\n')),
      );
    return matches.every((match) => match.conflicts?.every((conflict) => isKnown(conflict, match.paragraph)) ?? true);
  }

  outOfSync(): readonly OutOfSyncCopy[] {
    return this.#recognise().outOfSync;
  }

  /** The paragraphs that each entry stands for now. */
  paragraphs(): Map<Entry, Paragraph[]> {
    const claims = groupBy(this.#recognise().claims.values(), ({ slot }) => slot.entry);
    return new Map([...claims].map(([entry, each]) => [entry, each.map(({ paragraph }) => paragraph)]));
  }

  /** Accepts some paragraphs as they are now, together with any that were accepted with one of them. */
  accept(paragraphs: readonly Paragraph[], keepInSync?: boolean): void {
    this.#read();
    const { claims } = this.#recognise();
    const replaced = new Set(paragraphs.flatMap((paragraph) => claims.get(paragraph)?.slot.entry ?? []));
    const current = this.paragraphs();
    const all = new Set([...paragraphs, ...[...replaced].flatMap((entry) => current.get(entry) ?? [])]);
    const entry = this.#entryOf([...all], keepInSync ?? [...replaced].some((each) => each.keepInSync));
    for (const earlier of replaced) {
      const unseen = this.#unseenOf(earlier);
      if (unseen.length > 0)
        Object.assign(entry, {
          copies: merged([...entry.copies, ...unseen]),
          conflicts: this.#conflictsOf([...all], [...(entry.conflicts ?? []), ...(earlier.conflicts ?? [])]),
        });
    }
    this.#write([...this.entries.filter((each) => !replaced.has(each)), entry]);
  }

  /** The id of the group that a paragraph is kept in sync with, if there is one. */
  syncedGroupOf(paragraph: Paragraph): string | undefined {
    const entry = this.#recognise().claims.get(paragraph)?.slot.entry;
    return entry?.keepInSync ? entry.id : undefined;
  }

  /** The accepted texts of two paragraphs, if they are kept in sync. */
  syncedAs(target: Paragraph, model: Paragraph): Accepted | undefined {
    const [a, b] = [target, model].map((paragraph) => this.#recognise().claims.get(paragraph)?.slot);
    return a?.entry.keepInSync && a.entry === b?.entry
      ? { target: a.accepted.units, model: b.accepted.units }
      : undefined;
  }

  isOutOfSync(id: string): boolean {
    return this.outOfSync().some(({ paragraph }) => this.syncedGroupOf(paragraph) === id);
  }

  /** If all the copies of a group are in sync, has later edits measured from their present text. */
  renew(id: string): void {
    this.#read();
    const entry = this.entries.find((each) => each.id === id);
    const paragraphs = entry && this.paragraphs().get(entry);
    if (!paragraphs || this.#unseenOf(entry).length > 0 || this.isOutOfSync(id)) return;
    this.#write(
      this.entries.map((each) =>
        each === entry ? { ...entry, copies: this.#entryOf(paragraphs, true).copies } : each,
      ),
    );
  }

  /** Accepts every group. An identical copy joins one that is kept in sync. Entries stay that reach beyond this scan, or that only a scan for rewordings could renew. */
  acceptAll(includesReworded: boolean): void {
    const { index, view } = this.#workspace;
    const current = this.paragraphs();
    const kept = this.entries.filter(
      (entry) => (entry.reworded === true && !includesReworded) || this.#unseenOf(entry).length > 0,
    );
    const synced = this.entries.filter(
      (entry) => entry.keepInSync && !kept.includes(entry) && (current.get(entry)?.length ?? 0) > 1,
    );
    const taken = new Set([...kept, ...synced].flatMap((entry) => current.get(entry) ?? []));
    const grown = synced.map((entry) => {
      const members = current.get(entry) ?? [];
      const further = new Set(
        members.flatMap(({ distinctText }) => index.copiesOf(distinctText)).filter((copy) => !taken.has(copy)),
      );
      for (const copy of further) taken.add(copy);
      return this.#entryOf([...members, ...further], true);
    });
    const rest = index
      .documents()
      .flatMap(({ path }) => view.findingsIn(path))
      .filter((finding) => !taken.has(finding.paragraph));
    const groups = groupBy(
      rest.map(({ paragraph }) => paragraph),
      (paragraph) => view.groupOf(paragraph),
    );
    const renewed = kept.map((entry) => ({
      ...entry,
      conflicts: this.#conflictsOf(current.get(entry) ?? [], entry.conflicts),
    }));
    this.#write([...renewed, ...grown, ...[...groups.values()].map((each) => this.#entryOf(each, false))]);
  }

  /** Has an accepted group reported again. Returns whether there was one with this id. */
  restore(id: string): boolean {
    this.#read();
    if (!this.entries.some((entry) => entry.id === id)) return false;
    this.#write(this.entries.filter((entry) => entry.id !== id));
    return true;
  }

  get #file(): string {
    return configuredPath(this.#workspace.config, this.#workspace.config.baselineFile, this.#workspace.fileSystem);
  }

  #read(): void {
    this.#skipped = new Set(
      this.#workspace.skipped().flatMap(({ path }) => (this.#workspace.index.document(path) ? [] : path)),
    );
    this.entries = this.#workspace.fileSystem.exists(this.#file)
      ? readBaseline(this.#file, this.#workspace.fileSystem)
      : [];
    this.#recognised = undefined;
    this.#slots = this.entries.flatMap((entry) =>
      entry.copies.flatMap(({ text, paths }) => {
        const accepted = new AcceptedText(text);
        // A copy in a file that this scan does not see has not moved, so its slot is not free for another.
        return paths.flatMap((path) => this.#seenAs(path) ?? []).map((path) => ({ entry, accepted, path }));
      }),
    );
  }

  /** The index's name for a path of the baseline, unless it is outside this scan or was skipped. */
  #seenAs(path: string): string | undefined {
    const workspace = this.#workspace;
    const file = resolve(dirname(workspace.config.baselineFile), path);
    return workspace.targets.some((target) => isWithin(target, file)) && !this.#skipped.has(workspace.pathOf(file))
      ? workspace.pathOf(file)
      : undefined;
  }

  #unseenOf({ copies }: Entry): Entry['copies'] {
    return copies
      .map(({ text, paths }) => ({ text, paths: paths.filter((path) => this.#seenAs(path) === undefined) }))
      .filter(({ paths }) => paths.length > 0);
  }

  #write(entries: readonly Entry[]): void {
    const ids = new Set<string>();
    const distinct = entries.map((entry) => {
      let { id } = entry;
      for (let count = 2; ids.has(id); count++) id = `${entry.id}-${count}`;
      ids.add(id);
      return { ...entry, id };
    });
    writeBaseline(this.#file, distinct, this.#workspace.fileSystem);
    this.#read();
  }

  #entryOf(paragraphs: readonly Paragraph[], keepInSync: boolean): Entry {
    const { index, view, config } = this.#workspace;
    const pathOf = ({ document }: Paragraph): string =>
      relativePath(dirname(config.baselineFile), this.#workspace.fileOf(document.path));
    const copies = [...groupBy(paragraphs, ({ distinctText }) => distinctText).values()].map((same) => ({
      text: same[0].document.prose(same[0]),
      paths: same.map(pathOf),
    }));
    const isReworded =
      paragraphs.every(
        ({ distinctText }) =>
          index.copiesOf(distinctText).length === 1 && index.linksOf(distinctText, 'lsa').length > 0,
      ) && this.#findingsOf(paragraphs).every(({ matches }) => matches[0].kind === 'reworded');
    return {
      id: view.groupOf(paragraphs[0])?.id ?? 'group',
      keepInSync: keepInSync || undefined,
      reworded: isReworded || undefined,
      copies: merged(copies),
      conflicts: this.#conflictsOf(paragraphs),
    };
  }

  #findingsOf(paragraphs: readonly Paragraph[]): Finding[] {
    return paragraphs.flatMap((paragraph) => this.#workspace.view.findingOf(paragraph) ?? []);
  }

  #conflictsOf(paragraphs: readonly Paragraph[], earlier: readonly string[][] = []): string[][] | undefined {
    const pairs = this.#findingsOf(paragraphs).flatMap(({ matches }) =>
      matches.flatMap(({ conflicts = [] }) => conflicts.map(pairOf)),
    );
    const distinct = [...new Set([...earlier, ...pairs].map((pair) => pair.join('\n')))].sort();
    return distinct.length > 0 ? distinct.map((pair) => pair.split('\n')) : undefined;
  }

  #recognise(): Recognised {
    const { index, view } = this.#workspace;
    if (this.#recognised?.version === index.version) return this.#recognised;
    const claims = recogniseCopies(this.#slots, index, view);
    const synced = groupBy(
      [...claims.values()].filter(({ slot }) => slot.entry.keepInSync),
      ({ slot }) => slot.entry,
    );
    const claimed = new Set([...synced.values()].flat().map(({ slot }) => slot));
    const isLeftOut = ({ path }: AcceptedCopy): boolean =>
      !index.document(path) && this.#workspace.fileSystem.exists(this.#workspace.fileOf(path));
    const lost = this.#slots.filter((slot) => slot.entry.keepInSync && !claimed.has(slot) && !isLeftOut(slot));
    const outOfSync = [...synced].flatMap(([entry, each]) =>
      outOfSyncIn(
        each,
        lost.filter((slot) => slot.entry === entry),
      ),
    );
    return (this.#recognised = { version: index.version, claims, outOfSync });
  }
}
