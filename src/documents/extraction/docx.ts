/** Opens a Word file, which is a ZIP archive of XML parts. */
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import * as l10n from '@vscode/l10n';
import { type Entry, fromBuffer, type Options, type ZipFile } from 'yauzl';
import { InputError } from '../../platform/errors';
import type { Content } from './content';
import { paragraphsIn, styleNamesIn } from './word-xml';

/** The most XML that one part may inflate to. A thesis of 500 pages has a tenth of this. */
const MOST_MEGABYTES = 200;
const MEGABYTE = 2 ** 20;
/** Starts the container in which Word keeps both .doc files and encrypted ones. */
const OLE_SIGNATURE = Buffer.from('d0cf11e0', 'hex');
/** Some programs name the main part document2.xml. */
const PART_PATH = /^word\/(document\d*|footnotes|endnotes|styles)\.xml$/;
const PROSE_PARTS = ['document', 'footnotes', 'endnotes'];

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

async function inflate(zip: ZipFile, entry: Entry): Promise<string> {
  // The library stops a stream that outgrows the size which it declares.
  if (entry.uncompressedSize > MOST_MEGABYTES * MEGABYTE) {
    throw new InputError(l10n.t('inflates past the limit of {0} MB', MOST_MEGABYTES));
  }
  const openStream = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  const bytes = await buffer(await openStream(entry));
  return bytes.toString();
}

/** The XML of the parts that matter, by name. */
async function readParts(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, {});
  const parts = new Map<string, string>();
  for (const entry of await entriesOf(zip)) {
    const name = PART_PATH.exec(entry.fileName)?.[1].replace(/\d+/, '');
    if (name !== undefined && !parts.has(name)) parts.set(name, await inflate(zip, entry));
  }
  return parts;
}

export async function extract(bytes: Buffer): Promise<Content> {
  if (bytes.subarray(0, OLE_SIGNATURE.length).equals(OLE_SIGNATURE)) {
    throw new InputError(l10n.t('password-protected, or in the old .doc format'));
  }
  const parts = await readParts(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError(l10n.t('damaged, or not a Word document'));
  });
  if (!parts.has('document')) throw new InputError(l10n.t('not a Word document'));
  const styleNames = styleNamesIn(parts.get('styles') ?? '');
  return { paragraphs: PROSE_PARTS.flatMap((name) => paragraphsIn(parts.get(name) ?? '', styleNames)) };
}
