import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Conflict } from '../../engine/compare/conflicts';
import { comparePaths, type Paragraph } from '../../engine/duplicates/document';
import type { Finding } from '../../engine/duplicates/finding';
import { configuredPath } from '../config/config';
import { isWithin, relativePath } from '../files/paths';
import type { Workspace } from '../workspace';
import { type Entry, readBaseline, writeBaseline } from './baseline-file';
import { AcceptedText, type Claim, claimParagraphs, type Slot } from './claims';
import { type Drift, driftsIn } from './drift';

interface Recognised {
  version: number;
  claims: Map<Paragraph, Claim>;
  drifts: Drift[];
}

function pairOf({ here, there }: Conflict): string[] {
  return [here, there].sort();
}

function grouped<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}

/** The accepted duplicates of a workspace. Each change reads the file again first, so a damaged one is never overwritten. */
export class Baseline {
  entries: readonly Entry[] = [];
  readonly #workspace: Workspace;
  #slots: Slot[] = [];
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
      [entry, claims.get(other)?.slot.entry].some((each) => each?.conflicts?.some((pair) => pair.join('\n') === pairOf(conflict).join('\n')));
    return matches.every((match) => match.conflicts?.every((conflict) => isKnown(conflict, match.paragraph)) ?? true);
  }

  drifts(): readonly Drift[] {
    return this.#recognise().drifts;
  }

  /** The paragraphs that each entry stands for now. */
  paragraphs(): Map<Entry, Paragraph[]> {
    const claims = grouped(this.#recognise().claims.values(), ({ slot }) => slot.entry);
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
    this.#write([...this.entries.filter((each) => !replaced.has(each)), entry]);
  }

  /** Accepts every group. Entries stay that reach beyond this scan, or that only a scan for rewordings could renew. */
  acceptAll(includesReworded: boolean): void {
    const { index } = this.#workspace;
    const slotsOf = grouped(this.#slots, ({ entry }) => entry);
    const current = this.paragraphs();
    const kept = this.entries.filter((entry) => (entry.reworded === true && !includesReworded) || (slotsOf.get(entry)?.length ?? 0) < entry.copies.flatMap(({ paths }) => paths).length);
    const synced = this.entries.filter((entry) => entry.keepInSync && !kept.includes(entry) && (current.get(entry)?.length ?? 0) > 1);
    const taken = new Set([...kept, ...synced].flatMap((entry) => current.get(entry) ?? []));
    const rest = index.documents().flatMap(({ path }) => index.findings(path)).filter((finding) => !taken.has(finding.paragraph));
    const groups = grouped(rest.map(({ paragraph }) => paragraph), ({ wording }) => index.groups().get(wording));
    const renewed = kept.map((entry) => ({ ...entry, conflicts: this.#conflictsOf(current.get(entry) ?? [], entry.conflicts) }));
    this.#write([...renewed, ...synced.map((entry) => this.#entryOf(current.get(entry) ?? [], true)), ...[...groups.values()].map((each) => this.#entryOf(each, false))]);
  }

  /** Has an accepted group reported again. Returns whether there was one with this id. */
  restore(id: string): boolean {
    this.#read();
    if (!this.entries.some((entry) => entry.id === id)) return false;
    this.#write(this.entries.filter((entry) => entry.id !== id));
    return true;
  }

  get #file(): string {
    return configuredPath(this.#workspace.config, this.#workspace.config.baselineFile);
  }

  #read(): void {
    const workspace = this.#workspace;
    const folder = dirname(workspace.config.baselineFile);
    const skipped = new Set(workspace.skipped().map(({ path }) => path));
    this.entries = existsSync(this.#file) ? readBaseline(this.#file) : [];
    this.#recognised = undefined;
    this.#slots = this.entries.flatMap((entry) =>
      entry.copies.flatMap(({ text, paths }) => {
        const accepted = new AcceptedText(text);
        // A copy in a file that this scan does not see has not moved, so its slot is not free for another.
        const seen = paths.map((path) => resolve(folder, path)).filter((file) => workspace.targets.some((target) => isWithin(target, file)));
        return seen.map((file) => ({ entry, accepted, path: workspace.pathOf(file) })).filter(({ path }) => !skipped.has(path));
      }),
    );
  }

  #write(entries: readonly Entry[]): void {
    const ids = new Set<string>();
    const distinct = entries.map((entry) => {
      let { id } = entry;
      for (let count = 2; ids.has(id); count++) id = `${entry.id}-${count}`;
      ids.add(id);
      return { ...entry, id };
    });
    writeBaseline(this.#file, distinct);
    this.#read();
  }

  #entryOf(paragraphs: readonly Paragraph[], keepInSync: boolean): Entry {
    const { index, config } = this.#workspace;
    const pathOf = ({ document }: Paragraph): string => relativePath(dirname(config.baselineFile), this.#workspace.fileOf(document.path));
    const copies = [...grouped(paragraphs, ({ wording }) => wording).values()].map((same) => ({ text: same[0].document.prose(same[0]), paths: same.map(pathOf).sort() }));
    const isReworded = paragraphs.every(({ wording }) => wording.copies.length === 1 && wording.rewordings.length > 0) && this.#findingsOf(paragraphs).every(({ matches }) => matches[0].kind === 'reworded');
    return {
      id: index.groups().get(paragraphs[0].wording)?.id ?? 'group',
      keepInSync: keepInSync || undefined,
      reworded: isReworded || undefined,
      copies: copies.sort((a, b) => comparePaths(a.paths[0], b.paths[0]) || comparePaths(a.text, b.text)),
      conflicts: this.#conflictsOf(paragraphs),
    };
  }

  #findingsOf(paragraphs: readonly Paragraph[]): Finding[] {
    return paragraphs.flatMap((paragraph) => this.#workspace.index.findingOf(paragraph) ?? []);
  }

  #conflictsOf(paragraphs: readonly Paragraph[], earlier: readonly string[][] = []): string[][] | undefined {
    const pairs = this.#findingsOf(paragraphs).flatMap(({ matches }) => matches.flatMap(({ conflicts = [] }) => conflicts.map(pairOf)));
    const distinct = [...new Set([...earlier, ...pairs].map((pair) => pair.join('\n')))].sort();
    return distinct.length > 0 ? distinct.map((pair) => pair.split('\n')) : undefined;
  }

  #recognise(): Recognised {
    const { index } = this.#workspace;
    if (this.#recognised?.version === index.version) return this.#recognised;
    const claims = claimParagraphs(this.#slots, index);
    const synced = grouped([...claims.values()].filter(({ slot }) => slot.entry.keepInSync), ({ slot }) => slot.entry);
    const claimed = new Set([...synced.values()].flat().map(({ slot }) => slot));
    const lost = this.#slots.filter((slot) => slot.entry.keepInSync && !claimed.has(slot) && index.document(slot.path));
    const drifts = [...synced].flatMap(([entry, each]) => driftsIn(each, lost.filter((slot) => slot.entry === entry)));
    return (this.#recognised = { version: index.version, claims, drifts });
  }
}
