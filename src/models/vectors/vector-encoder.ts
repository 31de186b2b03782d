import * as l10n from '@vscode/l10n';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { InputError } from '../../platform/errors';

const FIELD_SEPARATOR = /[ \t\r\n]/;
/** The text format keeps six decimals. */
const DECIMAL_SCALE = 1e6;

function binaryEntry(word: string, vector: Float32Array): Buffer {
  return Buffer.concat([Buffer.from(`${word} `), new Uint8Array(vector.buffer), Buffer.from('\n')]);
}

function textEntry(word: string, vector: Float32Array): Buffer {
  const values = Array.from(vector, (value) => Math.round(value * DECIMAL_SCALE) / DECIMAL_SCALE);
  return Buffer.from(`${word} ${values.join(' ')}\n`);
}

/** The bytes of a file in the text or the binary format of word2vec. */
export function encodeVectors(vectors: WordVectors, isBinary: boolean): Buffer {
  const encodeEntry = isBinary ? binaryEntry : textEntry;
  const parts: Buffer[] = [Buffer.from(`${vectors.words.length} ${vectors.vectorSize}\n`)];
  for (const [word, vector] of vectors.getVectors()) {
    if (word === '' || FIELD_SEPARATOR.test(word)) {
      throw new InputError(l10n.t('The word "{0}" cannot be saved, since the format parts words with spaces.', word));
    }
    parts.push(encodeEntry(word, vector));
  }
  return Buffer.concat(parts);
}
