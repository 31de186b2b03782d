/** Arranges one root's findings as a tree. Rows are made only when they are shown. */
import * as l10n from '@vscode/l10n';
import { clip } from '../../engine/matching/differences';
import type { Document, Paragraph, Place } from '../../engine/index/document';
import { conflictOf, type Finding, leadingMatch } from '../../engine/findings/finding';
import type { Filter, OverviewParams, Row } from '../../protocol/overview';
import { type GroupOverview, overviewOf } from '../../reports/overview';
import { rateOf } from '../../reports/rates';
import type { Workspace } from '../../workspace/workspace';
import { outOfSyncMessage, labelOf, messageOf, problemOf } from '../../reports/messages';
import type { Root } from '../root';

export interface Node {
  id: string;
  /** Lower comes first, across roots. */
  rank: number;
  isSection?: boolean;
  row(): Omit<Row, 'id' | 'hasChildren'>;
  children?: () => Node[];
}

const Rank = { OutOfSync: 0, Conflict: 1, NearCopies: 2, Other: 3, Section: 4 };
const START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

function excerptOf(place: Place, length = 100): string {
  return clip(
    place.document.prose({ start: place.start, end: Math.min(place.end, place.start + length * 20) }),
    length,
  );
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export class OverviewRows {
  constructor(
    readonly root: Root,
    readonly workspace: Workspace,
  ) {}

  top({ by, filters }: OverviewParams): Node[] {
    const { workspace } = this;
    const isListed = (finding: Finding): boolean => filters.includes(problemOf(finding) as Filter);
    const byDocument = workspace.index
      .documents()
      .map((document) => ({ document, findings: workspace.findings(document.path).filter(isListed) }));
    const listed =
      by === 'file'
        ? this.#files(byDocument)
        : this.#groups(
            overviewOf(
              workspace,
              byDocument.flatMap(({ findings }) => findings),
            ),
          );
    return [...this.#drifts(), ...listed, ...this.#accepted(), ...this.#skipped()];
  }

  #drifts(): Node[] {
    return this.workspace.outOfSync().map((outOfSyncCopy, i) => ({
      id: `drift ${i}`,
      rank: Rank.OutOfSync,
      row: () => ({
        type: 'copy',
        mark: 'outOfSync',
        ...this.#at(outOfSyncCopy.paragraph),
        description: outOfSyncMessage(outOfSyncCopy),
        counterpart: outOfSyncCopy.others
          .slice(0, 1)
          .map((other) => this.root.locationOf(other))
          .at(0),
      }),
    }));
  }

  #at(paragraph: Paragraph, place: Place = paragraph): Pick<Row, 'label' | 'tooltip' | 'location'> {
    return {
      label: labelOf(place),
      tooltip: excerptOf(place, 400),
      location: { ...this.root.locationOf(place), distinctText: paragraph.distinctText.key },
    };
  }

  #copy(finding: Finding, i: number, showsText = false): Node {
    const match = leadingMatch(finding);
    const row = (): ReturnType<Node['row']> => ({
      type: 'copy',
      mark: match.conflicts ? 'conflict' : match.kind,
      ...this.#at(finding.paragraph, finding.place),
      ...(showsText && { label: excerptOf(finding.place, 40) }),
      description: messageOf(finding),
      counterpart: this.root.locationOf(match.paragraph),
    });
    return { id: String(i), rank: Rank.Other, row };
  }

  #group({ group, original, findings, hasConflict }: GroupOverview): Node {
    const row = (): ReturnType<Node['row']> => {
      const conflicting = findings.find(conflictOf);
      const conflict = conflicting && conflictOf(conflicting)?.conflicts[0];
      const kinds = findings.map(({ matches }) => matches[0].kind);
      const description = conflict ? `${conflict.here} ≠ ${conflict.there}` : `×${findings.length}`;
      // The side bar is narrow, and a description after a long label would never be seen.
      return {
        type: 'group',
        mark: conflict ? 'conflict' : (kinds.find((kind) => kind !== 'identical') ?? 'identical'),
        ...this.#at(original),
        label: description,
        description: excerptOf(conflicting?.place ?? original),
      };
    };
    return {
      id: group.id,
      rank: hasConflict ? Rank.Conflict : Rank.Other,
      row,
      children: () =>
        [...findings.filter(conflictOf), ...findings.filter((each) => !conflictOf(each))].map((finding, i) =>
          this.#copy(finding, i),
        ),
    };
  }

  /** The groups that lie wholly within a set of near-copy documents go under one row, unless they hold a conflict. */
  #groups(groups: readonly GroupOverview[]): Node[] {
    const sets = this.workspace.view.nearCopies().map((set) => ({ ...set, groups: [] as GroupOverview[] }));
    const setOf = new Map(
      sets.flatMap((set) =>
        [set.representative, ...set.copies.map(({ document }) => document)].map((document) => [document, set] as const),
      ),
    );
    const free = groups.filter((group) => {
      const set = setOf.get(group.findings[0].place.document);
      const isInside =
        set && !group.hasConflict && group.findings.every(({ place }) => setOf.get(place.document) === set);
      if (isInside) set.groups.push(group);
      return !isInside;
    });
    const nested = sets
      .filter((set) => set.groups.length > 0)
      .map(({ representative, copies, groups: inside }): Node => {
        const others = copies.map(({ document, similarity }) => `${document.path} (${percent(similarity)})`).join(', ');
        const location = { uri: this.root.uriOf(representative.path), range: START };
        return {
          id: `near ${representative.path}`,
          rank: Rank.NearCopies,
          row: () => ({
            type: 'nearCopies',
            label: representative.path,
            description: l10n.t('nearly the same as {0}', clip(others, 200)),
            location,
            counterpart: { uri: this.root.uriOf(copies[0].document.path), range: START },
          }),
          children: () => inside.map((group) => this.#group(group)),
        };
      });
    return [...free.map((group) => this.#group(group)), ...nested];
  }

  #files(byDocument: readonly { document: Document; findings: Finding[] }[]): Node[] {
    const files = byDocument
      .filter(({ findings }) => findings.length > 0)
      .map((file) => ({ ...file, rate: rateOf([file.document], file.findings) }));
    return files
      .sort((a, b) => b.rate - a.rate || b.findings.length - a.findings.length)
      .map(({ document: { path }, findings, rate }) => ({
        id: `file ${path}`,
        rank: Rank.Other,
        row: () => ({
          type: 'file',
          label: `${percent(rate)}  ${path}`,
          description: `×${findings.length}`,
          location: { uri: this.root.uriOf(path), range: START },
        }),
        children: () => findings.map((finding, i) => this.#copy(finding, i, true)),
      }));
  }

  #section(type: Row['type'], label: string, children: Node[]): Node[] {
    return children.length > 0
      ? [
          {
            id: type,
            rank: Rank.Section,
            isSection: true,
            row: () => ({ type, label, description: String(children.length) }),
            children: () => children,
          },
        ]
      : [];
  }

  #accepted(): Node[] {
    const { baseline } = this.workspace;
    const paragraphs = baseline?.paragraphs();
    const nodes = (baseline?.entries ?? []).map((entry): Node => ({
      id: entry.id,
      rank: Rank.Other,
      row: () => ({
        type: 'accepted',
        label: entry.keepInSync ? l10n.t('In sync') : `×${entry.copies.flatMap(({ paths }) => paths).length}`,
        description: clip(entry.copies[0].text, 100),
        accepted: [this.root.uri ?? '', entry.id],
      }),
      children: () =>
        (paragraphs?.get(entry) ?? []).map((paragraph, i) => ({
          id: String(i),
          rank: Rank.Other,
          row: () => ({ type: 'copy', ...this.#at(paragraph), description: '' }),
        })),
    }));
    return this.#section('acceptedGroups', l10n.t('Accepted'), nodes);
  }

  #skipped(): Node[] {
    const nodes = this.workspace.skipped().map(({ path, reason }): Node => ({
      id: path,
      rank: Rank.Other,
      row: () => ({ type: 'skipped', label: path, description: reason }),
    }));
    return this.#section('skippedFiles', l10n.t('Skipped files'), nodes);
  }
}
