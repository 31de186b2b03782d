import { expect, it } from 'vitest';
import { duplensJson, folderWith } from '../support/on-disk';
import { topicalTexts } from '../support/prose';

it('sorts files into their topics', () => {
  // The number of a text's topic is the second character of its topical words, and the first of its file's name.
  const files = topicalTexts(3, 30).map((text, i) => [`${i % 3}-${i}.txt`, text]);

  const { topics } = duplensJson(folderWith(Object.fromEntries(files)), 'topics', '--count', '3');

  expect(topics.map(({ words }) => words[0][1]).sort()).toEqual(['0', '1', '2']);
  for (const { words, documents } of topics) {
    const topicNumber = words[0][1];
    expect(documents.map(({ path }) => path[0])).toEqual(Array(10).fill(topicNumber));
  }
});
