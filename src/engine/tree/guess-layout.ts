/** Puts the guesses about a tree together with what the user has said and named. */
import { groupBy } from '../math/arrays';
import { findLocales, type LocaleOverrides } from './locales';
import { type Pages, stepsTo } from './pages';
import { findRecords } from './records';
import { type Role, TreeLayout } from './tree-layout';
import { findOtherVersions } from './versions';

export interface Tree extends Pages {
  /** The path in the index of a page, or of a folder. */
  pathOf(name: string): string;
  /** The innermost folder or file that the user named, of those that hold a page. A folder ends in a slash. */
  targetOf(name: string): string;
  /** A Word or PDF file is no part of a site. A date in its name is only when it was handed in. */
  isExtracted(name: string): boolean;
}

/** Each is asked of the name of a page, or of a folder with its last slash. */
export interface LayoutOverrides extends LocaleOverrides {
  isCurrent(name: string): boolean;
  /** The user has asked that such a folder be compared within itself, so it is not set aside. */
  isIsolated(name: string): boolean;
  isFrozen?: (name: string) => boolean;
  isRecord?: (name: string) => boolean;
}

/** Adds the pages that the user has set aside, each under the outermost folder that is, and drops the named ones. */
function settled(guessed: Map<string, string>, tree: Tree, isGiven?: (name: string) => boolean): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const name of tree.names) {
    const under = guessed.get(name) ?? (isGiven?.(name) ? stepsTo(name).find(isGiven) : undefined);
    if (under !== undefined && !tree.targetOf(name).startsWith(under)) reasons.set(name, under);
  }
  return reasons;
}

/** The translation of a record is one too, whatever its folder is called. */
function withTranslations(records: Map<string, string>, sourceOf: ReadonlyMap<string, string>): Map<string, string> {
  const translations = [...sourceOf].filter(([, source]) => records.has(source));
  return new Map([...translations.map(([name]) => [name, name] as const), ...records]);
}

/** A named folder that holds nothing else is asked for because of these pages. */
function checkWhollySetAside(roles: ReadonlyMap<string, Role>, tree: Tree): void {
  for (const names of groupBy(tree.names, (name) => tree.targetOf(name)).values()) {
    const held = names.map((name) => roles.get(name) ?? {});
    if (held.every(({ setAside }) => setAside)) held.forEach((role) => delete role.setAside);
  }
}

export function guessLayout(tree: Tree, overrides: LayoutOverrides): TreeLayout {
  const { localeOf, main, sourceOf } = findLocales(tree, overrides);
  const site = { ...tree, names: tree.names.filter((name) => !tree.isExtracted(name)) };
  const hints = {
    ...overrides,
    localeOf: (name: string) => localeOf.get(name),
    sourceOf: (name: string) => sourceOf.get(name),
  };
  const versions = settled(findOtherVersions(site, hints), tree, overrides.isFrozen);
  const records = settled(withTranslations(findRecords(site), sourceOf), tree, overrides.isRecord);

  const roleOf = (name: string): Role => {
    const locale = localeOf.get(name);
    const source = sourceOf.get(name);
    const version = versions.get(name);
    const parts = [locale === main ? undefined : locale, version].filter((part) => part !== undefined);
    const role: Role = { locale, source: source && tree.pathOf(source), partition: parts.join(' ') || undefined };
    const under = version ?? records.get(name);
    if (under === undefined || overrides.isCurrent(name) || overrides.isIsolated(name)) return role;
    return { ...role, setAside: { kind: version === undefined ? 'record' : 'frozen', under: tree.pathOf(under) } };
  };

  const special = tree.names.filter((name) => [localeOf, sourceOf, versions, records].some((map) => map.has(name)));
  const roles = new Map(special.map((name) => [name, roleOf(name)]));
  checkWhollySetAside(roles, tree);
  return new TreeLayout(new Map(Array.from(roles, ([name, role]) => [tree.pathOf(name), role])));
}
