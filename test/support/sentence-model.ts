/**
 * A tiny real sentence model. Each word or Han character has a direction of its own, and synonyms share one, so the
 * cosine of two sentences is that of their counts of words. Case, punctuation and unknown words count for nothing.
 */
import { OnnxGraph } from '../../src/models/sentence/conversion/onnx-graph';
import { type Files, folderWith } from './on-disk';

const SPECIAL_TOKENS = ['[UNK]', '[CLS]', '[SEP]'];
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;
const HAN = /\p{sc=Han}/u;

export interface TinyModel {
  /** The model knows the words of these texts, and the synonyms. */
  texts?: string[];
  /** In each list, every word or phrase is read as the first: `['big', 'very large', '巨大']`. */
  synonyms?: string[][];
}

/** Longer phrases go first, so that one which holds another is replaced whole. */
function replacementsFor(synonyms: string[][]) {
  return synonyms
    .flatMap(([first, ...others]) => others.map((phrase) => ({ phrase: phrase.toLowerCase(), first })))
    .sort((a, b) => b.phrase.length - a.phrase.length)
    .map(({ phrase, first }) => ({
      type: 'Replace',
      pattern: HAN.test(phrase) ? { String: phrase } : { Regex: `(?<![a-z0-9])${phrase}(?![a-z0-9])` },
      content: ` ${first.toLowerCase()} `,
    }));
}

export function tokenizerOf(words: string[], synonyms: string[][] = []) {
  const spacesAroundHan = { type: 'BertNormalizer', handle_chinese_chars: true, strip_accents: false };
  return JSON.stringify({
    added_tokens: SPECIAL_TOKENS.map((content, id) => ({ id, content, special: true })),
    normalizer: {
      type: 'Sequence',
      normalizers: [{ type: 'Lowercase' }, ...replacementsFor(synonyms), spacesAroundHan],
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries([...SPECIAL_TOKENS, ...words].map((token, id) => [token, id])),
    },
  });
}

/** A graph that looks each token up in a table. The first three rows are the unknown, opening and closing token's. */
export function graphOf(rows: ArrayLike<number>[]) {
  const width = rows[0].length;
  const table = new Float32Array(rows.length * width);
  rows.forEach((row, i) => table.set(row, i * width));
  const graph = new OnnxGraph();
  return graph.encode(graph.apply('Gather', [graph.constant('float32', [rows.length, width], table), graph.tokenIds]));
}

/** The files of the model, as a folder or a hub holds them. */
export function sentenceModelFiles({ texts = [], synonyms = [] }: TinyModel): Files {
  const known = [...synonyms.map(([first]) => first), ...texts].join(' ').toLowerCase();
  const words = [...new Set(known.match(WORD))];
  const directionOf = (token: string) => Float32Array.from(words, (word) => Number(word === token));
  return {
    'config.json': '{}',
    'tokenizer.json': tokenizerOf(words, synonyms),
    'onnx/model.onnx': graphOf([...SPECIAL_TOKENS, ...words].map(directionOf)),
  };
}

/** A folder for the option `model`, which is removed when the test ends. */
export const sentenceModelFolder = (model: TinyModel) => folderWith(sentenceModelFiles(model));
