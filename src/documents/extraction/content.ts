export interface ExtractedParagraph {
  text: string;
  /** From 1, if it is a heading. */
  headingLevel?: number;
  /** Where it starts, from 1. Either every paragraph of a file has a page, or none has. */
  page?: number;
}

/** What a file says of who made it. */
export interface Properties {
  author?: string;
  lastEditor?: string;
  /** The text of its headers and footers. It is not compared, and may hold a contact. */
  margins?: string;
}

/** What is read out of one file. */
export interface Content {
  paragraphs: ExtractedParagraph[];
  /** The pages that show a picture and have no text, as scanned ones do. */
  picturePages?: number[];
  properties?: Properties;
}

/** Leaves out what is blank. Nothing if both are. */
export function propertiesOf(author = '', lastEditor = ''): Properties | undefined {
  const properties: Properties = {};
  if (author.trim()) properties.author = author.trim();
  if (lastEditor.trim()) properties.lastEditor = lastEditor.trim();
  return Object.keys(properties).length > 0 ? properties : undefined;
}

export function withoutPages(paragraphs: readonly ExtractedParagraph[]): ExtractedParagraph[] {
  return paragraphs.map((paragraph) => ({ ...paragraph, page: undefined }));
}
