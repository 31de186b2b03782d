import { roundTo } from '../math/rounding';
import { type Dense, dot, Scattered, type Sparse } from '../math/vectors';
import { QUESTION_WORDS } from '../tokenizers/stop-words';
import { queryWords } from './query';
import { type Embedded, type Embedding, type Entry, lsaCosine, type SemanticIndex } from './semantic-index';
import type { Vocabulary } from './vocabulary';

export interface Hit {
  id: number;
  score: number;
  /** The words of the found text that carry the match, the weightiest first. */
  terms: string[];
}

/** Whether a search waits for the vectors of `all` texts, makes do with those that are `ready`, or uses `none`. */
export type VectorUse = 'all' | 'ready' | 'none';

/** What a sentence model has made of a query, and of those texts that it has read. */
export interface Meanings {
  query: Dense;
  vectorOf(entry: Entry): Dense | undefined;
}

/** The sentence model's part in the score, where there is one. */
const MEANING_WEIGHT = 0.6;
/** The least cosine of a hit that its terms do not make one. */
const RELATED_COSINE = 0.45;
/** How much the share of the query that a text covers counts, beside their TF-IDF cosine. */
const COVERAGE_WEIGHT = 0.4;
/** LSA's part in the score. It ranks texts that share few words with the query, and breaks near ties. */
const LSA_WEIGHT = 0.15;
/** The least score of a hit: with no shared word, an LSA cosine of a half. */
const LEAST_SCORE = LSA_WEIGHT / 2;
const MOST_TERMS = 5;
/** A query of more terms than this has enough that the corpus knows, and gets no stand-ins for the others. */
const LONGEST_QUESTION = 12;
/** Scores that differ by no more than this are a tie. */
const TIE = 1e-6;
const FINAL_PUNCTUATION = /[?？.。!！]+$/;

interface Query {
  embedding: Embedding;
  /** The TF-IDF vector of the embedding. */
  weights: Scattered;
  /** The same without its question words, which do not say what it is about. */
  subject: Scattered;
  /** False if it is all stop words. */
  hasTerms: boolean;
  /** The text itself, in lower case. It finds a question that is all stop words, and tells C# from C++. */
  phrase: string;
  meanings: Meanings | undefined;
}

interface Scored {
  embedded: Embedded;
  score: number;
}

function needsStandIns({ indices }: Sparse, index: SemanticIndex): boolean {
  return indices.length <= LONGEST_QUESTION && indices.some((term) => !index.hasTerm(term));
}

function countWithStandIns(text: string, index: SemanticIndex, vocabulary: Vocabulary): Sparse {
  const corpusTerms = vocabulary.terms.filter((_, term) => index.hasTerm(term));
  return vocabulary.countWords(queryWords(text, vocabulary, corpusTerms));
}

/** A query that is nothing but question words is about those. */
function subjectOf(counts: Sparse, vocabulary: Vocabulary): Sparse {
  const isAsking = (term: number): boolean => QUESTION_WORDS.has(vocabulary.terms[term]);
  if (counts.indices.every(isAsking)) return counts;
  return {
    indices: counts.indices.filter((term) => !isAsking(term)),
    values: counts.values.filter((_, i) => !isAsking(counts.indices[i])),
  };
}

function parseQuery(text: string, index: SemanticIndex, vocabulary: Vocabulary, meanings?: Meanings): Query {
  const ownCounts = vocabulary.count(text);
  const counts = needsStandIns(ownCounts, index) ? countWithStandIns(text, index, vocabulary) : ownCounts;
  const embedding = index.embed(counts);
  const subject = index.tfidf.weigh(subjectOf(counts, vocabulary));
  return {
    embedding,
    weights: new Scattered().set(embedding.tfidf),
    subject: new Scattered().set(subject),
    hasTerms: ownCounts.indices.length > 0,
    phrase: text.trim().toLowerCase().replace(FINAL_PUNCTUATION, ''),
    meanings,
  };
}

/** The share of a text that the query's phrase makes up, or 0 if the text lacks it. */
function phraseShare({ entry }: Embedded, { phrase }: Query): number {
  return entry.text.toLowerCase().includes(phrase) ? phrase.length / entry.text.length : 0;
}

/**
 * A cosine favours a text of one word that the query has. So it is tempered by how much of the query's subject the
 * text covers: the share of the subject's squared weights that its terms hold.
 */
function likenessOfTerms({ tfidf }: Embedded, { weights, subject }: Query): number {
  let cosine = 0;
  let covered = 0;
  for (let i = 0; i < tfidf.indices.length; i++) {
    const term = tfidf.indices[i];
    cosine += weights.at(term) * tfidf.values[i];
    covered += subject.at(term) ** 2;
  }
  return cosine === 0 ? 0 : cosine ** (1 - COVERAGE_WEIGHT) * covered ** COVERAGE_WEIGHT;
}

/** Nothing if its terms do not make the text a hit. */
function scoreByTerms(embedded: Embedded, query: Query): number | undefined {
  const literal = query.hasTerms ? likenessOfTerms(embedded, query) : phraseShare(embedded, query);
  const latent = Math.max(lsaCosine(query.embedding, embedded) ?? 0, literal);
  const score = (1 - LSA_WEIGHT) * literal + LSA_WEIGHT * latent;
  return literal > 0 || score >= LEAST_SCORE ? score : undefined;
}

/** Nothing if the text is no hit. */
function scoreOf(embedded: Embedded, query: Query): number | undefined {
  const byTerms = scoreByTerms(embedded, query);
  const { meanings } = query;
  if (!meanings) return byTerms;
  const vector = meanings.vectorOf(embedded.entry);
  // A text that has not been read must not sink for that. Its cosine is mostly near the root of its score by terms.
  const cosine = vector ? dot(meanings.query, vector) : Math.sqrt(byTerms ?? 0);
  if (byTerms === undefined && cosine < RELATED_COSINE) return undefined;
  return (1 - MEANING_WEIGHT) * (byTerms ?? 0) + MEANING_WEIGHT * Math.max(cosine, 0);
}

function bestTexts(query: Query, limit: number, index: SemanticIndex): Scored[] {
  const found: Scored[] = [];
  for (const embedded of index.embedded) {
    if (!embedded) continue;
    const score = scoreOf(embedded, query);
    if (score !== undefined) found.push({ embedded, score });
  }
  found.sort((a, b) => b.score - a.score);
  // Looking for the phrase is slow, so it breaks ties only among the texts that are kept.
  return found.slice(0, limit).sort((a, b) => {
    const isTie = Math.abs(b.score - a.score) <= TIE;
    return isTie ? phraseShare(b.embedded, query) - phraseShare(a.embedded, query) : b.score - a.score;
  });
}

/** The terms of a TF-IDF vector that weigh most once each is multiplied by its nearness to the query. */
function weightiestTerms({ indices, values }: Sparse, nearnessOf: (term: number) => number): number[] {
  return Array.from(indices, (term, i) => ({ term, weight: values[i] * nearnessOf(term) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TERMS)
    .map(({ term }) => term);
}

/** The terms that a text shares with the query or, if it shares none, those of its own that lie nearest to it. */
function carryingTerms({ tfidf }: Embedded, query: Query, index: SemanticIndex): number[] {
  const shared = weightiestTerms(tfidf, (term) => query.weights.at(term));
  if (shared.length > 0) return shared;
  return weightiestTerms(tfidf, (term) => {
    const termAlone = index.embed({ indices: Int32Array.of(term), values: Float32Array.of(1) });
    return lsaCosine(query.embedding, termAlone) ?? 0;
  });
}

/** The texts that are most like a plain text, best first. */
export function search(
  text: string,
  limit: number,
  index: SemanticIndex,
  vocabulary: Vocabulary,
  meanings?: Meanings,
): Hit[] {
  const query = parseQuery(text, index, vocabulary, meanings);
  return bestTexts(query, limit, index).map(({ embedded, score }) => ({
    id: embedded.entry.id,
    score: roundTo(score, 3),
    terms: carryingTerms(embedded, query, index).map((term) => vocabulary.spellings[term]),
  }));
}
