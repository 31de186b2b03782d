import { accessSync, existsSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { joinUserWords, type Segmenter } from '../engine/tokenizers/segmenter';
import { JIEBA_LOADING_LINE } from './model-crash';

export interface TaggedWord {
  word: string;
  /** A part of speech, as jieba names them. */
  tag: string;
}

/** What is used of nodejieba. It is optional, so its own types may not be installed. */
interface NodeJieba {
  load(dictionaries: Record<string, string>): void;
  insertWord(word: string, tag: string): void;
  cut(text: string, useHmm: boolean): string[];
  tag(text: string): TaggedWord[];
  extract(text: string, count: number): { word: string; weight: number }[];
}

const DICTIONARY_FOLDER = 'submodules/cppjieba/dict';
const DICTIONARIES = {
  dict: 'jieba.dict.utf8',
  hmmDict: 'hmm_model.utf8',
  userDict: 'user.dict.utf8',
  idfDict: 'idf.utf8',
  stopWordDict: 'stop_words.utf8',
};
/** jieba gives no weight to stop words and single characters, which are among the commonest words. */
const COMMONNESS_OF_UNWEIGHTED = 0.05;

/** The extension carries its own copy beside the bundle. The npm package has it as a dependency. */
function requireJieba(): { jieba: NodeJieba; folder: string } {
  const require = createRequire(import.meta.url);
  const packaged = fileURLToPath(new URL('nodejieba/index.js', import.meta.url));
  const entry = existsSync(packaged) ? packaged : require.resolve('nodejieba');
  return { jieba: require(entry) as NodeJieba, folder: dirname(entry) };
}

/** They are opened by their bare names, because on Windows the library cannot open a path with Chinese in it. */
function loadDictionaries(jieba: NodeJieba, folder: string): void {
  const formerFolder = process.cwd();
  process.chdir(folder);
  try {
    // The library would abort the process over a missing file.
    for (const name of Object.values(DICTIONARIES)) accessSync(name);
    jieba.load(DICTIONARIES);
  } finally {
    process.chdir(formerFolder);
  }
}

function withUserWordsJoined(pieces: TaggedWord[], tagByUserWord: ReadonlyMap<string, string>): TaggedWord[] {
  const words = joinUserWords(
    pieces.map(({ word }) => word),
    tagByUserWord,
  );
  const joined: TaggedWord[] = [];
  let next = 0;
  for (const word of words) {
    joined.push({ word, tag: tagByUserWord.get(word) ?? pieces[next].tag });
    for (let length = 0; length < word.length; next++) length += pieces[next].word.length;
  }
  return joined;
}

/** Throws if nodejieba is not installed whole. If it is damaged, it may abort the process instead. */
export function loadJieba(userWords: readonly TaggedWord[]): Segmenter {
  // Written at once, since a message that waited in a queue would be lost in an abort.
  writeSync(process.stderr.fd, `${JIEBA_LOADING_LINE}\n`);
  const { jieba, folder } = requireJieba();
  loadDictionaries(jieba, join(folder, DICTIONARY_FOLDER));
  for (const { word, tag } of userWords) jieba.insertWord(word, tag);
  // An inserted word gets a middling frequency, and so loses to two common words that make it up.
  const tagByUserWord = new Map(userWords.map(({ word, tag }) => [word, tag]));
  return {
    cut: (text) => joinUserWords(jieba.cut(text, true), tagByUserWord),
    tag: (text) => withUserWordsJoined(jieba.tag(text), tagByUserWord),
    commonness: (word) => {
      // The weight of a word on its own is its inverse document frequency.
      const weight = jieba.extract(word, 1).at(0)?.weight;
      return weight === undefined ? COMMONNESS_OF_UNWEIGHTED : Math.exp(-weight);
    },
  };
}
