import type { Rewording } from '../index/rewording-provider';
import { groupBy } from '../math/arrays';
import { hashSequence } from '../math/hash';
import { forEachStep, part, type Steps } from '../math/steps';
import { compareSequences } from '../metrics/alignment';
import type { EmbeddedText } from './embedded-text';
import { correspondingSentences, statementOf } from './judge';
import { type OwnedStatement, type Partner, Partners } from './partners';

interface Entry {
  key: number;
  partition: number;
  whole: OwnedStatement;
  /** Those that are long enough to be a finding by themselves. */
  sentences: OwnedStatement[];
}

interface Partition {
  wholes: Partners;
  /** Missing if no text had a long sentence when the partition was laid out. */
  sentences: Partners | undefined;
}

/** A text has many sentences, and each is a chance to be alike by accident, so one needs this much more evidence. */
const SENTENCE_EXCESS = 0.2;
/** So do two paragraphs of one page, which are about one thing and in one hand. */
const WITHIN_FILE_EXCESS = 0.2;
/** The share of the work that goes into laying the index out. */
const LAID_OUT = 0.2;

function linkOfWholes({ own, other, kind, similarity, excess }: Partner): Rewording {
  const sentences = correspondingSentences(own, other).map(({ a, b }) => ({ a: a.units, b: b.units }));
  // A page that has a text in two languages means to.
  const holdsWithinFile = kind === 'reworded' && excess >= WITHIN_FILE_EXCESS;
  const details = { kind, holdsWithinFile, passages: undefined, sentences };
  return { a: own.owner, b: other.owner, similarity, details };
}

/** `partners` are sentences of two texts. */
function linkOfSentences(partners: readonly Partner[]): Rewording {
  const bestFirst = partners.toSorted((a, b) => b.similarity - a.similarity);
  const [{ own, other, kind, similarity }] = bestFirst;
  const passages = bestFirst.map((each) => ({ a: each.own.sentences[0].units, b: each.other.sentences[0].units }));
  const details = { kind, holdsWithinFile: false, passages, sentences: passages };
  return { a: own.owner, b: other.owner, similarity, details };
}

/** The embedded texts of a workspace, and which of them say the same, as wholes or in a sentence. */
export class MeaningIndex {
  readonly #entries = new Map<number, Entry>();
  readonly #shortestSentence: number;
  #partitions = new Map<number, Partition>();
  /** The texts that the index has not been laid out for. */
  #changes = 0;

  /** `shortestSentence` is in words. */
  constructor(shortestSentence: number) {
    this.#shortestSentence = shortestSentence;
  }

  /** The share of the texts that have come or gone since the last `layOut`. */
  get changedShare(): number {
    return this.#changes / Math.max(this.#entries.size, 1);
  }

  ids(): number[] {
    return [...this.#entries.keys()];
  }

  /** Takes a plain text. */
  add(id: number, partition: number, text: string, embedded: EmbeddedText): void {
    const whole = { ...statementOf(text, embedded), owner: id };
    const long = embedded.sentences.filter(({ words }) => words >= this.#shortestSentence);
    const sentences = long.map((sentence) => {
      const alone = { sentences: [sentence], vector: sentence.vector };
      return { ...statementOf(text.slice(sentence.start, sentence.end), alone), owner: id };
    });
    const entry = { key: hashSequence(whole.units, whole.units.length), partition, whole, sentences };
    this.#entries.set(id, entry);
    this.#changes++;
    this.#file(entry);
  }

  delete(id: number): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    const partition = this.#partitions.get(entry.partition);
    partition?.wholes.delete(entry.whole);
    for (const sentence of entry.sentences) partition?.sentences?.delete(sentence);
    this.#entries.delete(id);
    this.#changes++;
  }

  /** Files every text anew. What is found afterwards depends on the texts alone, and not on how they came. */
  *layOut(): Steps<void> {
    const entries = this.#inOrder(this.ids());
    this.#partitions = new Map();
    for (const [partition, held] of groupBy(entries, (entry) => entry.partition)) {
      const sentences = held.flatMap((entry) => entry.sentences);
      this.#partitions.set(partition, {
        wholes: new Partners(held.map(({ whole }) => whole)),
        sentences: sentences.length > 0 ? new Partners(sentences) : undefined,
      });
    }
    this.#changes = 0;
    yield* forEachStep(entries, (entry) => {
      this.#file(entry);
    });
  }

  /** The links of some texts. No text may come or go during the pauses. */
  *linksOf(ids: readonly number[], { laysOut }: { laysOut: boolean }): Steps<Rewording[]> {
    if (laysOut) yield* part(this.layOut(), 0, LAID_OUT);
    const ofWholes: Rewording[] = [];
    const ofSentences: Rewording[] = [];
    const link = (entry: Entry): void => {
      const partition = this.#partitions.get(entry.partition);
      ofWholes.push(...(partition?.wholes.of(entry.whole) ?? []).map(linkOfWholes));
      const partners = entry.sentences.flatMap((sentence) => partition?.sentences?.of(sentence) ?? []);
      const sure = partners.filter(({ excess }) => excess >= SENTENCE_EXCESS);
      ofSentences.push(...Array.from(groupBy(sure, ({ other }) => other.owner).values(), linkOfSentences));
    };
    yield* part(forEachStep(this.#inOrder(ids), link), LAID_OUT, 1);
    // Of two links for one pair, the index keeps the first.
    return [...ofWholes, ...ofSentences];
  }

  #inOrder(ids: readonly number[]): Entry[] {
    const entries = ids.flatMap((id) => this.#entries.get(id) ?? []);
    return entries.sort((a, b) => a.key - b.key || compareSequences(a.whole.units, b.whole.units));
  }

  #file({ partition: key, whole, sentences }: Entry): void {
    const partition = this.#partitions.get(key) ?? { wholes: new Partners([whole]), sentences: undefined };
    this.#partitions.set(key, partition);
    partition.wholes.add(whole);
    for (const sentence of sentences) {
      partition.sentences ??= new Partners(sentences);
      partition.sentences.add(sentence);
    }
  }
}
