import {
  type Command,
  EventEmitter,
  l10n,
  ThemeColor,
  ThemeIcon,
  type TreeDataProvider,
  TreeItem,
  TreeItemCollapsibleState,
} from 'vscode';
import { OVERVIEW_REQUEST } from '../../protocol/messages';
import type { Arrangement, Row } from '../../protocol/overview';
import { SETTINGS_SECTION } from '../../protocol/startup';
import type { LanguageServer } from '../language-server';
import { ENABLE_MEANING_COMMAND } from '../meaning';
import { type Parent, ShownList } from './shown-list';

/** Only this many rows come at first, so that the view is instant however many there are. */
const FIRST_LIMIT = 200;
/** "Show more" multiplies the limit by this, so that a few clicks reach the end of any list. */
const LIMIT_GROWTH = 3;

export const SHOW_MORE_COMMAND = 'duplens.showMore';
export const REVEAL_COMMAND = 'duplens.reveal';
export const SIDE_BY_SIDE_COMMAND = 'duplens.revealSideBySide';

/** Stands for the rows past the limit. */
interface More {
  parent: Parent;
  more: number;
}

const ICONS: Record<Row['type'] | NonNullable<Row['mark']>, string> = {
  layoutNote: 'info',
  setAsidePath: 'archive',
  changeLayout: 'gear',
  conflict: 'warning',
  commit: 'git-commit',
  leftBehind: 'history',
  outOfSync: 'sync-ignored',
  identical: 'copy',
  edited: 'diff',
  contained: 'selection',
  reworded: 'comment-discussion',
  translated: 'globe',
  moreCommits: 'git-commit',
  moreConflicts: 'warning',
  translations: 'globe',
  translation: 'file',
  lagDetail: 'diff-added',
  section: 'list-flat',
  sectionPlace: 'file',
  rewordings: 'comment-discussion',
  translatedGroups: 'globe',
  frames: 'symbol-snippet',
  group: 'copy',
  copy: 'check',
  file: 'file',
  nearCopies: 'files',
  acceptedGroups: 'check-all',
  accepted: 'check',
  skippedFiles: 'circle-slash',
  skipped: 'file',
  enableMeaning: 'cloud-download',
};

/** The footer stays at the end, below "Show more". */
function isInFooter({ type }: Row): boolean {
  return ['rewordings', 'translatedGroups', 'frames', 'acceptedGroups', 'skippedFiles', 'enableMeaning'].includes(type);
}

function itemOfMore({ parent, more }: More): TreeItem {
  const title = l10n.t('Show more ({0} left)', more);
  const item = new TreeItem(title);
  item.iconPath = new ThemeIcon('ellipsis');
  item.command = { title, command: SHOW_MORE_COMMAND, arguments: [parent] };
  return item;
}

function tooltipOf({ label, description, tooltip }: Row): string {
  // A description that is the tooltip cut short ends in an ellipsis, and would only repeat it.
  const repeatsTooltip = tooltip?.includes(description.slice(0, -1));
  const lines = repeatsTooltip ? [label, tooltip] : [label, description, tooltip];
  return lines.filter(Boolean).join('\n');
}

function iconOf({ type, mark }: Row): ThemeIcon {
  const isWarning = mark === 'conflict' || mark === 'outOfSync' || mark === 'leftBehind';
  const color = isWarning ? new ThemeColor('problemsWarningIcon.foreground') : undefined;
  return new ThemeIcon(ICONS[mark ?? type], color);
}

function collapsibleStateOf({ hasChildren, isExpanded }: Row): TreeItemCollapsibleState {
  if (!hasChildren) return TreeItemCollapsibleState.None;
  return isExpanded ? TreeItemCollapsibleState.Expanded : TreeItemCollapsibleState.Collapsed;
}

/** What a click on a row does, if it does more than unfold it. */
function commandOf({ type, label, location, selection, counterpart }: Row): Command | undefined {
  if (type === 'enableMeaning') return { title: label, command: ENABLE_MEANING_COMMAND };
  if (type === 'changeLayout') {
    return {
      title: label,
      command: 'workbench.action.openWorkspaceSettings',
      arguments: [`${SETTINGS_SECTION}.layout`],
    };
  }
  if (!location || type === 'group') return undefined;
  if (type === 'section' || type === 'translation')
    return { title: label, command: SIDE_BY_SIDE_COMMAND, arguments: [location, counterpart] };
  const revealed = { ...location, range: selection ?? location.range };
  return { title: label, command: REVEAL_COMMAND, arguments: [revealed] };
}

/** The manifest's menus choose a row's actions by this. */
function contextOf({ type, mark, counterpart }: Row): string {
  if (type === 'copy' && !counterpart) return 'place';
  const isInOtherWords = mark === 'reworded' || mark === 'translated';
  return type === 'group' && isInOtherWords ? 'groupInOtherWords' : type;
}

function itemOfRow(row: Row): TreeItem {
  const { id, label, description } = row;
  const item = new TreeItem(label, collapsibleStateOf(row));
  item.id = id;
  item.description = description;
  item.tooltip = tooltipOf(row);
  item.iconPath = iconOf(row);
  item.contextValue = contextOf(row);
  item.command = commandOf(row);
  return item;
}

export class DuplicatesTree implements TreeDataProvider<Row | More> {
  readonly #changed = new EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly #limits = new Map<Parent, number>();
  readonly #shown = new ShownList(this.#childrenOf.bind(this), () => {
    this.#changed.fire(undefined);
  });

  constructor(
    readonly server: LanguageServer,
    public arrangement: Arrangement,
  ) {}

  refresh(): void {
    this.#shown.refresh();
  }

  refreshIfChanged(): Promise<void> {
    return this.#shown.refreshIfChanged();
  }

  showMore(parent: Parent): void {
    this.#limits.set(parent, this.#limitOf(parent) * LIMIT_GROWTH);
    this.refresh();
  }

  getChildren(element?: Row | More): Promise<(Row | More)[]> {
    const parent = element && 'id' in element ? element.id : undefined;
    return this.#shown.childrenOf(parent);
  }

  getTreeItem(element: Row | More): TreeItem {
    return 'more' in element ? itemOfMore(element) : itemOfRow(element);
  }

  async #childrenOf(parent: Parent): Promise<(Row | More)[]> {
    if (!this.server.isRunning) return [];
    const limit = this.#limitOf(parent);
    const { rows, more } = await this.server.request(OVERVIEW_REQUEST, { ...this.arrangement, parent, limit });
    if (more === 0) return rows;
    const listed = rows.filter((row) => !isInFooter(row));
    return [...listed, { parent, more }, ...rows.filter(isInFooter)];
  }

  #limitOf(parent: Parent): number {
    return this.#limits.get(parent) ?? FIRST_LIMIT;
  }
}
