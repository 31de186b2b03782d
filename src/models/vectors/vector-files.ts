/** Files in the text and binary formats of word2vec. One named `.bin` is binary, and either may be gzipped. */
import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip, gzipSync } from 'node:zlib';
import * as l10n from '@vscode/l10n';
import { DEFAULT_OPTIONS } from '../../config/options';
import type { WordVectors } from '../../engine/word2vec/word-vectors';
import { InputError, reasonOf } from '../../platform/errors';
import { writeWhole } from '../../platform/write-file';
import { VectorDecoder } from './vector-decoder';
import { encodeVectors } from './vector-encoder';

const CHUNK_BYTES = 2 ** 18;
/** How many n-grams are loaded for each word that may be. */
const SUBWORDS_PER_WORD = 5;
const EXTENSIONS = /(?:\.\w+)?(?:\.gz)?$/;
/** As publishers ship vectors. Only a lone gzipped file is read as it is. */
const ARCHIVE = /\.(?:bz2|xz|zst|zip|7z|rar|tar|tgz|tar\.gz)$/i;

function isBinary(path: string): boolean {
  return /\.bin(?:\.gz)?$/i.test(path);
}

function isGzipped(path: string): boolean {
  return /\.gz$/i.test(path);
}

/** The vectors of n-grams stand in a file of their own, so that other tools read the main one as it is. */
export function subwordsPath(path: string): string {
  return path.replace(EXTENSIONS, '.subwords$&');
}

function openBytes(path: string): Readable {
  if (ARCHIVE.test(path))
    throw new InputError(l10n.t('{0} is an archive. Unpack it, and name the file of vectors in it.', path));
  try {
    // Reading a pipe or a device might never end.
    if (!statSync(path).isFile()) throw new Error(l10n.t('not a regular file'));
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  // The callback has nothing to do, since an error also reaches whoever reads the stream.
  return isGzipped(path) ? pipeline(file, createGunzip(), () => undefined) : file;
}

async function readFile(path: string, mostWords: number): Promise<WordVectors> {
  const bytes = openBytes(path);
  const decoder = new VectorDecoder(isBinary(path), mostWords);
  try {
    for await (const chunk of bytes) {
      decoder.push(chunk as Buffer);
      if (decoder.isFull) break;
    }
    return decoder.end();
  } catch (error) {
    throw new InputError(`${path}, ${decoder.position}: ${reasonOf(error)}`);
  }
}

/** Reads the first `mostWords` words, which in a published file are the commonest. The rest of it is not touched. */
export async function loadVectors(path: string, mostWords = DEFAULT_OPTIONS.maxVectorWords): Promise<WordVectors> {
  const vectors = await readFile(path, mostWords);
  const subwordsFile = subwordsPath(path);
  if (!existsSync(subwordsFile)) return vectors;

  const subwords = await readFile(subwordsFile, mostWords * SUBWORDS_PER_WORD);
  if (subwords.vectorSize !== vectors.vectorSize)
    throw new InputError(l10n.t('{0} does not belong to {1}.', subwordsFile, path));
  vectors.subwords = subwords;
  return vectors;
}

function writeFile(vectors: WordVectors, path: string): void {
  const bytes = encodeVectors(vectors, isBinary(path));
  writeWhole(path, isGzipped(path) ? gzipSync(bytes) : bytes);
}

export function saveVectors(vectors: WordVectors, path: string): void {
  if (vectors.subwords) writeFile(vectors.subwords, subwordsPath(path));
  writeFile(vectors, path);
  // Those of an earlier training would give nonsense for unseen words.
  if (!vectors.subwords) rmSync(subwordsPath(path), { force: true });
}
