/** Statements that name one subject, wherever they stand in a partition. */
import { type Document, oncePerDocument } from '../index/document';
import { DocumentLookup } from '../index/document-lookup';
import type { DuplicateIndex } from '../index/duplicate-index';
import { groupBy } from '../math/arrays';
import { type ConflictingPair, fromBothSides } from './pair';

export interface SubjectRule<Statement> {
  statementsIn: (document: Document) => readonly Statement[];
  subjectOf: (statement: Statement) => string;
  /** Of two or more statements about one subject, in the order of their places. */
  pairsAmong: (statements: readonly Statement[]) => ConflictingPair[];
}

/** Follows an index. A document that states nothing is answered without reading any other. */
export class PairsBySubject<Statement> {
  readonly #index: DuplicateIndex;
  readonly #rule: SubjectRule<Statement>;
  readonly #statementsOf: (document: Document) => ReadonlyMap<string, Statement[]>;
  readonly #lookup: DocumentLookup<string>;
  readonly #pairs = new Map<string, ReadonlyMap<Document, ConflictingPair[]>>();
  /** That of the index when the pairs were found. */
  #version: number | undefined;

  constructor(index: DuplicateIndex, rule: SubjectRule<Statement>) {
    this.#index = index;
    this.#rule = rule;
    this.#statementsOf = oncePerDocument((document) =>
      groupBy(rule.statementsIn(document), (statement) => `${document.partition}\n${rule.subjectOf(statement)}`),
    );
    this.#lookup = new DocumentLookup(index, (document) => [...this.#statementsOf(document).keys()]);
  }

  /** The pairs that have their `here` in a document. */
  in(document: Document): ConflictingPair[] {
    if (this.#version !== this.#index.version) this.#pairs.clear();
    this.#version = this.#index.version;
    const subjects = [...this.#statementsOf(document).keys()];
    return subjects.flatMap((subject) => this.#pairsAbout(subject).get(document) ?? []);
  }

  #pairsAbout(subject: string): ReadonlyMap<Document, ConflictingPair[]> {
    const known = this.#pairs.get(subject);
    if (known) return known;
    const documents = this.#lookup.documentsWith(subject);
    const statements = documents.flatMap((document) => this.#statementsOf(document).get(subject) ?? []);
    const pairs = statements.length > 1 ? this.#rule.pairsAmong(statements) : [];
    const byDocument = groupBy(fromBothSides(pairs), ({ here }) => here.document);
    this.#pairs.set(subject, byDocument);
    return byDocument;
  }
}
