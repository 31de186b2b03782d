/** What stands between merged tokens: the changed copy's spacing, in the stale copy's own spaces and line breaks. */
import { isUnspaced, type Separator, type Token } from '../inline/tokens';
import type { MergedToken } from './merged-tokens';
import type { MergeTexts } from './regions';

/** The tokens on both sides of a separator. One is missing at the start and at the end of the block. */
interface Neighbours {
  before: MergedToken | undefined;
  after: MergedToken | undefined;
}

const PUNCTUATION = /^\p{P}$/u;

class SeparatorMerger {
  constructor(readonly texts: MergeTexts) {}

  /**
   * The separators of one stretch of the result, which runs from one of the stale copy's tokens to the next that stays.
   * `own` are the stale copy's separators there.
   */
  mergeStretch(joints: readonly Neighbours[], own: readonly Separator[]): string[] {
    if (joints.length === 1 && own.length === 1) return [this.#betweenKept(joints[0], own[0])];
    const placed = this.#place(joints, own);
    const sources = joints.map((joint, i) => this.#write(joint, placed[i]));
    const displaced = own.filter((separator) => separator.hasUnseen && !placed.includes(separator));
    sources[sources.length - 1] =
      displaced.map(({ source }) => source.replace(/ $/, '')).join('') + sources[sources.length - 1];
    return sources;
  }

  /** Two tokens that stay side by side keep their separator, unless the changed copy added or removed the space. */
  #betweenKept(joint: Neighbours, own: Separator): string {
    const earlierAt = joint.after?.earlier;
    if (joint.before?.earlier === undefined || earlierAt === undefined) return own.source;
    const earlier = this.texts.earlier?.separators[earlierAt] ?? own;
    const spacings = new Set([earlier.spacing, this.#inChanged(joint)?.spacing]);
    return spacings.has('none') && spacings.has('space') ? this.#write(joint, own) : own.source;
  }

  /** Which of the stale copy's separators each joint takes over, if any. */
  #place(joints: readonly Neighbours[], own: readonly Separator[]): (Separator | undefined)[] {
    if (joints.length === own.length) return [...own];
    const last = joints.length - 1;
    const placed = joints.map((): Separator | undefined => undefined);
    const isAtStart = !joints[0].before;
    const isAtEnd = !joints[last].after;
    if (own.length > 1 && last > 0) {
      placed[0] = own[0];
      placed[last] = own.at(-1);
    } else if (isAtStart) {
      placed[0] = own[0];
    } else if (last === 0) {
      placed[0] = (isAtEnd ? undefined : own.find(({ hasLineBreak }) => hasLineBreak)) ?? own.at(-1);
    } else {
      // New words go at the end of a line, unless they belong to the word that starts the next.
      const joinsNextWord = !isAtEnd && this.#inChanged(joints[last])?.spacing === 'none';
      placed[joinsNextWord ? 0 : last] = own[0];
    }
    return placed;
  }

  /** The changed copy's separator at a joint, if it has one there between two tokens. */
  #inChanged({ before, after }: Neighbours): Separator | undefined {
    const { tokens, separators } = this.texts.changed;
    const places = [after?.changed, before?.changed === undefined ? undefined : before.changed + 1];
    const at = places.find((place) => place !== undefined && place > 0 && place < tokens.length);
    return at === undefined ? undefined : separators[at];
  }

  #write(joint: Neighbours, own: Separator | undefined): string {
    if (!joint.before || !joint.after || own?.hasUnseen) return own?.source ?? '';
    // A note that only the stale copy has stays as close to its word as it was.
    const isOwnNote = joint.after.changed === undefined && this.#tokenOf(joint.after).atom?.isNote;
    if (isOwnNote && own) return own.source;
    const before = this.#tokenOf(joint.before).shown.slice(-1);
    const after = this.#tokenOf(joint.after).shown.slice(0, 1);
    const changed = this.#inChanged(joint);
    const isSpaced = showsSpace(changed ?? own, before, after);

    const canBreakUnseen = isUnspaced(before) && isUnspaced(after) && !PUNCTUATION.test(after);
    if (own?.hasLineBreak && (isSpaced || canBreakUnseen)) return own.source;
    if (!isSpaced) return '';
    if (own?.spacing === 'space') return own.source;
    // A space may be spelt in a way of its own, such as one that does not break.
    const isOneFormat = this.texts.changed.document.format === this.texts.stale.document.format;
    return changed && isOneFormat && !changed.hasLineBreak && !changed.hasUnseen ? changed.source : ' ';
  }

  #tokenOf({ stale, changed = 0 }: MergedToken): Token {
    return stale === undefined ? this.texts.changed.tokens[changed] : this.texts.stale.tokens[stale];
  }
}

/** A line break beside Chinese stands for a space only between a Han character and a word in letters. */
function showsSpace(separator: Separator | undefined, before: string, after: string): boolean {
  if (separator && separator.spacing !== 'either') return separator.spacing === 'space';
  const unspaced = [before, after].filter(isUnspaced);
  return unspaced.length < 2 && !unspaced.some((character) => PUNCTUATION.test(character));
}

/** The source before each merged token, and then that after the last. */
export function mergeSeparators(tokens: readonly MergedToken[], texts: MergeTexts): string[] {
  const merger = new SeparatorMerger(texts);
  const sources: string[] = [];
  let joints: Neighbours[] = [];
  let firstOwn = 0;
  for (let at = 0; at <= tokens.length; at++) {
    const after = tokens.at(at);
    joints.push({ before: at > 0 ? tokens[at - 1] : undefined, after });
    const lastOwn = after ? after.stale : texts.stale.tokens.length;
    if (lastOwn === undefined) continue;
    sources.push(...merger.mergeStretch(joints, texts.stale.separators.slice(firstOwn, lastOwn + 1)));
    joints = [];
    firstOwn = lastOwn + 1;
  }
  return sources;
}
