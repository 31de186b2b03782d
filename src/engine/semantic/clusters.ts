import { chooseTopicCount, type TopicMethod, TopicModel } from './topics';
import type { Vocabulary } from './vocabulary';
import type { Sparse } from '../math/vectors';
import { forEachStep, part, type Steps } from '../math/steps';

export interface Cluster {
  words: string[];
  /** The texts that are more about this topic than any other, the purest first. `text` is a place in the input. */
  members: { text: number; share: number }[];
}

/** Sorts plain texts into topics, the largest first. With `count` 0, their number is chosen from the data. */
export function* clusterTexts(
  texts: readonly string[],
  vocabulary: Vocabulary,
  count: number,
  method: TopicMethod,
): Steps<Cluster[]> {
  const rows: Sparse[] = [];
  const add = (text: string): void => {
    // A long document repeats its words, and would otherwise get a topic to itself.
    const { indices, values } = vocabulary.count(text);
    rows.push({ indices, values: values.map((count) => 1 + Math.log(count)) });
  };
  yield* part(forEachStep(texts, add), 0, 0.3);
  const model = yield* part(
    TopicModel.fit(rows, vocabulary, Math.min(count || chooseTopicCount(rows.length), rows.length), method),
    0.3,
    0.9,
  );
  if (!model) return [];
  const clusters = Array.from({ length: model.size }, (_, topic): Cluster => ({
    words: model.words(topic),
    members: [],
  }));
  const assign = (text: number): void => {
    const mix = model.infer(rows[text]);
    const share = Math.max(...(mix ?? []));
    if (mix) clusters[mix.indexOf(share)].members.push({ text, share: Math.round(share * 1000) / 1000 });
  };
  yield* part(forEachStep([...rows.keys()], assign), 0.9, 1);
  for (const { members } of clusters) members.sort((a, b) => b.share - a.share);
  return clusters.filter(({ members }) => members.length > 0).sort((a, b) => b.members.length - a.members.length);
}
