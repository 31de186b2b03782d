import * as l10n from '@vscode/l10n';
import { WordVectors } from '../../engine/word2vec/word-vectors';
import { kernelModule } from './kernel-module';

const MOST_DIMENSIONS = 10_000;
/** No entry has more bytes, so a file with no line ends is not gathered whole. */
const LONGEST_ENTRY = 2 ** 20;
const LONGEST_QUOTED_WORD = 40;
/** The first four bytes of a fastText model, which is also named `.bin`. */
const FASTTEXT_MAGIC = 793712314;
const SPACE = 0x20;
const LINE_FEED = 0x0a;

function isFastTextModel(start: Buffer): boolean {
  return start.length >= Int32Array.BYTES_PER_ELEMENT && start.readInt32LE(0) === FASTTEXT_MAGIC;
}

/** Only spaces and tabs part the fields, since a word may hold any other white space. */
function fieldsOf(line: string): string[] {
  const trimmed = line.replace(/^\ufeff|[ \t\r]+$/g, '');
  return trimmed === '' ? [] : trimmed.split(/[ \t]+/);
}

/** The first line may give the number of words and the size of a vector. A binary file's must. */
function isHeader(fields: readonly string[]): boolean {
  return fields.length === 2 && fields.every((field) => /^\d+$/.test(field));
}

/** Decodes the text or the binary format of word2vec, from a file's bytes as they come. */
export class VectorDecoder {
  readonly #isBinary: boolean;
  readonly #mostWords: number;
  /** Made once the size of a vector is known. */
  #vectors: WordVectors | undefined;
  #declaredWords: number | undefined;
  #wordsRead = 0;
  /** The values of the entry that is being read. */
  #values = new Float32Array(0);
  /** The bytes that make no whole entry yet, and where in the file they start. */
  #pending: Buffer = Buffer.alloc(0);
  #pendingLine = 1;
  #pendingOffset = 0;

  constructor(isBinary: boolean, mostWords: number) {
    this.#isBinary = isBinary;
    this.#mostWords = mostWords;
  }

  /** Whether as many words have been read as are wanted. */
  get isFull(): boolean {
    return this.#wordsRead >= this.#mostWords;
  }

  /** Where the entry that is being read starts, for an error message. */
  get position(): string {
    if (this.#expectsBinaryEntry) return l10n.t('byte {0}, word {1}', this.#pendingOffset, this.#wordsRead + 1);
    return l10n.t('line {0}', this.#pendingLine);
  }

  push(chunk: Buffer): void {
    this.#pending = Buffer.concat([this.#pending, chunk]);
    if (this.#pendingOffset === 0 && isFastTextModel(this.#pending)) {
      throw new Error(l10n.t('this is a fastText model; use its .vec file'));
    }
    while (!this.isFull) {
      const bytesUsed = this.#expectsBinaryEntry ? this.#readBinaryEntry() : this.#readTextLine();
      if (bytesUsed === 0) break;
      this.#pending = this.#pending.subarray(bytesUsed);
      this.#pendingOffset += bytesUsed;
      this.#pendingLine++;
    }
    if (!this.isFull && this.#pending.length > LONGEST_ENTRY) throw new Error(l10n.t('not a file of word vectors'));
  }

  end(): WordVectors {
    const hasUnfinishedEntry = !this.isFull && this.#pending.toString().trim() !== '';
    if (hasUnfinishedEntry) {
      if (this.#isBinary) throw new Error(l10n.t('the file ends inside a vector'));
      this.push(Buffer.of(LINE_FEED));
    }
    if (!this.#vectors || this.#wordsRead === 0) throw new Error(l10n.t('there are no vectors'));
    const declaredWords = this.#declaredWords ?? 0;
    if (!this.isFull && this.#wordsRead < declaredWords) {
      throw new Error(l10n.t('the file ends after {0} of its {1} words', this.#wordsRead, declaredWords));
    }
    return this.#vectors;
  }

  /** A binary file's header is a line of text. */
  get #expectsBinaryEntry(): boolean {
    return this.#isBinary && this.#vectors !== undefined;
  }

  /** Returns how many of the pending bytes it has used, or 0 if more are needed. */
  #readTextLine(): number {
    const end = this.#pending.indexOf(LINE_FEED);
    if (end < 0) return 0;
    const fields = fieldsOf(this.#pending.toString('utf8', 0, end));
    if (!this.#vectors && isHeader(fields)) {
      this.#declaredWords = Number(fields[0]);
      this.#start(Number(fields[1]));
    } else if (fields.length > 0) {
      this.#readTextEntry(fields);
    }
    return end + 1;
  }

  #readTextEntry(fields: readonly string[]): void {
    if (this.#isBinary) throw new Error(l10n.t('not a file of word vectors'));
    const valueCount = fields.length - 1;
    if (!this.#vectors) this.#start(valueCount);
    if (valueCount !== this.#values.length) {
      throw new Error(
        l10n.t('a word and {0} values are needed, and there are {1} values', this.#values.length, valueCount),
      );
    }
    for (let i = 0; i < valueCount; i++) this.#values[i] = Number(fields[i + 1]);
    this.#add(fields[0]);
  }

  /** Returns how many of the pending bytes it has used, or 0 if more are needed. */
  #readBinaryEntry(): number {
    const bytes = this.#pending;
    const wordEnd = bytes.indexOf(SPACE);
    const valuesStart = wordEnd + 1;
    const end = valuesStart + this.#values.byteLength;
    if (wordEnd < 0 || end > bytes.length) return 0;
    bytes.copy(new Uint8Array(this.#values.buffer), 0, valuesStart, end);
    // The original tool ends each entry with a line feed, and gensim does not.
    const wordStart = bytes[0] === LINE_FEED ? 1 : 0;
    this.#add(bytes.toString('utf8', wordStart, wordEnd));
    return end;
  }

  #start(vectorSize: number): void {
    if (vectorSize < 1 || vectorSize > MOST_DIMENSIONS) throw new Error(l10n.t('not a file of word vectors'));
    const capacity = Math.min(this.#declaredWords ?? Infinity, this.#mostWords);
    this.#vectors = new WordVectors(kernelModule(), vectorSize, capacity);
    this.#values = new Float32Array(vectorSize);
  }

  #add(word: string): void {
    if (this.#wordsRead === this.#declaredWords) {
      throw new Error(l10n.t('there are more words than the {0} that the first line gives', this.#declaredWords));
    }
    if (!this.#values.every(Number.isFinite)) {
      throw new Error(l10n.t('a value of "{0}" is not a number', word.slice(0, LONGEST_QUOTED_WORD)));
    }
    this.#vectors?.add(word, this.#values);
    this.#wordsRead++;
  }
}
