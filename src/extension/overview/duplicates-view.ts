import { commands, Disposable, l10n, type Memento, type TreeView, type ViewBadge, window, workspace } from 'vscode';
import type { Arrangement, Filter } from '../../protocol/overview';
import type { LanguageServer, ServerState } from '../language-server';
import { registerCommand } from '../register-command';
import { registerRowCommands } from './row-commands';
import { DuplicatesTree, SHOW_MORE_COMMAND } from './tree';

export const DUPLICATES_VIEW = 'duplens.duplicates';

const ARRANGEMENT_KEY = 'arrangement';
const TYPING_PAUSE_MS = 1000;

function filterNames(): Record<Filter, string> {
  return {
    conflict: l10n.t('Conflicts'),
    identical: l10n.t('Identical'),
    edited: l10n.t('Edited'),
    contained: l10n.t('Shared passages'),
    reworded: l10n.t('Reworded'),
    translated: l10n.t('Translated'),
  };
}

function allFilters(): Filter[] {
  return Object.keys(filterNames()) as Filter[];
}

/** The manifest chooses the message of an empty view by this. */
function phaseOf(state: ServerState): 'starting' | 'ready' | 'stopped' {
  if (typeof state === 'string') return state;
  if (state.progress) return 'starting';
  return state.error === undefined ? 'ready' : 'stopped';
}

/** The badge counts what is wrong. Plain duplicates are counted in the status bar alone. */
function badgeOf(state: ServerState): ViewBadge | undefined {
  const value = typeof state === 'string' ? 0 : state.conflicts + state.outOfSync + state.leftBehind;
  if (value === 0) return undefined;
  return { value, tooltip: l10n.t('Conflicts, and copies left behind or out of sync: {0}', value) };
}

/** A message takes the place of what the manifest shows in an empty view. */
function messageOf(state: ServerState): string | undefined {
  if (typeof state === 'string' || state.whyEmpty === undefined) return undefined;
  return l10n.t('No file was checked. {0}', state.whyEmpty);
}

/** The view around the tree: its badge, and its arrangement, which is remembered for the workspace. */
class DuplicatesView implements Disposable {
  readonly #tree: DuplicatesTree;
  readonly #view: TreeView<unknown>;
  readonly #memory: Memento;
  #lastKeystroke = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(tree: DuplicatesTree, memory: Memento) {
    this.#tree = tree;
    this.#memory = memory;
    this.#view = window.createTreeView(DUPLICATES_VIEW, { treeDataProvider: tree, showCollapseAll: true });
    this.#view.onDidChangeVisibility(this.#refreshIfInSight.bind(this));
    this.arrange(tree.arrangement);
  }

  arrange(change: Partial<Arrangement>): void {
    const arrangement = { ...this.#tree.arrangement, ...change };
    const { by, filters } = arrangement;
    const isFiltered = filters.length < allFilters().length;
    this.#view.description = isFiltered ? filters.map((filter) => filterNames()[filter]).join(', ') : undefined;
    void commands.executeCommand('setContext', 'duplens.isByFile', by === 'file');
    void commands.executeCommand('setContext', 'duplens.isFiltered', isFiltered);
    void this.#memory.update(ARRANGEMENT_KEY, arrangement);
    this.#tree.arrangement = arrangement;
    this.#tree.refresh();
  }

  /** To choose no kind is to choose all. */
  async chooseFilters(): Promise<void> {
    const items = allFilters().map((filter) => ({
      filter,
      label: filterNames()[filter],
      picked: this.#tree.arrangement.filters.includes(filter),
    }));
    const chosen = await window.showQuickPick(items, { canPickMany: true, title: l10n.t('Kinds to show') });
    if (!chosen) return;
    this.arrange({ filters: chosen.length > 0 ? chosen.map(({ filter }) => filter) : allFilters() });
  }

  show(state: ServerState): void {
    void commands.executeCommand('setContext', 'duplens.state', phaseOf(state));
    const isReading = typeof state !== 'string' && state.progress !== undefined;
    if (isReading) return;
    this.#view.badge = badgeOf(state);
    this.#view.message = messageOf(state);
    this.#refreshAfterTyping();
  }

  noteKeystroke(): void {
    this.#lastKeystroke = Date.now();
  }

  /** Listing a large tree would hold up the diagnostics of the next keystroke, so it waits for a longer pause. */
  #refreshAfterTyping(): void {
    clearTimeout(this.#timer);
    const wait = this.#lastKeystroke + TYPING_PAUSE_MS - Date.now();
    if (wait > 0) this.#timer = setTimeout(this.#refreshAfterTyping.bind(this), wait);
    else this.#refreshIfInSight();
  }

  /** A hidden view costs nothing. It catches up when it is shown. */
  #refreshIfInSight(): void {
    if (this.#view.visible) void this.#tree.refreshIfChanged();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#view.dispose();
  }
}

/** Registers the Duplicates view and its commands. */
export function registerDuplicatesView(server: LanguageServer, memory: Memento): Disposable {
  const arrangement = memory.get<Arrangement>(ARRANGEMENT_KEY, { by: 'group', filters: allFilters() });
  const tree = new DuplicatesTree(server, arrangement);
  const view = new DuplicatesView(tree, memory);
  return Disposable.from(
    view,
    server.onDidChangeState(view.show.bind(view)),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.isDirty) view.noteKeystroke();
    }),
    registerRowCommands(),
    registerCommand(SHOW_MORE_COMMAND, tree.showMore.bind(tree)),
    registerCommand('duplens.filter', view.chooseFilters.bind(view)),
    registerCommand('duplens.viewByFile', () => {
      view.arrange({ by: 'file' });
    }),
    registerCommand('duplens.viewByGroup', () => {
      view.arrange({ by: 'group' });
    }),
  );
}
