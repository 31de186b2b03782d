import { accessSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Segmenter } from '../engine/tokenizers/segmenter';
import { icuSegmenter } from '../engine/tokenizers/segmenter';
import { isHan } from '../engine/tokenizers/words';
import { reasonOf } from '../platform/errors';

export interface UserWord {
  word: string;
  tag: string;
}

/** What is used of nodejieba. It is optional, so its own types may not be installed. */
interface NodeJieba {
  load(dictionaries: Record<string, string>): void;
  insertWord(word: string, tag: string): void;
  cut(text: string, useHmm: boolean): string[];
  tag(text: string): UserWord[];
  extract(text: string, count: number): { word: string; weight: number }[];
}

const DICTIONARIES = {
  dict: 'jieba.dict.utf8',
  hmmDict: 'hmm_model.utf8',
  userDict: 'user.dict.utf8',
  idfDict: 'idf.utf8',
  stopWordDict: 'stop_words.utf8',
};
/** jieba gives no weight to stop words and single characters, which are among the commonest words. */
const COMMONNESS_OF_UNWEIGHTED = 0.05;

function loadJieba(userWords: readonly UserWord[]): Segmenter {
  const require = createRequire(import.meta.url);
  const packaged = fileURLToPath(new URL('nodejieba/index.js', import.meta.url));
  const entry = existsSync(packaged) ? packaged : require.resolve('nodejieba');
  // Bare names, because on Windows the library cannot open a path with Chinese in it.
  const before = process.cwd();
  process.chdir(join(dirname(entry), 'submodules/cppjieba/dict'));
  const jieba = require(entry) as NodeJieba;
  try {
    // It would abort the process over a missing file.
    for (const name of Object.values(DICTIONARIES)) accessSync(name);
    jieba.load(DICTIONARIES);
  } finally {
    process.chdir(before);
  }
  for (const { word, tag } of userWords) jieba.insertWord(word, tag);
  return {
    cut: (text) => jieba.cut(text, true),
    tag: (text) => jieba.tag(text),
    commonness: (word) => {
      const weight = jieba.extract(word, 1).at(0)?.weight;
      return weight === undefined ? COMMONNESS_OF_UNWEIGHTED : Math.exp(-weight);
    },
  };
}

/** jieba, loaded when the first Chinese text needs it. Where it cannot be, the runtime's segmenter takes over. */
export class LazySegmenter implements Segmenter {
  /** Nothing until one is loaded. */
  name: 'nodejieba' | 'Intl.Segmenter' | undefined;
  #loaded: Segmenter | undefined;

  constructor(
    readonly userWords: readonly UserWord[],
    /** Set when jieba has crashed an earlier process. */
    readonly avoidJieba: boolean,
    readonly warn: (message: string) => void,
  ) {}

  cut(text: string): string[] {
    return this.#segmenter().cut(text);
  }

  tag(text: string): UserWord[] | undefined {
    return this.#segmenter().tag(text);
  }

  commonness(word: string): number | undefined {
    return isHan(word) ? this.#segmenter().commonness(word) : undefined;
  }

  #segmenter(): Segmenter {
    if (this.#loaded) return this.#loaded;
    try {
      if (this.avoidJieba) throw new Error('it crashed');
      this.#loaded = loadJieba(this.userWords);
      this.name = 'nodejieba';
    } catch (error) {
      this.warn(
        `Chinese is cut into words by Intl.Segmenter, because nodejieba cannot be used (${reasonOf(error).split(/\n|\. /)[0]}).`,
      );
      this.#loaded = icuSegmenter(this.userWords.map(({ word }) => word));
      this.name = 'Intl.Segmenter';
    }
    return this.#loaded;
  }
}
