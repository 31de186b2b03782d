import type { Ignore } from 'ignore';
import { relativePath } from '../platform/paths';
import { createRules } from './patterns';

/** The rules of one `.gitignore`, or of a file like it. */
export class IgnoreFile {
  readonly #folder: string;
  /** Item `n` is for the paths that have `n` folders between them and this file's folder. */
  readonly #rulesByDepth: Ignore[];

  /** The rules are relative to `folder`. */
  constructor(folder: string, text: string) {
    this.#folder = folder;
    this.#rulesByDepth = [createRules().add(text)];
  }

  /** What the last rule that matches the path itself says, whatever the rules say of the folders above it. */
  test(path: string, isFolder: boolean): { ignored: boolean; unignored: boolean } {
    const way = relativePath(this.#folder, path);
    const depth = way.split('/').length - 1;
    return this.#rulesAt(depth).test(isFolder ? `${way}/` : way);
  }

  /**
   * `ignore` takes everything in a folder that it ignores to be ignored too, but a nearer file may have let that folder
   * back in. So the rules for each depth end by letting in all the folders above that depth.
   */
  #rulesAt(depth: number): Ignore {
    this.#rulesByDepth[depth] ??= createRules()
      .add(this.#rulesAt(depth - 1))
      .add(`!/${'*/'.repeat(depth)}`);
    return this.#rulesByDepth[depth];
  }
}

/** Whether Git ignores a path in a folder that it does not ignore. The nearest file with a matching rule decides. */
export function isIgnored(nearestFirst: readonly IgnoreFile[], path: string, isFolder: boolean): boolean {
  for (const ignoreFile of nearestFirst) {
    const { ignored, unignored } = ignoreFile.test(path, isFolder);
    if (ignored || unignored) return ignored;
  }
  return false;
}
