/** Reads the slides of a PowerPoint file, each as a page, with the speaker's notes. */
import * as l10n from '@vscode/l10n';
import { InputError } from '../../platform/errors';
import { Archive } from './archive';
import type { Content, ExtractedParagraph } from './content';
import { isOldOrEncrypted, readProperties, relationshipsOf } from './office-package';
import type { XmlElement } from './xml';

const MAIN_PART = 'ppt/presentation.xml';
const TITLES = new Set(['title', 'ctrTitle']);
/** The date, the header, the footer and the number, which are on every slide. */
const RUNNING_TEXT = new Set(['dt', 'hdr', 'ftr', 'sldNum']);

function textOf(paragraph: XmlElement): string {
  // Anything else in a paragraph is a line break, a formula or its properties.
  const isRun = ({ name }: XmlElement): boolean => name === 'r' || name === 'fld';
  return paragraph
    .children()
    .map((element) => (isRun(element) ? (element.child('t')?.text() ?? '') : ' '))
    .join('');
}

function paragraphsOfShape(shape: XmlElement): ExtractedParagraph[] {
  const role = shape.child('nvSpPr')?.child('nvPr')?.child('ph')?.attribute('type') ?? '';
  if (RUNNING_TEXT.has(role)) return [];
  const texts = shape.descendants('p').map(textOf);
  return TITLES.has(role) ? [{ text: texts.join(' '), headingLevel: 1 }] : texts.map((text) => ({ text }));
}

function isHidden(shape: XmlElement): boolean {
  const hidden = shape.children().at(0)?.child('cNvPr')?.attribute('hidden');
  return hidden === '1' || hidden === 'true';
}

/** Of shapes, groups and tables, in the order in which they are drawn. `diagrams` are by id. */
function paragraphsIn(element: XmlElement, diagrams?: Map<string | undefined, XmlElement>): ExtractedParagraph[] {
  const { name } = element;
  if (name === 'Fallback' || isHidden(element)) return [];
  if (name === 'sp') return paragraphsOfShape(element);
  if (name === 'p') return [{ text: textOf(element) }];
  // A cell that is merged into another keeps its text, unseen.
  if (name === 'tc' && (element.attribute('hMerge') ?? element.attribute('vMerge')) === '1') return [];
  const diagram = name === 'relIds' ? diagrams?.get(element.attribute('dm')) : undefined;
  return (diagram ?? element).children().flatMap((child) => paragraphsIn(child, diagram ? undefined : diagrams));
}

async function readSlide(archive: Archive, path: string): Promise<ExtractedParagraph[]> {
  const diagrams = new Map<string | undefined, XmlElement>();
  let notes: ExtractedParagraph[] = [];
  for (const related of await relationshipsOf(archive, path)) {
    if (related.kind === 'diagramData') diagrams.set(related.id, await archive.xml(related.path));
    if (related.kind === 'notesSlide') notes = paragraphsIn(await archive.xml(related.path));
  }
  const paragraphs = paragraphsIn(await archive.xml(path), diagrams);
  // The title may be drawn last.
  const titles = paragraphs.filter(({ headingLevel }) => headingLevel);
  return [...titles, ...paragraphs.filter(({ headingLevel }) => !headingLevel), ...notes];
}

export async function extract(bytes: Buffer): Promise<Content> {
  if (isOldOrEncrypted(bytes)) throw new InputError(l10n.t('password-protected, or in the old .ppt format'));
  const archive = await Archive.open(bytes, l10n.t('damaged, or not a PowerPoint file'));
  const presentation = await archive.xml(MAIN_PART);
  const relationships = await relationshipsOf(archive, MAIN_PART);
  const pathsById = new Map(relationships.map(({ id, path }) => [id, path]));

  const slides: ExtractedParagraph[][] = [];
  for (const slide of presentation.child('sldIdLst')?.children() ?? []) {
    slides.push(await readSlide(archive, pathsById.get(slide.attribute('id')) ?? ''));
  }
  return {
    paragraphs: slides.flatMap((paragraphs, i) => paragraphs.map((paragraph) => ({ ...paragraph, page: i + 1 }))),
    properties: await readProperties(archive),
  };
}
