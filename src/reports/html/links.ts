/** The links within a page. None leads into a fold, which an editor's tab would not open. */
import type { Finding } from '../../engine/findings/finding';
import type { Document, Place } from '../../engine/index/document';
import { groupBy } from '../../engine/math/arrays';
import { labelOf } from '../messages';
import { type Html, html } from './html';
import { SpanList } from './span-list';

/** Without an anchor it is the text alone. */
export function linkTo(anchor: string | undefined, content: Html | string | number): Html {
  return anchor === undefined ? html`${content}` : html`<a href="#${anchor}">${content}</a>`;
}

export class Links {
  readonly #numbers: Map<Document, number>;
  readonly #findings: Map<Document, Finding[]>;
  readonly #paragraphs = new Map<Document, SpanList>();

  /** The page has a section for each of these documents, and a row for each of these findings. */
  constructor(documents: readonly Document[], findings: readonly Finding[]) {
    this.#numbers = new Map(documents.map((document, i) => [document, i + 1]));
    this.#findings = groupBy(findings, ({ paragraph }) => paragraph.document);
    for (const [document, own] of this.#findings) {
      this.#paragraphs.set(document, new SpanList(own.map(({ paragraph }) => paragraph)));
    }
  }

  anchorOfDocument(document: Document): string | undefined {
    const number = this.#numbers.get(document);
    return number === undefined ? undefined : `d${number}`;
  }

  anchorOfFinding({ paragraph }: Finding): string {
    return `${this.anchorOfDocument(paragraph.document) ?? ''}-${paragraph.start}`;
  }

  toDocument(document: Document): Html {
    return linkTo(this.anchorOfDocument(document), document.path);
  }

  /** It leads to the first finding in a place, or else to its document. */
  toPlace(place: Place, label = labelOf(place)): Html {
    const finding = this.#firstFindingIn(place);
    return linkTo(finding ? this.anchorOfFinding(finding) : this.anchorOfDocument(place.document), label);
  }

  #firstFindingIn(place: Place): Finding | undefined {
    const index = this.#paragraphs.get(place.document)?.firstOverlapping(place);
    return index === undefined ? undefined : this.#findings.get(place.document)?.[index];
  }
}
