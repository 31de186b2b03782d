import * as l10n from '@vscode/l10n';
import { icuSegmenter, type Segmenter } from '../engine/tokenizers/segmenter';
import { isHan } from '../engine/tokenizers/words';
import { reasonOf } from '../platform/errors';
import { loadJieba, type TaggedWord } from './jieba';

function firstSentenceOf(text: string): string {
  return text.split(/\n|\. /)[0];
}

/** jieba, loaded when the first Chinese text needs it. Where it cannot be, the runtime's segmenter takes over. */
export class LazySegmenter implements Segmenter {
  /** Nothing until one is loaded. */
  name: 'nodejieba' | 'Intl.Segmenter' | undefined;
  readonly userWords: readonly TaggedWord[];
  readonly #avoidJieba: boolean;
  readonly #warn: (message: string) => void;
  #loaded: Segmenter | undefined;

  /** `avoidJieba` is set when jieba has crashed an earlier process. */
  constructor(userWords: readonly TaggedWord[], avoidJieba: boolean, warn: (message: string) => void) {
    this.userWords = userWords;
    this.#avoidJieba = avoidJieba;
    this.#warn = warn;
  }

  cut(text: string): string[] {
    return this.load().cut(text);
  }

  tag(text: string): TaggedWord[] | undefined {
    return this.load().tag(text);
  }

  commonness(word: string): number | undefined {
    return isHan(word) ? this.load().commonness(word) : undefined;
  }

  load(): Segmenter {
    this.#loaded ??= this.#avoidJieba ? this.#fallBack(l10n.t('it crashed')) : this.#tryJieba();
    return this.#loaded;
  }

  #tryJieba(): Segmenter {
    try {
      const jieba = loadJieba(this.userWords);
      this.name = 'nodejieba';
      return jieba;
    } catch (error) {
      return this.#fallBack(firstSentenceOf(reasonOf(error)));
    }
  }

  #fallBack(reason: string): Segmenter {
    this.#warn(l10n.t('Chinese is cut into words by Intl.Segmenter, because nodejieba cannot be used ({0}).', reason));
    this.name = 'Intl.Segmenter';
    return icuSegmenter(this.userWords.map(({ word }) => word));
  }
}
