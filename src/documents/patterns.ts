import { expand } from 'brace-expansion';
import ignore, { type Ignore } from 'ignore';
import { isWithin, relativePath } from '../platform/paths';

/** Git folds case where the file system usually does. */
const FOLDS_CASE = process.platform !== 'linux';
/** A backslash that escapes no special character. */
const WINDOWS_SEPARATOR = /\\(?![[\]{}*?!#])/g;
/** `./` at the start of a pattern, which may be negated. */
const LEADING_DOT_SLASH = /^(!?)\.\//;

/** People write `docs/**` to mean the folder `docs`, but in Git's syntax it matches only what lies in it. */
export function asFolderPattern(pattern: string): string {
  return pattern.replace(/\/\*\*$/, '/');
}

/** An empty set of rules in the syntax of `.gitignore`. */
export function createRules(): Ignore {
  return ignore({ ignorecase: FOLDS_CASE, allowRelativePaths: true });
}

function toGitSyntax(pattern: string): string[] {
  return expand(pattern.replace(WINDOWS_SEPARATOR, '/').replace(LEADING_DOT_SLASH, '$1/'));
}

/** Patterns from the config. They are written as in `.gitignore`, or with `{a,b}`, a leading `./` or backslashes. */
export class Patterns {
  readonly #folder: string;
  readonly #rules: Ignore | undefined;

  /** The patterns are relative to `folder`. */
  constructor(folder: string, patterns: readonly string[]) {
    this.#folder = folder;
    this.#rules = patterns.length > 0 ? createRules().add(patterns.flatMap(toGitSyntax)) : undefined;
  }

  /** Whether a pattern matches an absolute path, or a folder on the way to it. */
  matches(path: string, isFolder = false): boolean {
    if (!this.#rules || path === this.#folder || !isWithin(this.#folder, path)) return false;
    return this.#rules.ignores(relativePath(this.#folder, path) + (isFolder ? '/' : ''));
  }
}
