export interface ExtractedParagraph {
  text: string;
  /** From 1, if it is a heading. */
  headingLevel?: number;
  /** Where it starts, if the file has pages. */
  page?: number;
}

/** What is read out of one file. */
export interface Content {
  paragraphs: ExtractedParagraph[];
  /** The pages that show a picture and have no text, as scanned ones do. */
  picturePages?: number[];
}
