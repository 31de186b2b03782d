import * as l10n from '@vscode/l10n';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { InputError } from '../../platform/errors';

const FIELD_SEPARATOR = /[ \t\r\n]/;
const MILLION = 1e6;
const THREE_DIGITS = Array.from({ length: 1000 }, (_, i) => String(i).padStart(3, '0'));

function binaryEntry(word: string, vector: Float32Array): Buffer {
  return Buffer.concat([Buffer.from(`${word} `), new Uint8Array(vector.buffer), Buffer.from('\n')]);
}

/** `toFixed(6)`, in a third of its time. Printing is a large part of a short training. */
function withSixDecimals(value: number): string {
  const millionths = Math.round(Math.abs(value) * MILLION);
  if (!Number.isSafeInteger(millionths)) return value.toFixed(6);
  const sign = value < 0 ? '-' : '';
  const decimals = millionths % MILLION;
  const whole = (millionths - decimals) / MILLION;
  return `${sign}${whole}.${THREE_DIGITS[Math.floor(decimals / 1000)]}${THREE_DIGITS[decimals % 1000]}`;
}

function textEntry(word: string, vector: Float32Array): Buffer {
  let line = word;
  for (const value of vector) line += ` ${withSixDecimals(value)}`;
  return Buffer.from(`${line}\n`);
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
