import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { enabledBlocks } from '../formats/disabling';
import type { Format } from '../formats/format';
import { hashText, mix } from '../math/hash';
import { UnitReader } from '../text/unit-reader';
import type { Boilerplate } from './boilerplate';
import { comparePaths, comparePlaces, Document, type Paragraph } from './document';
import { type Finding, findingOf, type View } from '../findings/finding';
import { type Group, groupTexts } from '../findings/groups';
import { Linker } from './linker';
import { findNearCopies, type NearCopies } from '../findings/near-copies';
import { linkAsReworded, type Rewording, unlinkRewordings } from './rewordings';
import { type DistinctText, DistinctTextTable } from './distinct-text';

export interface IndexOptions {
  boilerplate?: Boilerplate;
  /** The isolated folder that a document is in, if any. It is compared only with the others there. */
  isolatedFolderOf?: (path: string) => string | undefined;
  /** Kinds that are not reported. It may name `conflict` too. */
  hiddenKinds?: readonly string[];
  /** If given, only the documents that it accepts are anyone's match. */
  isSource?: (path: string) => boolean;
  /** Overrides the number of wordings past which a shingle finds no pairs. */
  frequent?: number;
}

/** The copies in a reference library that count towards the share of their source. */
const MOST_SOURCES = 100;

/**
 * The duplicated paragraphs of a set of documents. Changes are gathered, and settled at the next question.
 * Every answer depends on the documents alone, never on the order or the history of the changes.
 */
export class DuplicateIndex {
  readonly #minLength: number;
  readonly #options: IndexOptions;
  readonly #view: View;
  readonly #sources = new Map<DistinctText, Paragraph[]>();
  readonly #documents = new Map<string, Document>();
  readonly #wordings = new DistinctTextTable();
  readonly #reader = new UnitReader();
  readonly #linker: Linker;
  /** The wordings made since the index last settled, and the older ones that gained or lost a copy. */
  #added: DistinctText[] = [];
  readonly #touched = new Set<DistinctText>();
  #groups: Map<DistinctText, Group> | undefined;
  /** Counts the changes to the documents. */
  version = 0;

  constructor(settings: MatchSettings, options: IndexOptions = {}) {
    this.#options = options;
    const { hiddenKinds, isSource } = options;
    const sourcesOf = (distinctText: DistinctText): Paragraph[] => {
      const sources =
        this.#sources.get(distinctText) ?? distinctText.copies.filter(({ document }) => isSource?.(document.path));
      this.#sources.set(distinctText, sources);
      return sources;
    };
    this.#view = {
      showsIdentical: !hiddenKinds?.includes('identical'),
      mostSources: isSource ? MOST_SOURCES : 0,
      copiesOf: isSource ? sourcesOf : ({ copies }) => copies,
    };
    this.#minLength = settings.minLength;
    this.#linker = new Linker(new Verifier(settings), options.hiddenKinds ?? [], options.frequent);
  }

  /** Adds a document, or replaces the one at that path. Returns whether anything changed. */
  set(path: string, text: string, format: Format, pages?: readonly number[]): boolean {
    const known = this.#documents.get(path);
    if (known?.text === text && known.format === format && known.pages?.join() === pages?.join()) return false;
    this.delete(path);
    const document = new Document(path, text, format, pages);
    const reader = this.#reader;
    const { boilerplate, isolatedFolderOf } = this.#options;
    const folder = isolatedFolderOf?.(path);
    const zone = folder === undefined ? 0 : mix(hashText(folder)) >> 1;
    for (const { start, end, kind } of enabledBlocks(text, format)) {
      // A word takes two characters: two Han, or a letter and what parts it from the next.
      if (kind === 'heading' || end - start < this.#minLength * 2 - 1) continue;
      reader.read(text, start, end, format.markup(text.slice(start, end)));
      if (reader.words < this.#minLength || boilerplate?.covers(reader.hashes.subarray(0, reader.count))) continue;
      const distinctText = this.#wordings.intern(reader, zone);
      const paragraph = { document, start, end, distinctText };
      document.paragraphs.push(paragraph);
      document.words += distinctText.words;
      if (distinctText.copies.length > 0) {
        distinctText.copies.push(paragraph);
        this.#touched.add(distinctText);
      } else {
        distinctText.copies = [paragraph];
        this.#added.push(distinctText);
      }
    }
    this.#documents.set(path, document);
    this.version++;
    this.#groups = undefined;
    return true;
  }

  /** Returns whether there was such a document. */
  delete(path: string): boolean {
    const document = this.#documents.get(path);
    if (!document) return false;
    document.replaced = true;
    this.version++;
    for (const { distinctText } of document.paragraphs) this.#touched.add(distinctText);
    this.#groups = undefined;
    return this.#documents.delete(path);
  }

  get size(): number {
    return this.#documents.size;
  }

  paths(): string[] {
    return [...this.#documents.keys()];
  }

  document(path: string): Document | undefined {
    return this.#documents.get(path);
  }

  /** In the order of their paths. */
  documents(): Document[] {
    return [...this.#documents.values()].sort((a, b) => comparePaths(a.path, b.path));
  }

  /** The findings of one document, from top to bottom. */
  findings(path: string): Finding[] {
    this.#settle();
    const findings: Finding[] = [];
    for (const paragraph of this.#documents.get(path)?.paragraphs ?? []) {
      const finding = this.findingOf(paragraph);
      if (finding) findings.push(finding);
    }
    return findings;
  }

  /** A paragraph's finding, with at most `most` matches listed. */
  findingOf(paragraph: Paragraph, most?: number): Finding | undefined {
    this.#settle();
    return findingOf(paragraph, this.#view, most);
  }

  /** The group of each duplicated wording. */
  groups(): ReadonlyMap<DistinctText, Group> {
    this.#settle();
    return (this.#groups ??= groupTexts(this.#wordings.values()));
  }

  /** The distinct texts of the compared paragraphs. */
  distinctTexts(): Iterable<DistinctText> {
    this.#settle();
    return this.#wordings.values();
  }

  distinctTextsWithKey(key: number): readonly DistinctText[] {
    this.#settle();
    return this.#wordings.withKey(key);
  }

  /** Takes in what a model has found, in place of what it found before if `replace` is set. Gone wordings are passed over. */
  addRewordings(rewordings: readonly Rewording[], replace: boolean): void {
    const byId = new Map<number, DistinctText>();
    for (const distinctText of this.distinctTexts()) {
      if (replace) distinctText.rewordings = [];
      byId.set(distinctText.id, distinctText);
    }
    for (const rewording of rewordings) {
      const [a, b] = [byId.get(rewording.a), byId.get(rewording.b)];
      if (a && b && !this.#options.hiddenKinds?.includes('reworded')) linkAsReworded(a, b, rewording.similarity);
    }
    this.#groups = undefined;
  }

  nearCopies(): NearCopies[] {
    this.#settle();
    return findNearCopies([...this.#documents.values()]);
  }

  /** Whether a wording has so many variants that only some were verified and counted. */
  isCapped(distinctText: DistinctText): boolean {
    this.#settle();
    return this.#linker.isCapped(distinctText);
  }

  #settle(): void {
    if (this.#added.length === 0 && this.#touched.size === 0) return;
    const firstAdded = this.#added.at(0)?.id ?? Infinity;
    const removed: DistinctText[] = [];
    for (const distinctText of this.#touched) {
      distinctText.copies = distinctText.copies.filter(({ document }) => !document.replaced).sort(comparePlaces);
      if (distinctText.copies.length > 0) continue;
      this.#wordings.delete(distinctText);
      unlinkRewordings(distinctText);
      if (distinctText.id < firstAdded) removed.push(distinctText);
    }
    const added = this.#added.filter(({ copies }) => copies.length > 0);
    this.#added = [];
    this.#touched.clear();
    this.#sources.clear();
    this.#linker.update(added, removed);
  }
}
