/** Reads the chapters of an EPUB book, in the order of its spine. */
import * as l10n from '@vscode/l10n';
import { html } from '../../engine/formats/tagged/tagged';
import { InputError } from '../../platform/errors';
import { decode } from '../read-text';
import { Archive, resolvePart } from './archive';
import { type Content, type ExtractedParagraph, propertiesOf } from './content';
import { paragraphsOfText } from './inner-text';
import type { XmlElement } from './xml';

/** A spine may also hold pictures. */
const CHAPTER_TYPE = /html|dtbook|oeb1-document/;

function chapterPathsOf(book: XmlElement, bookPath: string): string[] {
  const items = new Map(book.descendants('item').map((item) => [item.attribute('id'), item]));
  return book.descendants('itemref').flatMap((reference) => {
    const item = items.get(reference.attribute('idref'));
    if (!item || !CHAPTER_TYPE.test(item.attribute('media-type') ?? 'html')) return [];
    return resolvePart(bookPath, item.attribute('href') ?? '');
  });
}

/** A book that is free to read may still have its fonts encrypted. */
async function refuseEncrypted(archive: Archive, chapterPaths: readonly string[]): Promise<void> {
  const encryption = await archive.optionalXml('META-INF/encryption.xml');
  const addresses = encryption.descendants('CipherReference').map((reference) => reference.attribute('URI') ?? '');
  const encrypted = new Set(addresses.map((address) => resolvePart('', address)));
  if (chapterPaths.some((path) => encrypted.has(path))) throw new InputError(l10n.t('protected by DRM'));
}

export async function extract(bytes: Buffer): Promise<Content> {
  const archive = await Archive.open(bytes, l10n.t('damaged, or not an EPUB book'));
  const container = await archive.xml('META-INF/container.xml');
  const bookPath = container.descendants('rootfile').at(0)?.attribute('full-path') ?? '';
  const book = await archive.xml(bookPath);
  const chapterPaths = chapterPathsOf(book, bookPath);
  await refuseEncrypted(archive, chapterPaths);

  const chapters: ExtractedParagraph[][] = [];
  for (const path of new Set(chapterPaths)) chapters.push(paragraphsOfText(decode(await archive.bytes(path)), html));
  const authors = book.descendants('creator').map((creator) => creator.text().trim());
  return { paragraphs: chapters.flat(), properties: propertiesOf(authors.join(', ')) };
}
