/** How much of each party's text each other party has too. Every match counts, and not only those that are listed. */
import { Body } from '../../engine/borrowing/body';
import { borrowingFinder } from '../../engine/borrowing/passages';
import type { Finding, MatchRun } from '../../engine/findings/finding';
import type { Document } from '../../engine/index/document';
import { groupBy } from '../../engine/math/arrays';
import type { Steps } from '../../engine/math/steps';
import { merged, type Span, unionOf } from '../../engine/text/span';
import type { Party } from '../../workspace/parties';
import type { Skipped } from '../../workspace/indexed-folder';
import type { Workspace } from '../../workspace/workspace';
import { RATE_STEPS } from '../rates';
import type { Scan } from '../scan';

/** A finding, and which units of its document's body each other party has. */
export interface SharedParagraph {
  finding: Finding;
  body: Body;
  spansByParty: Map<Party, Span[]>;
  /** The finding's runs that reach each party, cut down to their first copy there. */
  runsByParty: Map<Party, MatchRun[]>;
}

/** One party's text, and what the others have of it. Lengths are in units: words, and Chinese characters. */
export class Submission {
  /** That of its body text, less the boilerplate. */
  length = 0;
  /** How much of that any other party has. */
  sharedLength = 0;
  readonly #lengthByParty = new Map<Party, number>();
  readonly #paragraphsByParty = new Map<Party, SharedParagraph[]>();

  constructor(
    readonly party: Party,
    readonly documents: readonly Document[],
    /** Those of its files that were not read, wholly or in part. */
    readonly skipped: readonly Skipped[],
  ) {}

  /** False if it could not be read, or has too little text of its own. Then nothing is known of what it shares. */
  get isCompared(): boolean {
    return this.documents.some(({ paragraphs }) => paragraphs.length > 0);
  }

  get rate(): number | undefined {
    return this.#rateOf(this.sharedLength);
  }

  lengthIn({ party }: Submission): number {
    return this.#lengthByParty.get(party) ?? 0;
  }

  /** The share of its text that another has too. */
  rateIn(other: Submission): number | undefined {
    return other === this || !other.isCompared ? undefined : this.#rateOf(this.lengthIn(other));
  }

  /** In the order of its text. */
  paragraphsIn({ party }: Submission): readonly SharedParagraph[] {
    return this.#paragraphsByParty.get(party) ?? [];
  }

  addShared(paragraph: SharedParagraph): void {
    this.sharedLength += unionOf([...paragraph.spansByParty.values()].flat()).covered;
    for (const [party, spans] of paragraph.spansByParty) {
      this.#lengthByParty.set(party, (this.#lengthByParty.get(party) ?? 0) + unionOf(spans).covered);
      const paragraphs = this.#paragraphsByParty.get(party) ?? [];
      paragraphs.push(paragraph);
      this.#paragraphsByParty.set(party, paragraphs);
    }
  }

  /** What is shared at all is never rounded to nothing. */
  #rateOf(length: number): number | undefined {
    if (!this.isCompared) return undefined;
    const steps = Math.round((RATE_STEPS * length) / this.length);
    return Math.max(steps, Math.sign(length)) / RATE_STEPS;
  }
}

/** Two submissions that share some text. `a` is the earlier in the order of the parties. */
export interface Pair {
  a: Submission;
  b: Submission;
}

/** The index of a run's first copy in each party. */
function firstCopiesOf({ copies, start, end }: MatchRun, { partyOf }: Workspace): Map<Party, number> {
  const firstCopies = new Map<Party, number>();
  for (let i = start; i < end; i++) {
    const party = partyOf(copies[i].document.path);
    if (party && !firstCopies.has(party)) firstCopies.set(party, i);
  }
  return firstCopies;
}

function addTo<Item>(lists: Map<Party, Item[]>, party: Party, items: readonly Item[]): void {
  const list = lists.get(party) ?? [];
  list.push(...items);
  lists.set(party, list);
}

function sharedParagraphOf(finding: Finding, body: Body, workspace: Workspace): SharedParagraph {
  const borrowingsThrough = borrowingFinder(finding.paragraph, body);
  const spansByParty = new Map<Party, Span[]>();
  const runsByParty = new Map<Party, MatchRun[]>();
  for (const run of finding.runs) {
    const spans = borrowingsThrough(run).flatMap((borrowing) => borrowing.spans);
    if (spans.length === 0) continue;
    for (const [party, start] of firstCopiesOf(run, workspace)) {
      addTo(spansByParty, party, spans);
      addTo(runsByParty, party, [{ ...run, start, end: start + 1 }]);
    }
  }
  for (const [party, spans] of spansByParty) spansByParty.set(party, merged(spans));
  return { finding, body, spansByParty, runsByParty };
}

/** In the order of the parties. */
export function* submissionsOf({ workspace, findings }: Scan): Steps<Submission[]> {
  const documentsByParty = groupBy(workspace.index.documents(), ({ path }) => workspace.partyOf(path));
  const skippedByParty = groupBy(workspace.skipped(), ({ path }) => workspace.partyOf(path));
  const findingsByDocument = groupBy(findings, ({ paragraph }) => paragraph.document);
  const submissions = workspace.parties.map(
    (party) => new Submission(party, documentsByParty.get(party) ?? [], skippedByParty.get(party) ?? []),
  );
  for (const [i, submission] of submissions.entries()) {
    for (const document of submission.documents) {
      const body = new Body(document);
      submission.length += body.length;
      for (const finding of findingsByDocument.get(document) ?? []) {
        submission.addShared(sharedParagraphOf(finding, body, workspace));
      }
      yield i / submissions.length;
    }
  }
  return submissions;
}

export function higherRateOf({ a, b }: Pair): number {
  return Math.max(a.rateIn(b) ?? 0, b.rateIn(a) ?? 0);
}

/** The pair in which one has the greatest share of its text in the other comes first. */
export function pairsOf(submissions: readonly Submission[]): Pair[] {
  return submissions
    .flatMap((a, i) => submissions.slice(i + 1).map((b) => ({ a, b })))
    .filter((pair) => higherRateOf(pair) > 0)
    .sort((first, second) => higherRateOf(second) - higherRateOf(first));
}
