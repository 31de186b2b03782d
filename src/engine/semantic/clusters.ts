import { roundTo } from '../math/rounding';
import { forEachStep, part, type Steps } from '../math/steps';
import type { Sparse } from '../math/vectors';
import { dampened } from './tfidf';
import { chooseTopicCount, type TopicMethod, TopicModel } from './topics';
import type { Vocabulary } from './vocabulary';

export interface Cluster {
  words: string[];
  /** The texts that are more about this topic than any other, the purest first. `text` is a place in the input. */
  members: { text: number; share: number }[];
}

/** The progress at the end of each stage. */
const COUNTED = 0.3;
const FITTED = 0.9;

function* countTerms(texts: readonly string[], vocabulary: Vocabulary): Steps<Sparse[]> {
  const rows: Sparse[] = [];
  yield* forEachStep(texts, (text) => {
    const { indices, values } = vocabulary.count(text);
    // A long document repeats its words, and would otherwise get a topic to itself.
    rows.push({ indices, values: values.map(dampened) });
  });
  return rows;
}

/** A cluster for each topic. A text that has none of the model's terms is in none. */
function* assignToTopics(rows: readonly Sparse[], model: TopicModel): Steps<Cluster[]> {
  const clusters: Cluster[] = [];
  for (let topic = 0; topic < model.size; topic++) clusters.push({ words: model.words(topic), members: [] });
  yield* forEachStep([...rows.keys()], (text) => {
    const mix = model.infer(rows[text]);
    if (!mix) return;
    const largestShare = Math.max(...mix);
    clusters[mix.indexOf(largestShare)].members.push({ text, share: roundTo(largestShare, 3) });
  });
  for (const { members } of clusters) members.sort((a, b) => b.share - a.share);
  return clusters;
}

/** Sorts plain texts into topics, the largest first. With `count` 0, their number is chosen from the data. */
export function* clusterTexts(
  texts: readonly string[],
  vocabulary: Vocabulary,
  count: number,
  method: TopicMethod,
): Steps<Cluster[]> {
  const rows = yield* part(countTerms(texts, vocabulary), 0, COUNTED);
  const topicCount = Math.min(count || chooseTopicCount(rows.length), rows.length);
  const model = yield* part(TopicModel.fit(rows, vocabulary, topicCount, method), COUNTED, FITTED);
  if (!model) return [];
  const clusters = yield* part(assignToTopics(rows, model), FITTED, 1);
  return clusters.filter(({ members }) => members.length > 0).sort((a, b) => b.members.length - a.members.length);
}
