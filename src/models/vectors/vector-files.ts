/** The text and binary formats of word2vec. A file named `.bin` is binary, and either may be gzipped. */
import { createReadStream, existsSync, rmSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip, gzipSync } from 'node:zlib';
import { WordVectors } from '../../engine/word2vec/word-vectors';
import { DEFAULT_OPTIONS } from '../../config/options';
import { InputError, reasonOf } from '../../platform/errors';
import { writeWhole } from '../../platform/write-file';
import { kernelModule } from './kernel-module';

const MOST_DIMENSIONS = 10_000;
/** No entry is longer, so a file with no line ends is not gathered whole. */
const LONGEST_ENTRY = 1 << 20;
const FASTTEXT_MAGIC = 793712314;
const [SPACE, LINE_FEED] = [0x20, 0x0a];

const isBinary = (path: string): boolean => /\.bin(?:\.gz)?$/i.test(path);

/** The vectors of n-grams stand in a file of their own, so that other tools read the main one as it is. */
export function subwordsPath(path: string): string {
  return path.replace(/(?:\.\w+)?(?:\.gz)?$/, '.subwords$&');
}

/** Takes a file's bytes as they come. */
class VectorReader {
  vectors: WordVectors | undefined;
  /** Where the entry that is being read starts. */
  #line = 1;
  #offset = 0;
  #declared: number | undefined;
  #read = 0;
  #vector = new Float32Array(0);
  #pending: Buffer = Buffer.alloc(0);

  constructor(
    readonly binary: boolean,
    readonly mostWords: number,
  ) {}

  get isFull(): boolean {
    return this.#read >= this.mostWords;
  }

  get position(): string {
    return this.binary && this.vectors ? `byte ${this.#offset}, word ${this.#read + 1}` : `line ${this.#line}`;
  }

  push(chunk: Buffer): void {
    let bytes = Buffer.concat([this.#pending, chunk]);
    if (this.#offset === 0 && bytes.length >= 4 && bytes.readInt32LE(0) === FASTTEXT_MAGIC)
      throw new Error('this is a fastText model; use its .vec file');
    for (
      let used;
      !this.isFull && (used = this.binary && this.vectors ? this.#binaryEntry(bytes) : this.#textLine(bytes)) > 0;
      this.#line++
    ) {
      this.#offset += used;
      bytes = bytes.subarray(used);
    }
    if (bytes.length > LONGEST_ENTRY && !this.isFull) throw new Error('not a file of word vectors');
    this.#pending = bytes;
  }

  end(): WordVectors {
    if (!this.isFull && this.#pending.toString().trim()) {
      if (this.binary) throw new Error('the file ends inside a vector');
      this.push(Buffer.of(LINE_FEED));
    }
    if (!this.vectors || this.#read === 0) throw new Error('there are no vectors');
    if (!this.isFull && this.#read < (this.#declared ?? 0))
      throw new Error(`the file ends after ${this.#read} of its ${this.#declared ?? 0} words`);
    return this.vectors;
  }

  #start(size: number): void {
    if (size < 1 || size > MOST_DIMENSIONS) throw new Error('not a file of word vectors');
    this.vectors = new WordVectors(kernelModule(), size, Math.min(this.#declared ?? Infinity, this.mostWords));
    this.#vector = new Float32Array(size);
  }

  #add(word: string): void {
    if (this.#read === this.#declared)
      throw new Error(`there are more words than the ${this.#declared} that the first line gives`);
    if (!this.#vector.every(Number.isFinite)) throw new Error(`a value of "${word.slice(0, 40)}" is not a number`);
    this.vectors?.add(word, this.#vector);
    this.#read++;
  }

  /** These return the bytes that they have used, or 0 if more are needed. */
  #textLine(bytes: Buffer): number {
    const end = bytes.indexOf(LINE_FEED);
    if (end < 0) return 0;
    const fields = bytes
      .toString('utf8', 0, end)
      .replace(/^\ufeff|[ \t\r]+$/g, '')
      .split(/[ \t]+/);
    if (fields.length === 1 && !fields[0]) return end + 1;
    if (!this.vectors && fields.length === 2 && fields.every((field) => /^\d+$/.test(field))) {
      this.#declared = Number(fields[0]);
      this.#start(Number(fields[1]));
      return end + 1;
    }
    if (!this.vectors) this.#start(this.binary ? 0 : fields.length - 1);
    if (fields.length !== this.#vector.length + 1)
      throw new Error(`a word and ${this.#vector.length} values are needed, and there are ${fields.length - 1} values`);
    for (let i = 1; i < fields.length; i++) this.#vector[i - 1] = Number(fields[i]);
    this.#add(fields[0]);
    return end + 1;
  }

  #binaryEntry(bytes: Buffer): number {
    const space = bytes.indexOf(SPACE);
    const end = space + 1 + this.#vector.byteLength;
    if (space < 0 || end > bytes.length) return 0;
    bytes.copy(new Uint8Array(this.#vector.buffer), 0, space + 1, end);
    // The original tool ends each entry with a line feed, and gensim does not.
    this.#add(bytes.toString('utf8', Number(bytes[0] === LINE_FEED), space));
    return end;
  }
}

async function read(path: string, mostWords: number): Promise<WordVectors> {
  const reader = new VectorReader(isBinary(path), mostWords);
  let position = (): string => '';
  try {
    if (!statSync(path).isFile()) throw new Error('not a regular file');
    const file = createReadStream(path, { highWaterMark: 1 << 18 });
    position = () => `, ${reader.position}`;
    for await (const chunk of /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file) {
      reader.push(chunk as Buffer);
      if (reader.isFull) break;
    }
    return reader.end();
  } catch (error) {
    throw new InputError(`${path}${position()}: ${reasonOf(error)}`);
  }
}

/** Reads the first `mostWords` words, which in a published file are the commonest. The rest of it is not touched. */
export async function loadVectors(path: string, mostWords = DEFAULT_OPTIONS.maxVectorWords): Promise<WordVectors> {
  const vectors = await read(path, mostWords);
  if (existsSync(subwordsPath(path))) vectors.subwords = await read(subwordsPath(path), mostWords * 5);
  if (vectors.subwords && vectors.subwords.vectorSize !== vectors.vectorSize)
    throw new InputError(`${subwordsPath(path)} does not belong to ${path}.`);
  return vectors;
}

function write(vectors: WordVectors, path: string): void {
  const entries = [Buffer.from(`${vectors.words.length} ${vectors.vectorSize}\n`)];
  for (const [word, vector] of vectors.getVectors()) {
    if (/[ \t\r\n]|^$/.test(word))
      throw new InputError(`The word "${word}" cannot be saved, since the format parts words with spaces.`);
    if (isBinary(path))
      entries.push(Buffer.concat([Buffer.from(`${word} `), new Uint8Array(vector.buffer), Buffer.of(LINE_FEED)]));
    else
      entries.push(
        Buffer.from(`${vector.reduce((line, value) => `${line} ${Math.round(value * 1e6) / 1e6}`, word)}\n`),
      );
  }
  writeWhole(path, /\.gz$/i.test(path) ? gzipSync(Buffer.concat(entries)) : Buffer.concat(entries));
}

export function saveVectors(vectors: WordVectors, path: string): void {
  if (vectors.subwords) write(vectors.subwords, subwordsPath(path));
  write(vectors, path);
  // Those of an earlier training would give nonsense for unseen words.
  if (!vectors.subwords) rmSync(subwordsPath(path), { force: true });
}
