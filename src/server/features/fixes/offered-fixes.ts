import { randomUUID } from 'node:crypto';
import type { Context } from '../../context';
import type { Underlined } from '../../look-up';
import { fileCheckAt, type Fix } from './fix';
import { FixPlanner } from './fix-planner';

/** Enough for every menu that an editor may still show. Each fix keeps its documents in memory. */
const MOST_CHOOSABLE = 100;

export interface OfferedFix extends Fix {
  id: string;
}

/** Editors ask for fixes at each move of the cursor, so a block's are planned once, until something changes. */
export class OfferedFixes {
  static readonly #ofContext = new WeakMap<Context, OfferedFixes>();
  readonly #context: Context;
  readonly #byBlock = new Map<string, OfferedFix[]>();
  /** These outlast a change, which may be to a file that they have nothing to do with. The latest come last. */
  readonly #choosable = new Map<string, OfferedFix>();

  /** The feature that offers fixes and the one that applies them share these. */
  static of(context: Context): OfferedFixes {
    const fixes = OfferedFixes.#ofContext.get(context) ?? new OfferedFixes(context);
    OfferedFixes.#ofContext.set(context, fixes);
    return fixes;
  }

  private constructor(context: Context) {
    this.#context = context;
    context.onDidChange(() => {
      this.#byBlock.clear();
    });
  }

  offer({ root, workspace, finding, outOfSyncCopy }: Underlined): OfferedFix[] {
    const here = outOfSyncCopy?.place ?? finding?.paragraph;
    if (!here) return [];
    const key = JSON.stringify([root.uri, workspace.index.revision, here.document.path, here.start]);
    let fixes = this.#byBlock.get(key);
    if (!fixes) {
      const site = { root, workspace, here };
      const planner = new FixPlanner(site, fileCheckAt(site, this.#context.documents));
      const planned = outOfSyncCopy ? planner.forOutOfSync(outOfSyncCopy) : finding && planner.forFinding(finding);
      fixes = (planned ?? []).map((fix) => ({ ...fix, id: randomUUID() }));
      this.#byBlock.set(key, fixes);
    }
    this.#keepChoosable(fixes);
    return fixes;
  }

  withId(id: string): Fix | undefined {
    return this.#choosable.get(id);
  }

  #keepChoosable(fixes: readonly OfferedFix[]): void {
    for (const fix of fixes) {
      this.#choosable.delete(fix.id);
      this.#choosable.set(fix.id, fix);
    }
    for (const id of [...this.#choosable.keys()].slice(0, -MOST_CHOOSABLE)) this.#choosable.delete(id);
  }
}
