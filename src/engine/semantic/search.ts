import type { Vocabulary } from './vocabulary';
import { Scattered } from '../math/vectors';
import { queryWords } from './query';
import { type Embedded, type Embedding, lsaCosine, type SemanticIndex } from './semantic-index';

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
/** A query of more terms than this has enough that the corpus knows. */
const LONGEST_QUESTION = 12;

/** The terms that a text shares with the query or, if it shares none, those of its own that lie nearest to it. */
function carryingTerms({ tfidf }: Embedded, query: Embedding, scattered: Scattered, index: SemanticIndex): number[] {
  const rank = (nearness: (term: number) => number): number[] =>
    Array.from(tfidf.indices, (term, i) => ({ term, weight: tfidf.values[i] * nearness(term) }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_TERMS)
      .map(({ term }) => term);
  const shared = rank((term) => scattered.at(term));
  return shared.length > 0
    ? shared
    : rank((term) => lsaCosine(query, index.embed({ indices: Int32Array.of(term), values: Float32Array.of(1) })) ?? 0);
}

/** The texts that are most like a plain text, best first. */
export function search(text: string, limit: number, index: SemanticIndex, vocabulary: Vocabulary): Hit[] {
  const counts = vocabulary.count(text);
  const lacksWords = counts.indices.length <= LONGEST_QUESTION && counts.indices.some((term) => !index.hasTerm(term));
  const query = index.embed(
    lacksWords
      ? vocabulary.countWords(
          queryWords(
            text,
            vocabulary,
            vocabulary.terms.filter((_, term) => index.hasTerm(term)),
          ),
        )
      : counts,
  );
  const scattered = new Scattered().set(query.tfidf);
  // The letters themselves find a question that is all stop words, and tell C# from C++.
  const phrase = text
    .trim()
    .toLowerCase()
    .replace(/[?？.。!！]+$/, '');
  const coverOf = ({ entry }: Embedded): number =>
    entry.text.toLowerCase().includes(phrase) ? phrase.length / entry.text.length : 0;
  const found: { embedded: Embedded; score: number }[] = [];
  for (const embedded of index.embedded) {
    if (!embedded) continue;
    const tfidf = counts.indices.length > 0 ? scattered.dot(embedded.tfidf) : coverOf(embedded);
    const score = (1 - LSA_WEIGHT) * tfidf + LSA_WEIGHT * Math.max(lsaCosine(query, embedded) ?? 0, tfidf);
    if (tfidf > 0 || score >= LEAST_SCORE) found.push({ embedded, score });
  }
  return found
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .sort((a, b) =>
      Math.abs(b.score - a.score) > 1e-6 ? b.score - a.score : coverOf(b.embedded) - coverOf(a.embedded),
    )
    .map(({ embedded, score }) => ({
      id: embedded.entry.id,
      score: Math.round(score * 1000) / 1000,
      terms: carryingTerms(embedded, query, scattered, index).map((term) => vocabulary.spellings[term]),
    }));
}
