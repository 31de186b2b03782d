/** What the sentence model says of two texts. */
import type { Disagreement } from '../conflicts/disagreement';
import { plainText } from '../formats/plain-text';
import { unlistedText } from '../index/distinct-text';
import { Document, type Paragraph } from '../index/document';
import { roundTo } from '../math/rounding';
import { dot } from '../math/vectors';
import type { EmbeddedSentence, EmbeddedText } from '../meaning/embedded-text';
import { correspondingSentences, coverageOf, judgeAlone, type SentencePair, statementOf } from '../meaning/judge';
import type { Measurement } from '../metrics/measurement';
import { readUnits } from '../text/unit-reader';
import { restatedDisagreement } from '../translations/restated-values';
import { mapSides, type SentenceRow, type Sides } from './comparison';

const DECIMALS = 3;

function paragraphOf(text: string): Paragraph {
  const distinctText = unlistedText(readUnits(text).hashes, 0);
  return { document: new Document('', text, plainText), start: 0, end: text.length, distinctText };
}

export class MeaningPair {
  readonly cosine: Measurement;
  readonly languagesDiffer: boolean;
  /** Set if a scan would take one text for a paraphrase or a translation of the other. */
  readonly match: { kind: 'reworded' | 'translated'; similarity: number } | undefined;
  readonly #plain: Sides<string>;
  readonly #embedded: Sides<EmbeddedText>;
  readonly #pairs: SentencePair[];

  constructor(plain: Sides<string>, embedded: Sides<EmbeddedText>) {
    this.#plain = plain;
    this.#embedded = embedded;
    this.#pairs = correspondingSentences(embedded.a, embedded.b);
    const cosine = dot(embedded.a.vector, embedded.b.vector);
    this.cosine = { value: cosine, similarity: cosine };

    const statements = { a: statementOf(plain.a, embedded.a), b: statementOf(plain.b, embedded.b) };
    const { kind, similarity, excess } = judgeAlone(statements.a, statements.b);
    this.languagesDiffer = kind === 'translated';
    this.match = excess >= 0 ? { kind, similarity } : undefined;
  }

  /** Two long texts on one topic are close as wholes, but not sentence by sentence. */
  cosineBySentence(): Measurement {
    const { a, b } = this.#embedded;
    const value = (coverageOf(a, b) + coverageOf(b, a)) / 2;
    return { value, similarity: value };
  }

  /** The amounts that corresponding sentences state differently. */
  disagreement(): Disagreement | undefined {
    const { a, b } = mapSides(this.#plain, paragraphOf);
    const sentences = this.#pairs.map((pair) => mapSides(pair, ({ units }) => units));
    return restatedDisagreement(a, b, sentences);
  }

  /** Every sentence of A in order, with each of its counterparts. Those of B that have none come last. */
  sentenceMap(): SentenceRow[] {
    const textOf = mapSides(this.#plain, (text) => (sentence: EmbeddedSentence) => {
      return text.slice(sentence.start, sentence.end).trim();
    });
    const rowsOfA = this.#embedded.a.sentences.flatMap((sentence): SentenceRow[] => {
      const a = textOf.a(sentence);
      const pairs = this.#pairs.filter((pair) => pair.a === sentence);
      if (pairs.length === 0) return [{ a }];
      return pairs.map(({ b, cosine }) => ({ a, b: textOf.b(b), similarity: roundTo(Math.min(cosine, 1), DECIMALS) }));
    });
    const pairedInB = new Set(this.#pairs.map(({ b }) => b));
    const onlyInB = this.#embedded.b.sentences.filter((sentence) => !pairedInB.has(sentence));
    return [...rowsOfA, ...onlyInB.map((sentence) => ({ b: textOf.b(sentence) }))];
  }
}
