const NO_STEP = -1;

/**
 * Builds the Huffman tree. Its vertices are numbered with the words first, and then the inner nodes as they are made.
 * Returns, by vertex, the step that leads to it.
 */
function stepsToVertices(counts: readonly number[]): Int32Array {
  const weights = [...counts];
  const stepTo = new Int32Array(2 * counts.length).fill(NO_STEP);
  // The words from their end and the nodes from their start are both in ascending order, so no heap is needed.
  let nextWord = counts.length - 1;
  let nextNode = counts.length;
  for (let parent = 0; parent < counts.length - 1; parent++) {
    let parentWeight = 0;
    for (const branch of [0, 1]) {
      const hasWord = nextWord >= 0;
      const hasNode = nextNode < weights.length;
      const isWordLighter = hasWord && (!hasNode || weights[nextWord] <= weights[nextNode]);
      const child = isWordLighter ? nextWord : nextNode;
      if (isWordLighter) nextWord--;
      else nextNode++;
      stepTo[child] = parent * 2 + branch;
      parentWeight += weights[child];
    }
    weights.push(parentWeight);
  }
  return stepTo;
}

/**
 * For each word, the steps to it from the root of the Huffman tree. `counts` descend.
 * A step holds the number of an inner node, and in its lowest bit the branch that is taken from there.
 */
export function huffmanPaths(counts: readonly number[]): number[][] {
  const stepTo = stepsToVertices(counts);
  return counts.map((_, word) => {
    const path: number[] = [];
    let step = stepTo[word];
    while (step !== NO_STEP) {
      path.push(step);
      const parent = counts.length + (step >> 1);
      step = stepTo[parent];
    }
    return path.reverse();
  });
}
