import { expand } from 'brace-expansion';
import ignore, { type Ignore } from 'ignore';
import { isWithin, relativePath } from '../platform/paths';

/** Git folds case where the file system usually does. */
const FOLDS_CASE = process.platform !== 'linux';

/** Patterns in the syntax of `.gitignore`, tied to the folder that they are relative to. */
export class Patterns {
  readonly #folder: string;
  #rules: Ignore | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Patterns from the config, where `{a,b}`, a leading `./` and Windows separators are understood too. */
  static of(folder: string, patterns: readonly string[]): Patterns {
    const lines = patterns.flatMap((pattern) =>
      expand(pattern.replace(/\\(?![[\]{}*?!#])/g, '/').replace(/^(!?)\.\//, '$1/')),
    );
    return new Patterns(folder).#with(lines);
  }

  /** These patterns, and after them those of a `.gitignore` in `folder`, at or below the folder of these. */
  withIgnoreFile(folder: string, text: string): Patterns {
    const prefix =
      folder === this.#folder ? '' : `/${relativePath(this.#folder, folder).replace(/[\\*?[\]]/g, '\\$&')}`;
    const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith('#'));
    return this.#with(
      lines.map((line) => {
        const negation = line.startsWith('!') ? '!' : '';
        const pattern = line.slice(negation.length);
        // A slash anywhere but at its end ties a pattern to its own folder.
        return negation + prefix + (/\/\s*\S/.test(pattern) ? pattern.replace(/^\/?/, '/') : `/**/${pattern}`);
      }),
    );
  }

  /** Whether a pattern matches an absolute path, or a folder on the way to it. */
  matches(path: string, isFolder = false): boolean {
    if (!this.#rules || path === this.#folder || !isWithin(this.#folder, path)) return false;
    return this.#rules.ignores(relativePath(this.#folder, path) + (isFolder ? '/' : ''));
  }

  #with(lines: readonly string[]): Patterns {
    if (lines.length === 0) return this;
    const patterns = new Patterns(this.#folder);
    patterns.#rules = ignore({ ignorecase: FOLDS_CASE, allowRelativePaths: true })
      .add(this.#rules ?? [])
      .add(lines);
    return patterns;
  }
}
