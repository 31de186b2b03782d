import { clip, differences } from '../../engine/matching/differences';
import type { Place } from '../../engine/index/document';
import { conflictOf, type Finding, type Match } from '../../engine/findings/finding';
import { membersOf, paragraphsOf } from '../../engine/findings/groups';
import { bestPassagesOf } from '../../engine/findings/passages';
import { labelOf, percentOf } from '../messages';
import { type GroupOverview, overviewOf } from '../overview';
import { formatRate } from '../rates';
import { nearCopiesOf, summarise } from '../report';
import { type Colours, coloursFor, markChanges } from '../marked-text';
import { counted, printable } from '../../cli/terminal';
import { rateLines } from './rate-lines';
import { REPORT_HEADING, type Scan } from './reporter';

/** The most copies that are shown for a group, unless everything is asked for. */
const MOST_COPIES = 5;
const EXCERPT_LENGTH = 160;

function percent(share: number): string {
  return `${percentOf(share)}%`;
}

class TextReport {
  readonly #lines: string[] = [];
  readonly #colours: Colours;
  readonly #scan: Scan;

  constructor(scan: Scan) {
    this.#scan = scan;
    this.#colours = coloursFor(scan.toFile);
  }

  render(): string {
    const { workspace, findings, limit, toFile } = this.#scan;
    if (toFile) this.#lines.push(REPORT_HEADING, '');
    const isCheck = workspace.library.length > 0;
    const items = isCheck ? findings : overviewOf(workspace, findings);
    const shown = items.slice(0, limit || undefined);
    for (const item of shown) {
      if ('group' in item) this.#addGroup(item);
      else this.#addFinding(item);
    }
    if (shown.length < items.length) {
      this.#lines.push(
        `… and ${counted(items.length - shown.length, isCheck ? 'more paragraph' : 'more group')}. --limit 0 shows them all.`,
        '',
      );
    }
    if (!isCheck) this.#addNearCopies();
    this.#addDrifts();
    this.#lines.push(...rateLines(this.#scan, this.#colours));
    this.#addSummary();
    return `${this.#lines.join('\n')}\n`;
  }

  #addGroup(overview: GroupOverview): void {
    const { bold, dim } = this.#colours;
    const { group, original } = overview;
    const size = paragraphsOf(group).length;
    const text = original.document.prose(original);
    this.#lines.push(`${bold(counted(size, 'paragraph'))} ${dim(`(group ${group.id})`)}`);
    this.#lines.push(`  ${this.#link(original)}`, `      ${printable(clip(text, EXCERPT_LENGTH))}`);
    let shown = 1;
    let previous = original.distinctText;
    // With a baseline or --changed, only some of a group is reported, and that part must not be cut off.
    const reported = new Set(overview.findings.map(({ paragraph }) => paragraph));
    for (const member of membersOf(group).sort(
      (a, b) => Number(reported.has(b.paragraph)) - Number(reported.has(a.paragraph)),
    )) {
      if (this.#scan.limit > 0 && shown > MOST_COPIES && size - shown > 1) break;
      this.#lines.push(`  ${this.#link(member.place)}  ${dim(describe(member))}`);
      if (member.paragraph.distinctText !== previous) this.#addDifferences(text, member);
      previous = member.paragraph.distinctText;
      shown++;
    }
    if (shown < size) this.#lines.push(dim(`  … and ${size - shown} more`));
    this.#addConflicts(overview);
    this.#lines.push('');
  }

  /** Against a library there are no groups, only passages and their sources. */
  #addFinding(finding: Finding): void {
    for (const { here, there, match } of bestPassagesOf(finding)) {
      this.#lines.push(`${this.#link(here)}  ${this.#colours.dim(describe(match))}  ${this.#link(there)}`);
      this.#addDifferences(there.document.prose(there), { ...match, place: here });
    }
    this.#lines.push('');
  }

  #addConflicts({ findings }: GroupOverview): void {
    const seen = new Set<string>();
    for (const finding of findings) {
      const match = conflictOf(finding);
      if (!match || (this.#scan.limit > 0 && seen.size >= MOST_COPIES)) continue;
      const [here, there] = (['here', 'there'] as const).map((side) =>
        printable(match.conflicts.map((conflict) => conflict[side]).join(' / ')),
      );
      const key = [here, there].sort().join('\n');
      if (!seen.has(key))
        this.#lines.push(
          `  ${this.#colours.yellow('Conflict:')} ${this.#link(finding.place)} says ${here}, ${this.#link(match.place)} says ${there}`,
        );
      seen.add(key);
    }
  }

  #addDrifts(): void {
    const outOfSync = this.#scan.workspace.outOfSync();
    for (const { paragraph, isEdited, others, lostIn = '' } of outOfSync) {
      const problem =
        others.length > 0
          ? `${isEdited ? 'has an edit that is missing from' : 'lacks the edit in'} ${this.#link(others[0])}`
          : `has lost its copy in ${printable(lostIn)}`;
      this.#lines.push(`${this.#colours.yellow('Out of sync:')} ${this.#link(paragraph)} ${problem}`);
    }
    if (outOfSync.length > 0) this.#lines.push('');
  }

  #addDifferences(original: string, { place, kind }: Match): void {
    const { a, b } = differences(original, place.document.prose(place));
    // A copy that only leaves things out has nothing to mark, so the original shows what is missing.
    const side = kind === 'contained' || b.some(({ state }) => state === 'changed') ? 'b' : 'a';
    this.#lines.push(`      ${markChanges(side === 'a' ? a : b, side, this.#colours, EXCERPT_LENGTH)}`);
  }

  #addNearCopies(): void {
    const { workspace, findings, limit } = this.#scan;
    const pairs = nearCopiesOf(workspace, findings).flatMap(({ representative, copies }) =>
      copies.map((copy) => ({ representative, ...copy })),
    );
    if (pairs.length === 0) return;
    this.#lines.push(this.#colours.bold(counted(pairs.length, 'near-copy document')));
    const shown = pairs.slice(0, limit || undefined);
    for (const { document, similarity, representative } of shown) {
      this.#lines.push(
        `  ${printable(`${document.path} is ${percent(similarity)} the same as ${representative.path}`)}`,
      );
    }
    if (shown.length < pairs.length) this.#lines.push(`  … and ${pairs.length - shown.length} more`);
    this.#lines.push('');
  }

  #addSummary(): void {
    const { workspace, findings } = this.#scan;
    const { bold, yellow } = this.#colours;
    const skipped = workspace.skipped();
    for (const { path, reason } of skipped) this.#lines.push(`${yellow('Skipped')} ${printable(`${path}: ${reason}`)}`);
    if (skipped.length > 0) this.#lines.push('');
    const { files, paragraphs, duplicated, groups, conflicts, rate } = summarise(workspace, findings);
    const result =
      duplicated > 0
        ? `${counted(duplicated, 'duplicated paragraph')} in ${counted(groups, 'group')}, ${formatRate(rate)} of the prose${conflicts > 0 ? `; ${conflicts} in conflict` : ''}`
        : `No ${workspace.baseline ? 'new ' : ''}duplicates`;
    const caveat = skipped.length > 0 ? `, but ${counted(skipped.length, 'file')} could not be checked in full` : '';
    this.#lines.push(
      `${bold(`${result}${caveat}.`)} Compared ${counted(paragraphs, 'paragraph')} in ${counted(files, 'file')}.`,
    );
  }

  #link(place: Place): string {
    return this.#colours.cyan(printable(labelOf(place)));
  }
}

function describe({ kind, similarity }: Match): string {
  if (kind === 'identical' || kind === 'reworded') return kind;
  return `${percent(similarity)} the same${kind === 'contained' ? ' in a shared passage' : ''}`;
}

export function render(scan: Scan): string {
  return new TextReport(scan).render();
}
