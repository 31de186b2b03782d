/** The ZIP archive in which Word, PowerPoint, OpenDocument and EPUB files keep their parts. */
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import * as l10n from '@vscode/l10n';
import { type Entry, fromBuffer, type Options, type ZipFile } from 'yauzl';
import { InputError } from '../../platform/errors';
import { decode } from '../read-text';
import { parseXml, type XmlElement } from './xml';

/** The most that the parts which are read may inflate to, in all. A thesis of 500 pages has a tenth of this. */
const MOST_MEGABYTES = 200;
const MEGABYTE = 2 ** 20;

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entry));
    zip.on('error', reject);
    zip.on('end', () => {
      resolve(entries);
    });
  });
}

/** Programs disagree on the letter case of a path, and on whether it is escaped as an address is. */
function keyOf(path: string): string {
  return unescape(path).toLowerCase();
}

/** The path of the part that an address in another part leads to. */
export function resolvePart(from: string, address: string): string {
  return posix.resolve('/', posix.dirname(from), unescape(address)).slice(1);
}

export class Archive {
  readonly #zip: ZipFile;
  readonly #entries: Map<string, Entry>;
  readonly #damagedReason: string;
  #inflatedSize = 0;

  private constructor(zip: ZipFile, entries: readonly Entry[], damagedReason: string) {
    this.#zip = zip;
    this.#entries = new Map(entries.map((entry) => [keyOf(entry.fileName), entry]));
    this.#damagedReason = damagedReason;
  }

  /** `damagedReason` is the message of the error if the archive, or later a part of it, cannot be read. */
  static async open(bytes: Buffer, damagedReason: string): Promise<Archive> {
    try {
      const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, {});
      return new Archive(zip, await entriesOf(zip), damagedReason);
    } catch {
      throw new InputError(damagedReason);
    }
  }

  /** In lower case. */
  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  has(path: string): boolean {
    return this.#entries.has(keyOf(path));
  }

  async bytes(path: string): Promise<Buffer> {
    const entry = this.#entries.get(keyOf(path));
    if (!entry) throw new InputError(this.#damagedReason);
    if (entry.isEncrypted()) throw new InputError(l10n.t('password-protected'));
    // The library stops a stream that outgrows the size which it declares.
    this.#inflatedSize += entry.uncompressedSize;
    if (this.#inflatedSize > MOST_MEGABYTES * MEGABYTE) {
      throw new InputError(l10n.t('inflates past the limit of {0} MB', MOST_MEGABYTES));
    }
    try {
      const openStream = promisify<Entry, NodeJS.ReadableStream>(this.#zip.openReadStream.bind(this.#zip));
      return await buffer(await openStream(entry));
    } catch {
      throw new InputError(this.#damagedReason);
    }
  }

  async xml(path: string): Promise<XmlElement> {
    return parseXml(decode(await this.bytes(path)));
  }

  /** An empty element stands for a part that is missing. */
  async optionalXml(path: string): Promise<XmlElement> {
    return this.has(path) ? this.xml(path) : parseXml('');
  }
}
