/** The numbers by which the parts of a report on a library check refer to each other. */
import type { CheckedDocument, Passage, Source } from '../../../engine/borrowing/checked-document';
import type { Document } from '../../../engine/index/document';

export class Numbering {
  readonly sources: Source[];
  readonly #sourceNumbers: Map<Document, number>;
  readonly #passageNumbers: Map<Passage, number>;

  /** `anchor` is that of the document, and starts all of its others. */
  constructor(
    readonly checked: CheckedDocument,
    readonly anchor: string,
  ) {
    this.sources = checked.sources();
    this.#sourceNumbers = new Map(this.sources.map(({ document }, i) => [document, i + 1]));
    this.#passageNumbers = new Map(checked.passages.map((passage, i) => [passage, i + 1]));
  }

  ofSource(source: Document): number {
    return this.#sourceNumbers.get(source) ?? 0;
  }

  ofPassage(passage: Passage): number {
    return this.#passageNumbers.get(passage) ?? 0;
  }

  /** Of its row in the table of sources. */
  sourceAnchor(source: Document): string {
    return `${this.anchor}-source${this.ofSource(source)}`;
  }

  /** Of the row where it stands beside its source. */
  passageAnchor(passage: Passage): string {
    return `${this.anchor}-passage${this.ofPassage(passage)}`;
  }

  /** Of its mark in the whole text. */
  markAnchor(passage: Passage): string {
    return `${this.anchor}-mark${this.ofPassage(passage)}`;
  }

  /** Of a heading in the whole text. */
  headingAnchor(start: number): string {
    return `${this.anchor}-at${start}`;
  }
}
