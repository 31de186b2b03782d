import { wordsOf } from '../../engine/tokenizers/words';
import type { LazySegmenter } from '../lazy-segmenter';

/** Cuts texts into words. */
export class WordService {
  readonly #segmenter: LazySegmenter;

  constructor(segmenter: LazySegmenter) {
    this.#segmenter = segmenter;
  }

  loadSegmenter(): void {
    this.#segmenter.load();
  }

  cut(texts: readonly string[]): string[][] {
    return texts.map((text) => wordsOf(text, this.#segmenter));
  }
}
