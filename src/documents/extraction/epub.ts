/** Reads the chapters of an EPUB book, in the order of its spine. */
import * as l10n from '@vscode/l10n';
import { anyOf } from '../../engine/formats/patterns';
import { html } from '../../engine/formats/tagged/tagged';
import { InputError } from '../../platform/errors';
import { decode } from '../read-text';
import { Archive, resolvePart } from './archive';
import { type Content, type ExtractedParagraph, propertiesOf } from './content';
import { paragraphsOfText } from './inner-text';
import type { XmlElement } from './xml';

/** A spine may also hold pictures. */
const CHAPTER_TYPE = /html|dtbook|oeb1-document/;
/** The mark of a note: a link that says it is one, or a raised number that is a link. It would run into its word. */
const NOTE_LINK = new RegExp(
  anyOf(
    /<a\s[^<>]{0,500}(?:noteref|footnote-?ref)[^<>]{0,500}>(?:<\/?(?:sup|span)\b[^<>]{0,200}>|[^<>]){0,10}<\/a>/,
    /<sup\b[^<>]{0,200}><a\s[^<>]{0,500}>\d{1,4}<\/a><\/sup>/,
    /<a\s[^<>]{0,500}><sup\b[^<>]{0,200}>\d{1,4}<\/sup><\/a>/,
  ),
  'gi',
);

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
  for (const path of new Set(chapterPaths)) {
    const chapter = decode(await archive.bytes(path));
    chapters.push(paragraphsOfText(chapter.replace(NOTE_LINK, ''), html));
  }
  const authors = book.descendants('creator').map((creator) => creator.text().trim());
  return { paragraphs: chapters.flat(), properties: propertiesOf(authors.join(', ')) };
}
