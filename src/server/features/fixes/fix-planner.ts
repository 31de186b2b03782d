import * as l10n from '@vscode/l10n';
import { linkReplacementOf, linkTargetsOf } from '../../../engine/edits/link-replacement';
import type { MergeInput } from '../../../engine/edits/merge';
import { type EditPlan, type FileCheck, planMerges } from '../../../engine/edits/plan';
import { conflictOf, type Finding, type Match } from '../../../engine/findings/finding';
import type { Place } from '../../../engine/index/document';
import { isInOtherWords } from '../../../engine/matching/verifier';
import { groupBy } from '../../../engine/math/arrays';
import type { OutOfSyncCopy } from '../../../engine/sync/out-of-sync';
import { labelOf } from '../../../reports/messages';
import type { Fix, FixSite } from './fix';

/** More copies than this are a template, and are not rewritten in one go. */
const MOST_UPDATED = 200;
/** How many fixes of one kind the menu lists. */
const MOST_CHOICES = 3;

function sourceOf(place: Place): string {
  return place.document.source(place);
}

function canBeApplied({ plan }: Fix): boolean {
  return plan.copies.length > 0;
}

/** The first few fixes that can be applied, or else the first that says why it cannot. The rest are not planned. */
function bestFixes<Choice>(choices: readonly Choice[], most: number, fixOf: (choice: Choice) => Fix): Fix[] {
  const tried: Fix[] = [];
  for (const choice of choices) {
    tried.push(fixOf(choice));
    if (tried.filter(canBeApplied).length === most) break;
  }
  const applicable = tried.filter(canBeApplied);
  return applicable.length > 0 ? applicable : tried.filter(({ plan }) => plan.skipped.length > 0).slice(0, 1);
}

/** Works out the fixes for one block. A fix that has nothing to change is left out. */
export class FixPlanner {
  readonly #site: FixSite;
  readonly #checkFile: FileCheck;

  constructor(site: FixSite, checkFile: FileCheck) {
    this.#site = site;
    this.#checkFile = checkFile;
  }

  forFinding(finding: Finding): Fix[] {
    const { workspace, here } = this.#site;
    const allMatches = workspace.view.findingOf(finding.paragraph, finding.matchCount)?.matches ?? [];
    const updates = allMatches
      .filter((match) => this.#isWrittenOtherwise(match))
      .map(({ paragraph }) => ({ changed: here, stale: paragraph }));
    return [...this.#updateOthers(updates), ...this.#takeWording(this.#wordingsOf(finding), 1), ...this.#link(finding)];
  }

  forOutOfSync({ owed, lacking }: OutOfSyncCopy): Fix[] {
    const sameEdits = groupBy(lacking, ({ changed }) => sourceOf(changed));
    const distinctEdits = Array.from(sameEdits.values(), ([first]) => first);
    return [...this.#updateOthers(owed), ...this.#takeWording(distinctEdits, MOST_CHOICES)];
  }

  /** Whether a match is a copy of the whole block with another source. Identical ones can differ in an address. */
  #isWrittenOtherwise({ kind, paragraph }: Match): boolean {
    return kind !== 'contained' && !isInOtherWords(kind) && sourceOf(paragraph) !== sourceOf(this.#site.here);
  }

  /** The merges that bring another copy's text here: a conflicting copy first, and identical ones last. */
  #wordingsOf(finding: Finding): MergeInput[] {
    const conflict = conflictOf(finding);
    const rankOf = (match: Match): number => (match === conflict ? -1 : Number(match.kind === 'identical'));
    return finding.matches
      .filter((match) => this.#isWrittenOtherwise(match))
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map(({ paragraph }) => ({ changed: paragraph, stale: this.#site.here }));
  }

  #updateOthers(merges: readonly MergeInput[]): Fix[] {
    if (merges.length > MOST_UPDATED) return [];
    const { here } = this.#site;
    const plan = planMerges(merges, this.#checkFile);
    const counted = plan.copies.length > 0 ? plan.copies : plan.skipped;
    if (counted.length === 0) return [];
    const title =
      counted.length === 1
        ? l10n.t('Update {0} to match this one', labelOf(counted[0].place, here))
        : l10n.t('Update the {0} other copies to match this one', counted.length);
    return [{ ...this.#site, title, source: here, plan }];
  }

  #takeWording(merges: readonly MergeInput[], most: number): Fix[] {
    return bestFixes(merges, most, (merge) => ({
      ...this.#site,
      title: l10n.t('Take the wording of {0}', labelOf(merge.changed, this.#site.here)),
      source: merge.changed,
      plan: planMerges([merge], this.#checkFile),
    }));
  }

  #link({ paragraph, matches }: Finding): Fix[] {
    return bestFixes(linkTargetsOf(paragraph, matches), MOST_CHOICES, (original) => ({
      ...this.#site,
      title: l10n.t('Replace with a link to {0}', labelOf(original, paragraph)),
      source: original,
      plan: this.#planLink(original),
    }));
  }

  #planLink(original: Place): EditPlan {
    const place = this.#site.here;
    const edits = linkReplacementOf(place, original)?.edits;
    if (!edits) return { copies: [], skipped: [] };
    const refusal = this.#checkFile(place.document, edits);
    if (refusal) return { copies: [], skipped: [{ place, refusal }] };
    return { copies: [{ place, clashes: [], edits: { own: edits, changed: edits } }], skipped: [] };
  }
}
