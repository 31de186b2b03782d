import { type Config, configuredPath } from '../config/config';
import { withEncoding } from '../documents/encoded-files';
import { readNamedText } from '../documents/read-text';
import { foldedWhole, isHan } from '../engine/tokenizers/words';
import { diskFileSystem } from '../platform/file-system';
import type { TaggedWord } from './jieba';

const PART_OF_SPEECH_TAG = /^[a-z]+$/;
const FIELD_SEPARATOR = /[\s,，;；、]+/;
const NOUN_TAG = 'n';

/** A line is a word, then perhaps a frequency and a tag. With commas, it may also be a list of Chinese words. */
function parseLine(line: string): TaggedWord[] {
  const [first, ...fields] = line.trim().split(FIELD_SEPARATOR);
  const tag = fields.find((field) => PART_OF_SPEECH_TAG.test(field)) ?? NOUN_TAG;
  return [first, ...fields.filter(isHan)].map((word) => ({ word: foldedWhole(word), tag }));
}

/** The words of the dictionary that the config names, which is in jieba's format. */
export function readUserDictionary(config: Config): TaggedWord[] {
  if (!config.userDictionary) return [];
  const text = readNamedText(
    configuredPath(config, config.userDictionary),
    withEncoding(diskFileSystem, config.encoding),
  );
  return text
    .split(/[\r\n]+/)
    .flatMap(parseLine)
    .filter(({ word }) => word !== '');
}
