import type { Format } from '../formats/format';
import { Layout } from '../formats/layout';
import { maskedSpansOf, type ParsedDocument, parseDocument, unitsOfParagraph } from '../formats/parse-document';
import type { MatchSettings } from '../matching/settings';
import { Verifier } from '../matching/verifier';
import { hashText, mix } from '../math/hash';
import { AlignmentProvider } from './alignment-provider';
import type { Boilerplate } from './boilerplate';
import { type DistinctText, DistinctTextTable } from './distinct-text';
import { comparePaths, comparePlaces, Document, type Paragraph } from './document';
import type { Link, LinkProvider, ProviderName } from './link';
import { type Rewording, RewordingProvider } from './rewording-provider';
import { SharedLinking } from './shared-linking';

export interface IndexOptions {
  boilerplate?: Boilerplate;
  /** The name of a document's partition, unless it is the main one. It is compared only with the others there. */
  partitionOf?: (path: string) => string | undefined;
  /** The name of the party that a document is from. Texts that only that party has are not compared with each other. */
  partyOf?: (path: string) => string | undefined;
  /** Overrides the number of texts past which a shingle finds no pairs. */
  frequent?: number;
  /** If set, no document can switch its own text off with a comment. */
  ignoresComments?: boolean;
}

/** With 31 bits it stays a small integer in V8. */
function hashOfName(name: string | undefined): number {
  return name === undefined ? 0 : mix(hashText(name)) >> 1;
}

/**
 * The facts about a set of documents: their paragraphs, which of those are identical, and which texts are linked.
 * Changes are gathered until the next answer, and a text is linked when it is first asked about. No answer depends on
 * their order, or on what was asked before. What to report of the facts is for `FindingsView` to say.
 */
export class DuplicateIndex {
  readonly #settings: MatchSettings;
  readonly #options: IndexOptions;
  readonly #documents = new Map<string, Document>();
  readonly #texts = new DistinctTextTable();
  /** The paragraphs of each distinct text, by its id. */
  #copies: (Paragraph[] | undefined)[] = [];
  readonly #providers: { alignment: AlignmentProvider; lsa: RewordingProvider; meaning: RewordingProvider };
  /** The texts that were made since the last answer. */
  #addedTexts: DistinctText[] = [];
  /** The texts that gained or lost a copy since the last answer. */
  readonly #touchedTexts = new Set<DistinctText>();
  #version = 0;
  #revision = 0;

  constructor(settings: MatchSettings, options: IndexOptions = {}) {
    this.#settings = settings;
    this.#options = options;
    this.#providers = {
      alignment: this.#newAlignmentProvider(),
      lsa: new RewordingProvider('lsa'),
      meaning: new RewordingProvider('meaning'),
    };
  }

  /** Counts the changes to the documents. */
  get version(): number {
    return this.#version;
  }

  /** Counts every change to the facts: those to the documents, and links that arrive later. */
  get revision(): number {
    return this.#revision;
  }

  get size(): number {
    return this.#documents.size;
  }

  /** Parses a document and inserts it, unless the index has it just so. Returns whether anything changed. */
  set(path: string, text: string, format: Format, pages?: readonly number[]): boolean {
    const known = this.#documents.get(path);
    const isSameFile = known?.text === text && known.format === format && known.pages?.join() === pages?.join();
    if (isSameFile && known.partition === this.#partitionOf(path)) return false;
    this.insert(new Document(path, text, format, pages), this.parse(text, format));
    return true;
  }

  parse(text: string, format: Format): ParsedDocument {
    const { minLength, shortestRun } = this.#settings;
    const { boilerplate, ignoresComments } = this.#options;
    return parseDocument(text, format, minLength, { shortestRun, mask: boilerplate, ignoresComments });
  }

  /** Fills a new document with its parsed paragraphs, and puts it in place of the one at its path. */
  insert(document: Document, parsed: ParsedDocument): void {
    this.delete(document.path);
    document.layout = new Layout(parsed.layout);
    document.masked = maskedSpansOf(parsed);
    document.hasRuns = this.#settings.shortestRun !== undefined;
    document.partition = this.#partitionOf(document.path);
    for (let i = 0; i < parsed.starts.length; i++) {
      const distinctText = this.#texts.intern(unitsOfParagraph(parsed, i), parsed.words[i], document.partition);
      this.#addParagraph({ document, start: parsed.starts[i], end: parsed.ends[i], distinctText });
    }
    this.#documents.set(document.path, document);
    this.#countChange();
  }

  /** Returns whether there was such a document. */
  delete(path: string): boolean {
    const document = this.#documents.get(path);
    if (!document) return false;
    for (const { distinctText } of document.paragraphs) this.#touchedTexts.add(distinctText);
    this.#documents.delete(path);
    this.#countChange();
    return true;
  }

  /** Takes in what a model has found, in place of what it found before if `replace` is set. */
  addRewordings(rewordings: readonly Rewording[], replace: boolean, provider: 'lsa' | 'meaning' = 'lsa'): void {
    this.#applyChanges();
    if (replace) this.#providers[provider].clear();
    this.#providers[provider].add(rewordings, this.#texts);
    this.#revision++;
  }

  forgetRewordings(): void {
    this.#providers.lsa.clear();
    this.#providers.meaning.clear();
    this.#revision++;
  }

  /** Whether a model has looked for links. */
  wasSearchedBy(provider: 'lsa' | 'meaning'): boolean {
    return this.#providers[provider].hasAnswered;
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

  distinctTextsWithKey(key: number): readonly DistinctText[] {
    this.#applyChanges();
    return this.#texts.withKey(key);
  }

  /** The paragraphs that have a text, in the order of `comparePlaces`. */
  copiesOf(text: DistinctText): readonly Paragraph[] {
    this.#applyChanges();
    return this.#copies[text.id] ?? [];
  }

  /** One provider's links to a text, best first. */
  linksOf(text: DistinctText, provider: ProviderName): readonly Link[] {
    this.#applyChanges();
    return this.#providers[provider].linksOf(text);
  }

  /** Whether a text has so many variants that only some were verified and counted. */
  isCapped(text: DistinctText): boolean {
    this.#applyChanges();
    return this.#providers.alignment.isCapped(text);
  }

  /** How many pairs of texts have been held against each other so far. */
  get comparedCount(): number {
    return this.#providers.alignment.comparedCount;
  }

  /** The links as an array for a cache, if every text has been linked and they have not been given or recalled so. */
  linksToStore(): Int32Array | undefined {
    this.#applyChanges();
    return this.#providers.alignment.takeLinksToStore();
  }

  /**
   * Spares the first question about links the pairs that an earlier index has verified. That index may have had any
   * documents, but must have had the same settings and code, and the array must be undamaged.
   */
  recallLinks(stored: Int32Array): void {
    this.#providers.alignment.recall(stored);
  }

  /** For linking every text on several threads. Nothing else may be asked or changed until that is finished. */
  sharedLinking(): SharedLinking {
    this.#applyChanges();
    const { threshold, minLength, minPassage, shortestRun } = this.#settings;
    const settings = { threshold, minLength, minPassage, shortestRun };
    return new SharedLinking(this.#providers.alignment, settings, this.#options.frequent);
  }

  isBoilerplate(units: Int32Array): boolean {
    return this.#options.boilerplate?.covers(units) ?? false;
  }

  #partitionOf(path: string): number {
    return hashOfName(this.#options.partitionOf?.(path));
  }

  /** Notes each text's party anew. Returns whether that has changed for any that the providers know. */
  #followParties(added: readonly DistinctText[], firstAddedId: number): boolean {
    const { partyOf } = this.#options;
    if (!partyOf) return false;
    let hasChanged = false;
    for (const text of [...added, ...this.#touchedTexts]) {
      const parties = new Set(this.#copies[text.id]?.map(({ document }) => partyOf(document.path)));
      const soleParty = parties.size === 1 ? hashOfName([...parties][0]) : 0;
      if (text.id < firstAddedId && soleParty !== text.soleParty) hasChanged = true;
      text.soleParty = soleParty;
    }
    return hasChanged;
  }

  #addParagraph(paragraph: Paragraph): void {
    const { document, distinctText } = paragraph;
    document.paragraphs.push(paragraph);
    document.words += distinctText.words;
    const copies = this.#copies[distinctText.id];
    if (copies) {
      copies.push(paragraph);
      this.#touchedTexts.add(distinctText);
    } else {
      this.#copies[distinctText.id] = [paragraph];
      this.#addedTexts.push(distinctText);
    }
  }

  #countChange(): void {
    this.#version++;
    this.#revision++;
  }

  #applyChanges(): void {
    if (this.#addedTexts.length === 0 && this.#touchedTexts.size === 0) return;
    const emptied = this.#dropReplacedCopies();
    // The providers never hear of a text that came and went between two answers.
    const firstAddedId = this.#addedTexts.at(0)?.id ?? Infinity;
    const removed = emptied.filter(({ id }) => id < firstAddedId);
    const added = this.#addedTexts.filter(({ id }) => this.#copies[id] !== undefined);
    const hasNewParties = this.#followParties(added, firstAddedId);
    this.#addedTexts = [];
    this.#touchedTexts.clear();
    for (const provider of Object.values<LinkProvider>(this.#providers)) provider.update(added, removed);
    if (this.#texts.isSparse || hasNewParties) this.#compact();
  }

  /** Gives back the room of the texts that have gone. It takes as many changes to come to this as it links texts. */
  #compact(): void {
    this.#copies = Array.from(this.#texts.values(), ({ id }) => this.#copies[id]);
    this.#providers.alignment = this.#newAlignmentProvider();
    this.#providers.alignment.update(this.#texts.renumber(), []);
  }

  #newAlignmentProvider(): AlignmentProvider {
    return new AlignmentProvider(new Verifier(this.#settings), this.#options.frequent);
  }

  /** Forgets the paragraphs of documents that were replaced or deleted. Returns the texts that have none left. */
  #dropReplacedCopies(): DistinctText[] {
    const isCurrent = ({ document }: Paragraph): boolean => this.#documents.get(document.path) === document;
    const emptied: DistinctText[] = [];
    for (const text of this.#touchedTexts) {
      const copies = this.#copies[text.id]?.filter(isCurrent) ?? [];
      if (copies.length > 0) {
        this.#copies[text.id] = copies.sort(comparePlaces);
      } else {
        this.#copies[text.id] = undefined;
        this.#texts.delete(text);
        emptied.push(text);
      }
    }
    return emptied;
  }
}
