/** Where a topic model starts from: each topic is seeded with a text unlike the seeds before it, as in k-means++. */
import type { Random } from '../math/random';
import { type Dense, normalise, Scattered, type Sparse, sumOf } from '../math/vectors';

/** The higher these powers, the more a seed avoids the earlier ones, and the more its topic keeps to texts like it. */
const DISTANCE_POWER = 4;
const NEARNESS_POWER = 3;
/** The weight of the whole corpus in each topic, so that no term starts at zero. */
const BACKGROUND_WEIGHT = 0.1;
/** Each count is multiplied by a random factor from this up to this plus 1. */
const LEAST_JITTER = 0.5;

/** A place in `weights`, drawn in proportion to them. */
function drawByWeight(weights: readonly number[], random: Random): number {
  let remaining = random.next() * sumOf(weights);
  for (const [i, weight] of weights.entries()) {
    remaining -= weight;
    if (remaining <= 0) return i;
  }
  return 0;
}

/** By term, the sum over the texts, in which those near the seed weigh most. */
function profileOf(texts: readonly Sparse[], nearnesses: readonly number[], termCount: number): Dense {
  const profile = new Float32Array(termCount);
  texts.forEach(({ indices, values }, text) => {
    const weight = nearnesses[text] ** NEARNESS_POWER + BACKGROUND_WEIGHT / texts.length;
    for (let i = 0; i < indices.length; i++) profile[indices[i]] += weight * values[i];
  });
  return profile;
}

function countWords(rows: readonly Sparse[]): number {
  let total = 0;
  for (const { values } of rows) {
    for (const count of values) total += count;
  }
  return total;
}

/** The first expected counts: a row for each term and a column for each topic. */
export function seedTopics(rows: readonly Sparse[], termCount: number, topicCount: number, random: Random): Dense {
  const texts = rows.map(({ indices, values }) => ({ indices, values: normalise(values.map(Math.sqrt)) }));
  const wordsPerTopic = countWords(rows) / topicCount;
  const counts = new Float32Array(termCount * topicCount);
  const seed = new Scattered();
  let distances = texts.map(() => 1);
  for (let topic = 0; topic < topicCount; topic++) {
    const drawn = drawByWeight(distances, random);
    seed.set(texts[drawn]);
    const nearnesses = texts.map((text) => Math.min(seed.dot(text), 1));
    distances = distances.map((distance, text) => Math.min(distance, (1 - nearnesses[text]) ** DISTANCE_POWER));

    const profile = profileOf(texts, nearnesses, termCount);
    // All topics get the same total, so that one with an unusual seed is not starved in the first pass.
    const scale = wordsPerTopic / sumOf(profile);
    for (let term = 0; term < termCount; term++) {
      const jitter = LEAST_JITTER + random.next();
      counts[term * topicCount + topic] = profile[term] * scale * jitter;
    }
  }
  return counts;
}
