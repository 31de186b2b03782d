import {
  EventEmitter,
  l10n,
  ThemeColor,
  ThemeIcon,
  type TreeDataProvider,
  TreeItem,
  TreeItemCollapsibleState,
} from 'vscode';
import { OVERVIEW_REQUEST, type OverviewParams, type Row, type Rows } from '../../protocol/overview';
import type { LanguageServer } from '../language-server';

/** Rows come this many at a time, so that the view is instant however many there are. */
const PAGE = 200;

export const SHOW_MORE_COMMAND = 'duplens.showMore';
export const REVEAL_COMMAND = 'duplens.reveal';

/** Stands for the rows past the limit. */
interface More {
  parent: string | undefined;
  more: number;
}

const ICONS: Record<Row['type'] | NonNullable<Row['mark']>, string> = {
  conflict: 'warning',
  outOfSync: 'sync-ignored',
  identical: 'copy',
  edited: 'diff',
  contained: 'selection',
  reworded: 'comment-discussion',
  group: 'copy',
  copy: 'check',
  file: 'file',
  nearCopies: 'files',
  acceptedGroups: 'check-all',
  accepted: 'check',
  skippedFiles: 'circle-slash',
  skipped: 'file',
};

export class DuplicatesTree implements TreeDataProvider<Row | More> {
  readonly #changed = new EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly #limits = new Map<string | undefined, number>();

  constructor(
    readonly server: LanguageServer,
    public arrangement: Pick<OverviewParams, 'by' | 'filters'>,
  ) {}

  refresh(): void {
    this.#changed.fire(undefined);
  }

  showMore(parent: string | undefined): void {
    this.#limits.set(parent, (this.#limits.get(parent) ?? PAGE) * 3);
    this.refresh();
  }

  async getChildren(element?: Row | More): Promise<(Row | More)[]> {
    if (!this.server.isRunning) return [];
    const parent = element && 'id' in element ? element.id : undefined;
    const { rows, more } = await this.server.request<Rows>(OVERVIEW_REQUEST, {
      ...this.arrangement,
      parent,
      limit: this.#limits.get(parent) ?? PAGE,
    } satisfies OverviewParams);
    const sections = rows.filter(({ type }) => type === 'acceptedGroups' || type === 'skippedFiles');
    return more > 0 ? [...rows.slice(0, rows.length - sections.length), { parent, more }, ...sections] : rows;
  }

  getTreeItem(element: Row | More): TreeItem {
    if ('more' in element) {
      const title = l10n.t('Show more ({0} left)', element.more);
      return Object.assign(new TreeItem(title), {
        iconPath: new ThemeIcon('ellipsis'),
        command: { title, command: SHOW_MORE_COMMAND, arguments: [element.parent] },
      });
    }
    const { id, type, label, description, tooltip, mark, location, counterpart, hasChildren } = element;
    const item = new TreeItem(label, hasChildren ? TreeItemCollapsibleState.Collapsed : TreeItemCollapsibleState.None);
    const isWarning = mark === 'conflict' || mark === 'outOfSync';
    return Object.assign(item, {
      id,
      description,
      tooltip: [label, tooltip?.startsWith(description.slice(0, -1)) ? undefined : description, tooltip]
        .filter(Boolean)
        .join('\n'),
      iconPath: new ThemeIcon(
        ICONS[mark ?? type],
        isWarning ? new ThemeColor('problemsWarningIcon.foreground') : undefined,
      ),
      contextValue: type === 'copy' && !counterpart ? 'place' : type,
      command:
        location && type !== 'group' ? { title: label, command: REVEAL_COMMAND, arguments: [location] } : undefined,
    });
  }
}
