/** Opens a Word file, and puts its parts together. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../../../platform/errors';
import { Archive } from '../archive';
import { type Content, type Properties, withoutPages } from '../content';
import { isReferencesTitle } from '../heading-labels';
import { withHeadings } from '../headings';
import { isOldOrEncrypted, readProperties } from '../office-package';
import { readChunks } from './chunks';
import { Numbering } from './numbering';
import { type Parts, StoryReader, type WordParagraph } from './story-reader';
import { Styles } from './styles';

/** Some programs name it document2.xml. */
const MAIN_PART = /^word\/document\d*\.xml$/;
const MARGIN_PART = /^word\/(?:header|footer)\d*\.xml$/;
/** How deep Word files may be embedded in each other. */
const MOST_DEPTH = 3;

async function readNotes(archive: Archive, part: string): Promise<Parts['footnotes']> {
  const notes = await archive.optionalXml(part);
  return new Map(notes.children().map((note) => [note.attribute('id'), note]));
}

async function readStatedPageCount(archive: Archive): Promise<string | undefined> {
  const statistics = await archive.optionalXml('docProps/app.xml');
  return statistics.child('Pages')?.text();
}

async function propertiesWithMargins(archive: Archive): Promise<Properties | undefined> {
  const lines: string[] = [];
  for (const path of archive.paths.filter((each) => MARGIN_PART.test(each))) {
    const part = await archive.xml(path);
    for (const paragraph of part.descendants('p')) {
      lines.push(
        paragraph
          .descendants('t')
          .map((run) => run.text())
          .join(''),
      );
    }
  }
  const margins = lines.join('\n').trim();
  const properties = await readProperties(archive);
  return margins ? { ...properties, margins } : properties;
}

/** Endnotes that are shown right under a last heading such as "References" are that list, and no part of the body. */
function withListOfReferences(paragraphs: WordParagraph[]): WordParagraph[] {
  const others = paragraphs.filter(({ isEndnote }) => !isEndnote);
  const last = others.at(-1);
  if (!last || !isReferencesTitle(last.text)) return paragraphs;
  const endnotes = paragraphs.filter(({ isEndnote }) => isEndnote);
  return [...others, ...endnotes.map((note) => ({ ...note, page: last.page }))];
}

async function read(bytes: Buffer, depth: number): Promise<Content> {
  if (depth > MOST_DEPTH) throw new InputError(l10n.t('nested past the limit of {0} levels', MOST_DEPTH));
  if (isOldOrEncrypted(bytes)) throw new InputError(l10n.t('password-protected, or in the old .doc format'));
  const archive = await Archive.open(bytes, l10n.t('damaged, or not a Word document'));
  const mainPart = archive.paths.find((path) => MAIN_PART.test(path));
  if (!mainPart) throw new InputError(l10n.t('not a Word document'));

  const body = await archive.xml(mainPart);
  const chunks = await readChunks(archive, mainPart, body, async (inner) => (await read(inner, depth + 1)).paragraphs);
  const story = new StoryReader(body, {
    styles: new Styles(await archive.optionalXml('word/styles.xml')),
    numbering: new Numbering(await archive.optionalXml('word/numbering.xml')),
    footnotes: await readNotes(archive, 'word/footnotes.xml'),
    endnotes: await readNotes(archive, 'word/endnotes.xml'),
    chunks,
  });
  const paragraphs = withHeadings(withListOfReferences(story.paragraphs));
  // A file that still has chunks was never laid out.
  const hasPages = chunks.size === 0 && story.pages.agreesWith(await readStatedPageCount(archive));
  return {
    paragraphs: hasPages ? paragraphs : withoutPages(paragraphs),
    properties: await propertiesWithMargins(archive),
  };
}

export function extract(bytes: Buffer): Promise<Content> {
  return read(bytes, 0);
}
