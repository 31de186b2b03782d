/** A document held against a library: what each unit of its body was taken from, and the sums of that. */
import type { Finding } from '../findings/finding';
import { comparePaths, type Document, type Place } from '../index/document';
import { countAtMost } from '../math/arrays';
import { lengthOf, merged, type Span, unionOf } from '../text/span';
import { Body } from './body';
import { citedQuotationsIn } from './cited-quotations';
import type { CountedKind } from './kinds';
import { type Borrowing, borrowingsOf, closestFirst } from './passages';

/** Some units of the body, all of one kind and from one place. */
export interface Stretch extends Span {
  kind: CountedKind;
  passage: Passage;
}

/** A borrowing that is the best account of some units. */
export interface Passage {
  borrowing: Borrowing;
  finding: Finding;
  /** In order, and never empty. */
  stretches: Stretch[];
}

/** In units: a Chinese character is one, and so is a word of another script. */
export interface Tally {
  length: number;
  borrowed: number;
  byKind: Record<CountedKind, number>;
}

export interface Source {
  document: Document;
  /** The stretches of the body that stand in it, without overlap, whether or not another source has them too. */
  spans: Span[];
  borrowed: number;
}

function lengthOfAll(spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + lengthOf(span), 0);
}

/** For each unit, 1 if it stands in a quotation that has a citation. */
function quotedUnitsOf(body: Body): Uint8Array {
  const isQuoted = new Uint8Array(body.length);
  for (const block of body.blocks) {
    for (const quotation of citedQuotationsIn(block)) {
      const { start, end } = body.unitsIn(quotation, block);
      isQuoted.fill(1, start, end);
    }
  }
  return isQuoted;
}

export class CheckedDocument {
  readonly body: Body;
  /** In the order of the text, without overlap. */
  readonly stretches: Stretch[] = [];
  /** In the order of their first stretches. */
  readonly passages: Passage[] = [];
  readonly #stretchStarts: number[];
  readonly #spansBySource = new Map<Document, Span[]>();

  /** The findings are the document's own, in the order of the text. */
  constructor(
    readonly document: Document,
    findings: readonly Finding[],
  ) {
    this.body = new Body(document);
    const isQuoted = findings.length > 0 ? quotedUnitsOf(this.body) : new Uint8Array();
    for (const finding of findings) this.#add(finding, isQuoted);
    this.stretches.sort((a, b) => a.start - b.start);
    this.#stretchStarts = this.stretches.map(({ start }) => start);
  }

  /** The one that the document has most from comes first. */
  sources(): Source[] {
    const sources = Array.from(this.#spansBySource, ([document, overlapping]) => {
      const spans = merged(overlapping);
      return { document, spans, borrowed: lengthOfAll(spans) };
    });
    return sources.sort((a, b) => b.borrowed - a.borrowed || comparePaths(a.document.path, b.document.path));
  }

  tally(units: Span = { start: 0, end: this.body.length }): Tally {
    const byKind = { copied: 0, edited: 0, reworded: 0, translated: 0, quoted: 0 };
    const inside = this.stretchesIn(units);
    for (const stretch of inside) byKind[stretch.kind] += lengthOf(stretch);
    return { length: lengthOf(units), borrowed: lengthOfAll(inside), byKind };
  }

  /** The stretches among some units, cut to fit them. */
  stretchesIn({ start, end }: Span): Stretch[] {
    const inside: Stretch[] = [];
    for (let i = Math.max(countAtMost(this.#stretchStarts, start) - 1, 0); this.#stretchStarts[i] < end; i++) {
      const stretch = this.stretches[i];
      const cut = { ...stretch, start: Math.max(stretch.start, start), end: Math.min(stretch.end, end) };
      if (cut.start < cut.end) inside.push(cut);
    }
    return inside;
  }

  /** From the first unit of a passage to its last. */
  placeOf({ stretches }: Passage): Place {
    return this.body.placeOf(unionOf([...stretches]));
  }

  #add(finding: Finding, isQuoted: Uint8Array): void {
    const units = this.body.unitsOf(finding.paragraph);
    const passageByUnit = new Array<Passage | undefined>(lengthOf(units));
    // The closest borrowing is written last, over the others.
    for (const borrowing of borrowingsOf(finding, this.body).sort(closestFirst).reverse()) {
      const passage = { borrowing, finding, stretches: [] };
      for (const { start, end } of borrowing.spans) passageByUnit.fill(passage, start - units.start, end - units.start);
      this.#credit(borrowing);
    }
    for (const [i, passage] of passageByUnit.entries()) {
      const unit = units.start + i;
      if (passage) this.#addUnit(unit, isQuoted[unit] ? 'quoted' : passage.borrowing.kind, passage);
    }
  }

  #credit({ spans, sources }: Borrowing): void {
    if (spans.length === 0) return;
    for (const { document } of sources) {
      const known = this.#spansBySource.get(document) ?? [];
      known.push(...spans);
      this.#spansBySource.set(document, known);
    }
  }

  #addUnit(unit: number, kind: CountedKind, passage: Passage): void {
    const last = passage.stretches.at(-1);
    if (last?.end === unit && last.kind === kind) {
      last.end++;
      return;
    }
    if (!last) this.passages.push(passage);
    const stretch = { start: unit, end: unit + 1, kind, passage };
    passage.stretches.push(stretch);
    this.stretches.push(stretch);
  }
}
