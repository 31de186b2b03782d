/** Links of the sentence model, as a test states them. */
import type { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { sentencesIn } from '../../src/engine/meaning/sentences';

interface Linking {
  kind?: 'reworded' | 'translated';
  /** The indices of the sentences that correspond. By default, each goes with the one at its own index. */
  pairs?: [number, number][];
  /** Whether no more than those sentences match. */
  isPartial?: boolean;
}

/** Links the last paragraphs of two documents, or the first and the last paragraph of one. */
export function linkByMeaning(index: DuplicateIndex, pathA: string, pathB: string, linking: Linking = {}) {
  const a = index.document(pathA)!.paragraphs.at(pathA === pathB ? 0 : -1)!;
  const b = index.document(pathB)!.paragraphs.at(-1)!;
  const [inA, inB] = [a, b].map((paragraph) => sentencesIn(paragraph.document.prose(paragraph)));
  const { kind = 'reworded', pairs = inA.slice(0, inB.length).map((_, i) => [i, i]), isPartial } = linking;
  const sentences = pairs.map(([i, j]) => ({ a: inA[i].units, b: inB[j].units }));
  const details = { kind, holdsWithinFile: true, sentences, passages: isPartial ? sentences : undefined };
  index.addRewordings(
    [{ a: a.distinctText.serial, b: b.distinctText.serial, similarity: 0.9, details }],
    false,
    'meaning',
  );
}
