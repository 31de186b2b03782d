import { commands, Disposable, l10n, type Memento, Uri, window } from 'vscode';
import { ACCEPT_COMMAND, type PlainLocation, RESTORE_COMMAND } from '../../protocol/messages';
import type { Filter, OverviewParams, Row } from '../../protocol/overview';
import type { LanguageServer } from '../language-server';
import { reveal } from '../locations';
import { DuplicatesTree, REVEAL_COMMAND, SHOW_MORE_COMMAND } from './tree';

export const DUPLICATES_VIEW = 'duplens.duplicates';

function filterNames(): Record<Filter, string> {
  return {
    conflict: l10n.t('Conflicts'),
    identical: l10n.t('Identical'),
    edited: l10n.t('Edited'),
    contained: l10n.t('Shared passages'),
    reworded: l10n.t('Reworded'),
  };
}

/** Registers the Duplicates view and its actions. The arrangement is remembered for the workspace. */
export function registerDuplicatesView(server: LanguageServer, memory: Memento): Disposable {
  const allFilters = Object.keys(filterNames()) as Filter[];
  const tree = new DuplicatesTree(server, memory.get('arrangement', { by: 'group', filters: allFilters }));
  const view = window.createTreeView(DUPLICATES_VIEW, { treeDataProvider: tree, showCollapseAll: true });

  const arrange = (change: Partial<Pick<OverviewParams, 'by' | 'filters'>>): void => {
    const { by, filters } = (tree.arrangement = { ...tree.arrangement, ...change });
    const isFiltered = filters.length < allFilters.length;
    view.description = isFiltered ? filters.map((filter) => filterNames()[filter]).join(', ') : undefined;
    void commands.executeCommand('setContext', 'duplens.isByFile', by === 'file');
    void commands.executeCommand('setContext', 'duplens.isFiltered', isFiltered);
    void memory.update('arrangement', tree.arrangement);
    tree.refresh();
  };
  const chooseFilters = async (): Promise<void> => {
    const items = allFilters.map((filter) => ({
      filter,
      label: filterNames()[filter],
      picked: tree.arrangement.filters.includes(filter),
    }));
    const chosen = await window.showQuickPick(items, { canPickMany: true, title: l10n.t('Kinds to show') });
    if (chosen) arrange({ filters: chosen.length > 0 ? chosen.map(({ filter }) => filter) : allFilters });
  };
  const diff = ({ type, location, counterpart }: Row): unknown =>
    type === 'nearCopies'
      ? commands.executeCommand('vscode.diff', ...[location, counterpart].map((each) => Uri.parse(each?.uri ?? '')))
      : commands.executeCommand('duplens.diffPlaces', location, counterpart);
  arrange({});

  return Disposable.from(
    view,
    server.onDidChangeState((state) => {
      const status = typeof state === 'string' ? undefined : state;
      void commands.executeCommand(
        'setContext',
        'duplens.state',
        typeof state === 'string'
          ? state
          : state.progress
            ? 'starting'
            : state.error === undefined
              ? 'ready'
              : 'stopped',
      );
      if (status?.progress) return;
      const value = status ? status.groups + status.outOfSync : 0;
      view.badge =
        value > 0 ? { value, tooltip: l10n.t('Groups of duplicates, and copies out of sync: {0}', value) } : undefined;
      tree.refresh();
    }),
    commands.registerCommand(REVEAL_COMMAND, (location: PlainLocation) => reveal(location, { preserveFocus: true })),
    commands.registerCommand(SHOW_MORE_COMMAND, tree.showMore.bind(tree)),
    commands.registerCommand('duplens.viewByFile', () => {
      arrange({ by: 'file' });
    }),
    commands.registerCommand('duplens.viewByGroup', () => {
      arrange({ by: 'group' });
    }),
    commands.registerCommand('duplens.filter', chooseFilters),
    commands.registerCommand('duplens.row.accept', ({ location }: Row) =>
      commands.executeCommand(ACCEPT_COMMAND, location),
    ),
    commands.registerCommand('duplens.row.keepInSync', ({ location }: Row) =>
      commands.executeCommand(ACCEPT_COMMAND, location, true),
    ),
    commands.registerCommand('duplens.row.restore', ({ accepted = ['', ''] }: Row) =>
      commands.executeCommand(RESTORE_COMMAND, ...accepted),
    ),
    commands.registerCommand('duplens.row.compare', ({ location, counterpart }: Row) =>
      commands.executeCommand('duplens.comparePlaces', location, counterpart),
    ),
    commands.registerCommand('duplens.row.diff', diff),
  );
}
