/** What a scan made of its tree: what it set aside, and which locales it kept apart. */
import * as l10n from '@vscode/l10n';
import { comparePaths } from '../engine/index/document';
import { groupBy } from '../engine/math/arrays';
import type { SetAsideKind, TreeLayout } from '../engine/tree/tree-layout';
import type { Workspace } from '../workspace/workspace';
import { withCommas } from './numbers';

export interface SetAsideFiles {
  files: number;
  /** The folders and files that hold them, the fullest first. */
  paths: string[];
}

export interface ReportedLayout {
  frozen: SetAsideFiles;
  records: SetAsideFiles;
  /** The fullest first. A page with no locale in its name is not counted. */
  locales: { locale: string; files: number }[];
}

export interface LayoutNote {
  text: string;
  /** The folders and files that it speaks of. */
  paths: string[];
}

/** A note names this many folders or locales. */
const MOST_NAMED = 3;

function fullestFirst(keys: readonly string[]): { key: string; count: number }[] {
  const groups = groupBy(keys, (key) => key);
  const counts = Array.from(groups, ([key, same]) => ({ key, count: same.length }));
  return counts.sort((a, b) => b.count - a.count || comparePaths(a.key, b.key));
}

function setAsideAs(kind: SetAsideKind, { roles }: TreeLayout): SetAsideFiles {
  const holders = [...roles.values()].flatMap(({ setAside }) => (setAside?.kind === kind ? setAside.under : []));
  return { files: holders.length, paths: fullestFirst(holders).map(({ key }) => key) };
}

export function reportLayout({ tree }: Workspace): ReportedLayout {
  const locales = [...tree.roles.values()].flatMap(({ locale, setAside }) => (locale && !setAside ? locale : []));
  return {
    frozen: setAsideAs('frozen', tree),
    records: setAsideAs('record', tree),
    locales: fullestFirst(locales).map(({ key, count }) => ({ locale: key, files: count })),
  };
}

function shortList(names: readonly string[]): string {
  const first = names.slice(0, MOST_NAMED).join(', ');
  return names.length > MOST_NAMED ? l10n.t('{0} and {1} more', first, names.length - MOST_NAMED) : first;
}

function filesIn({ files }: { files: number }): string {
  return files === 1 ? l10n.t('1 file') : l10n.t('{0} files', withCommas(files));
}

/** A line for each guess, and a last one that says how to change them. There is none if nothing was guessed. */
export function describeLayout(workspace: Workspace): LayoutNote[] {
  const { frozen, records, locales } = reportLayout(workspace);
  const notes: LayoutNote[] = [];
  if (frozen.files > 0) {
    const text = l10n.t('Set aside {0} of frozen versions: {1}', filesIn(frozen), shortList(frozen.paths));
    notes.push({ text, paths: frozen.paths });
  }
  if (records.files > 0) {
    const list = shortList(records.paths);
    const text = l10n.t('Set aside {0} of changelogs, release notes or posts: {1}', filesIn(records), list);
    notes.push({ text, paths: records.paths });
  }
  if (locales.length > 0 && !workspace.areLocalesJoined) {
    const list = shortList(locales.map((each) => `${each.locale} (${filesIn(each)})`));
    notes.push({ text: l10n.t('Each locale is compared within itself: {0}', list), paths: [] });
  }
  if (notes.length === 0) return [];
  const advice = l10n.t('To change this, set "layout" in .duplens.json. "layout": false or --no-layout turns it off.');
  return [...notes, { text: advice, paths: [] }];
}
