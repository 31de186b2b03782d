/** Tells an edit that keeps old copies in step from one that makes a new copy, or lets an old one drift. */
import { conflictOf, type Finding, type MatchRun } from '../engine/findings/finding';
import type { DistinctText } from '../engine/index/distinct-text';
import type { Paragraph } from '../engine/index/document';
import type { MatchSettings } from '../engine/matching/settings';
import { IDENTICAL, isInOtherWords, Verifier } from '../engine/matching/verifier';
import type { EarlierForm, EarlierForms } from './earlier-forms';

/** `older`: they were copies before the change. `inStep`: and the change made them agree, or edited both. */
type Relation = 'new' | 'older' | 'inStep';

export class EditsInStep {
  readonly #forms: EarlierForms;
  readonly #verifier: Verifier;
  /** By a text and by what it was before, so that a thousand copies that took one edit are judged once. */
  readonly #known = new Map<DistinctText, Map<string, boolean>>();

  constructor(forms: EarlierForms, settings: MatchSettings) {
    this.#forms = forms;
    this.#verifier = new Verifier(settings);
  }

  /** Whether an edited paragraph had all of its copies before, contradicts none, and is in step with one. */
  includes(finding: Finding): boolean {
    const earlier = this.#forms.of(finding.paragraph);
    if (!earlier || conflictOf(finding)) return false;
    const { distinctText } = finding.paragraph;
    const earlierSource = earlier.place.document.source(earlier.place);
    const bySource = this.#known.get(distinctText) ?? new Map<string, boolean>();
    const isInStep = bySource.get(earlierSource) ?? this.#isInStep(finding, earlier);
    bySource.set(earlierSource, isInStep);
    this.#known.set(distinctText, bySource);
    return isInStep;
  }

  #isInStep({ paragraph, runs }: Finding, earlier: EarlierForm): boolean {
    const taken = new Set([earlier.place]);
    let hasCopyInStep = false;
    for (const [copy, run] of otherCopies(paragraph, runs)) {
      const earlierCopy = this.#forms.of(copy);
      // Of two paragraphs that come from one, one is new.
      if (!earlierCopy || taken.has(earlierCopy.place)) return false;
      taken.add(earlierCopy.place);
      const relation = this.#relationOf(earlier, earlierCopy, run);
      if (relation === 'new') return false;
      hasCopyInStep ||= relation === 'inStep';
    }
    return hasCopyInStep;
  }

  #relationOf(own: EarlierForm, other: EarlierForm, { link }: MatchRun): Relation {
    const now = link?.verdict ?? IDENTICAL;
    // No model has read the earlier texts. Both are much as they were, so a paraphrase was one then.
    if (isInOtherWords(now.kind)) return 'older';
    const before = this.#verifier.verify(own.units, other.units);
    if (!before) return 'new';
    // A shared passage that comes to fill both paragraphs is more copying.
    if (before.passages && !now.passages) return 'new';
    const hasCaughtUp = !before.passages && now.similarity > before.similarity;
    return other.isEdited || hasCaughtUp ? 'inStep' : 'older';
  }
}

function* otherCopies(paragraph: Paragraph, runs: readonly MatchRun[]): Generator<[Paragraph, MatchRun]> {
  for (const run of runs) {
    for (let i = run.start; i < run.end; i++) {
      if (run.copies[i] !== paragraph) yield [run.copies[i], run];
    }
  }
}
