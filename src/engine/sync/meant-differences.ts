/** The edits that a user has said are not for a copy. */
import { fragmentsOf } from '../history/fragments';
import type { LackedEdit } from '../history/left-behind';
import { groupBy } from '../math/arrays';
import { hashText, hex } from '../math/hash';
import type { Scope } from './scope';

/** It holds while the copy keeps this text, however the changed one goes on changing. */
export interface MeantDifference {
  text: string;
  keptIn: string;
  changedIn: string;
}

/** What names a difference to restore it. It is never the id of a group. */
export function idOfDifference({ text, keptIn, changedIn }: MeantDifference): string {
  return `meant-${hex(hashText([keptIn, changedIn, text].join('\n')))}`;
}

function withoutSpaces(text: string): string {
  return text.replace(/[\s>]/g, '');
}

/** Once the rest of a paragraph has been edited, only a sentence of it is still the earlier text. */
function partsOf(text: string): string[] {
  const sentences = fragmentsOf(text).flatMap((fragment) => fragment.sentences);
  return [text, ...sentences.map(({ start, end }) => text.slice(start, end))];
}

export class MeantDifferences {
  readonly #byText: ReadonlyMap<string, { difference: MeantDifference }[]>;

  constructor(
    readonly stored: readonly MeantDifference[],
    readonly scope: Scope,
  ) {
    const parts = stored.flatMap((difference) => partsOf(difference.text).map((part) => ({ part, difference })));
    this.#byText = groupBy(parts, ({ part }) => withoutSpaces(part));
  }

  has({ kept, merge }: LackedEdit): boolean {
    const candidates = this.#byText.get(withoutSpaces(kept)) ?? [];
    return candidates.some(
      ({ difference: { keptIn, changedIn } }) =>
        this.#names(keptIn, merge.stale.document.path) && this.#names(changedIn, merge.changed.document.path),
    );
  }

  /** The stored differences and those of some edits, each once. */
  with(edits: readonly LackedEdit[]): MeantDifference[] {
    const added = edits.map(({ kept, merge }) => ({
      text: kept,
      keptIn: this.scope.storedPathOf(merge.stale.document.path),
      changedIn: this.scope.storedPathOf(merge.changed.document.path),
    }));
    const byKey = groupBy([...this.stored, ...added], ({ text, keptIn, changedIn }) =>
      [keptIn, changedIn, withoutSpaces(text)].join('\n'),
    );
    // Sorted, so that one more is a small diff.
    return [...byKey.keys()].sort().flatMap((key) => byKey.get(key)?.at(0) ?? []);
  }

  /** A file that is gone may have been renamed, so its name stands for any. */
  #names(storedPath: string, path: string): boolean {
    const indexPath = this.scope.indexPathOf(storedPath);
    if (indexPath === undefined) return false;
    return indexPath === path || (!this.scope.index.document(indexPath) && !this.scope.isLeftOut(indexPath));
  }
}
