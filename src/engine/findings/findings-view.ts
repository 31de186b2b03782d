import type { DistinctText } from '../index/distinct-text';
import type { Paragraph } from '../index/document';
import type { DuplicateIndex } from '../index/duplicate-index';
import { buildFinding } from './build-finding';
import { CopyConflicts } from './copy-conflicts';
import type { Finding } from './finding';
import { type Group, groupTexts } from './groups';
import { findNearCopies, type NearCopies } from './near-copies';
import { MOST_LISTED, type ReportingPolicy } from './policy';
import { ShownLinks } from './shown-links';

/** What has been worked out from one revision of the index. */
interface Answers {
  revision: number;
  shown: ShownLinks;
  groups?: ReadonlyMap<DistinctText, Group>;
}

/** The facts of an index as findings and groups, under one policy. It follows the index, and never changes it. */
export class FindingsView {
  readonly #index: DuplicateIndex;
  readonly #policy: ReportingPolicy;
  readonly #conflicts = new CopyConflicts();
  #answers: Answers | undefined;

  constructor(index: DuplicateIndex, policy: ReportingPolicy = {}) {
    this.#index = index;
    this.#policy = policy;
  }

  /** The findings of one document, from top to bottom. Only that document's side of each pair is worked out. */
  findingsIn(path: string): Finding[] {
    const findings: Finding[] = [];
    for (const paragraph of this.#index.document(path)?.paragraphs ?? []) {
      const finding = this.findingOf(paragraph);
      if (finding) findings.push(finding);
    }
    return findings;
  }

  findingOf(paragraph: Paragraph, mostListed = MOST_LISTED): Finding | undefined {
    return buildFinding(paragraph, this.#current().shown, mostListed);
  }

  /** The group that a paragraph is in, if it is duplicated. */
  groupOf({ distinctText }: Paragraph): Group | undefined {
    const answers = this.#current();
    answers.groups ??= groupTexts(answers.shown);
    return answers.groups.get(distinctText);
  }

  /** Whether a paragraph has no copy and no link. */
  isAlone({ distinctText }: Paragraph): boolean {
    return this.#current().shown.isAlone(distinctText);
  }

  nearCopies(): NearCopies[] {
    return findNearCopies(this.#current().shown);
  }

  #current(): Answers {
    const { revision } = this.#index;
    if (this.#answers?.revision !== revision) {
      this.#answers = { revision, shown: new ShownLinks(this.#index, this.#policy, this.#conflicts) };
    }
    return this.#answers;
  }
}
