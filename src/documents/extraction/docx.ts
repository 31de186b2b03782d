import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import * as l10n from '@vscode/l10n';
import { Parser } from 'htmlparser2';
import { type Entry, fromBuffer, type Options, type ZipFile } from 'yauzl';
import { InputError } from '../../platform/errors';
import type { Content, ExtractedParagraph } from './extraction';

/** The most XML that one part may inflate to. A thesis of 500 pages has a tenth of this. */
const MOST_MEGABYTES = 200;
const MOST_DEPTH = 1000;
const OLE_SIGNATURE = 0xd0cf11e0;
const PARTS = /^word\/(document\d*|footnotes|endnotes|styles)\.xml$/;

/** Deleted and moved-away text, ruby, and the second form of a text box. */
const PASSED_OVER = new Set(['w:del', 'w:moveFrom', 'w:rt', 'mc:Fallback']);
const NOT_PROSE_STYLE = /^(?:toc ?\d|bibliography|source ?code|code|preformatted|html preformatted|table of figures)/i;

async function readParts(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await promisify<Buffer, Options, ZipFile>(fromBuffer)(bytes, {});
  const entries: Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: Entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const parts = new Map<string, string>();
  for (const entry of entries) {
    const name = PARTS.exec(entry.fileName)?.[1].replace(/\d+/, '');
    if (name === undefined || parts.has(name)) continue;
    // The library stops a stream that outgrows the size which it declares.
    if (entry.uncompressedSize > MOST_MEGABYTES * 2 ** 20)
      throw new InputError(l10n.t('inflates past the limit of {0} MB', MOST_MEGABYTES));
    const stream = await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry);
    parts.set(name, (await buffer(stream)).toString());
  }
  return parts;
}

/** By id. A Word in another language gives its styles other ids, and keeps their English names. */
function styleNames(xml: string): Map<string, string> {
  return new Map(
    Array.from(xml.matchAll(/w:styleId="([^"]*)"[^>]{0,200}>\s*<w:name w:val="([^"]*)"/g), ([, id, name]) => [
      id,
      name,
    ]),
  );
}

function paragraphsIn(xml: string, styles: Map<string, string>): ExtractedParagraph[] {
  const paragraphs: ExtractedParagraph[] = [];
  /** A text box puts paragraphs inside a paragraph. */
  const open: { text: string; style: string }[] = [];
  let [depth, passedDepth, isText] = [0, 0, false];
  const append = (text: string): void => {
    const paragraph = open.at(-1);
    if (paragraph && passedDepth === 0) paragraph.text += text;
  };
  const onopentag = (name: string, { 'w:val': value }: Record<string, string>): void => {
    if (++depth > MOST_DEPTH) throw new InputError(l10n.t('nested past the limit of {0} levels', MOST_DEPTH));
    const paragraph = open.at(-1);
    isText = name === 'w:t';
    if (PASSED_OVER.has(name)) passedDepth++;
    else if (name === 'w:p') open.push({ text: '', style: '' });
    else if (name === 'w:pStyle' && paragraph) paragraph.style ||= styles.get(value) ?? value;
    else if (name === 'w:noBreakHyphen') append('-');
    else if (name === 'w:tab' || name === 'w:br' || name === 'w:cr' || name === 'm:oMath') append(' ');
  };
  const onclosetag = (name: string): void => {
    depth--;
    isText = false;
    if (PASSED_OVER.has(name)) passedDepth--;
    const paragraph = name === 'w:p' ? open.pop() : undefined;
    if (paragraph && !NOT_PROSE_STYLE.test(paragraph.style))
      paragraphs.push({ text: paragraph.text, isHeading: /^(?:heading|title)/i.test(paragraph.style) });
  };
  const ontext = (text: string): void => {
    if (isText) append(text);
  };
  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: true }).end(xml);
  return paragraphs;
}

export async function extract(bytes: Buffer): Promise<Content> {
  if (bytes.length >= 4 && bytes.readUInt32BE(0) === OLE_SIGNATURE)
    throw new InputError(l10n.t('password-protected, or in the old .doc format'));
  const parts = await readParts(bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : new InputError(l10n.t('damaged, or not a Word document'));
  });
  if (!parts.has('document')) throw new InputError(l10n.t('not a Word document'));
  const styles = styleNames(parts.get('styles') ?? '');
  return {
    paragraphs: ['document', 'footnotes', 'endnotes'].flatMap((name) => paragraphsIn(parts.get(name) ?? '', styles)),
  };
}
