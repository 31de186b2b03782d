import { groupBy } from '../math/arrays';

/** Why a page is not checked by default. */
export type SetAsideKind = 'frozen' | 'record';

/** What a page is to its tree. */
export interface Role {
  /** The page is compared only with those that have the same. Most have none. */
  partition?: string;
  locale?: string;
  /** The path of the page that it translates. */
  source?: string;
  /** `under` is the folder or the file that gives the reason. */
  setAside?: { kind: SetAsideKind; under: string };
}

/** The frozen versions, records and locales of a tree, by the paths of its pages. */
export class TreeLayout {
  readonly roles: ReadonlyMap<string, Role>;
  readonly #translations: Map<string | undefined, string[]>;

  /** An ordinary page needs no role. */
  constructor(roles: ReadonlyMap<string, Role> = new Map()) {
    this.roles = roles;
    this.#translations = groupBy(roles.keys(), (path) => this.sourceOf(path));
  }

  localeOf(path: string): string | undefined {
    return this.roles.get(path)?.locale;
  }

  /** The page that this one translates. */
  sourceOf(path: string): string | undefined {
    return this.roles.get(path)?.source;
  }

  translationsOf(path: string): readonly string[] {
    return this.#translations.get(path) ?? [];
  }

  partitionOf(path: string): string | undefined {
    return this.roles.get(path)?.partition;
  }

  setAsideAs(path: string): SetAsideKind | undefined {
    return this.roles.get(path)?.setAside?.kind;
  }
}
