import { type Config, configuredPath } from '../config/config';
import { withEncoding } from '../documents/encoded-files';
import { readNamedText } from '../documents/read-text';
import { foldedWhole } from '../engine/tokenizers/words';
import { diskFileSystem } from '../platform/file-system';
import type { TaggedWord } from './jieba';

const PART_OF_SPEECH_TAG = /^[a-z]+$/;
const NOUN_TAG = 'n';

/** A line is a word, then perhaps a frequency and a tag. */
function parseLine(line: string): TaggedWord {
  const [word, ...fields] = line.trim().split(/\s+/);
  const tag = fields.find((field) => PART_OF_SPEECH_TAG.test(field));
  return { word: foldedWhole(word), tag: tag ?? NOUN_TAG };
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
    .map(parseLine)
    .filter(({ word }) => word !== '');
}
