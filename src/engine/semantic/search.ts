import { roundTo } from '../math/rounding';
import { Scattered, type Sparse } from '../math/vectors';
import { queryWords } from './query';
import { type Embedded, type Embedding, lsaCosine, type SemanticIndex } from './semantic-index';
import type { Vocabulary } from './vocabulary';

export interface Hit {
  id: number;
  score: number;
  /** The words of the found text that carry the match, the weightiest first. */
  terms: string[];
}

/** LSA's part in the score. It ranks texts that share few words with the query, and breaks near ties. */
const LSA_WEIGHT = 0.3;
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
  /** False if it is all stop words. */
  hasTerms: boolean;
  /** The text itself, in lower case. It finds a question that is all stop words, and tells C# from C++. */
  phrase: string;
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

function parseQuery(text: string, index: SemanticIndex, vocabulary: Vocabulary): Query {
  const ownCounts = vocabulary.count(text);
  const counts = needsStandIns(ownCounts, index) ? countWithStandIns(text, index, vocabulary) : ownCounts;
  const embedding = index.embed(counts);
  return {
    embedding,
    weights: new Scattered().set(embedding.tfidf),
    hasTerms: ownCounts.indices.length > 0,
    phrase: text.trim().toLowerCase().replace(FINAL_PUNCTUATION, ''),
  };
}

/** The share of a text that the query's phrase makes up, or 0 if the text lacks it. */
function phraseShare({ entry }: Embedded, { phrase }: Query): number {
  return entry.text.toLowerCase().includes(phrase) ? phrase.length / entry.text.length : 0;
}

/** Nothing if the text is no hit. */
function scoreOf(embedded: Embedded, query: Query): number | undefined {
  const literal = query.hasTerms ? query.weights.dot(embedded.tfidf) : phraseShare(embedded, query);
  const latent = Math.max(lsaCosine(query.embedding, embedded) ?? 0, literal);
  const score = (1 - LSA_WEIGHT) * literal + LSA_WEIGHT * latent;
  return literal > 0 || score >= LEAST_SCORE ? score : undefined;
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
export function search(text: string, limit: number, index: SemanticIndex, vocabulary: Vocabulary): Hit[] {
  const query = parseQuery(text, index, vocabulary);
  return bestTexts(query, limit, index).map(({ embedded, score }) => ({
    id: embedded.entry.id,
    score: roundTo(score, 3),
    terms: carryingTerms(embedded, query, index).map((term) => vocabulary.spellings[term]),
  }));
}
