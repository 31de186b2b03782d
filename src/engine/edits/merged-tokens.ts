/** The tokens of a merge's result, each with where it comes from and the styles that it takes. */
import type { Mark, Token, TokenisedSource } from '../inline/tokens';
import { lengthOf, type Span } from '../text/span';
import type { MergeTexts, Region } from './regions';

/** One style of a merged token, with the stretch of each copy that gives it. */
export interface MergedStyle {
  style: string;
  own: Mark | undefined;
  carried: Mark | undefined;
}

/** A token's place in each text that has it. One with no `stale` is carried over from the changed copy. */
export interface MergedToken {
  stale?: number;
  changed?: number;
  earlier?: number;
  styles: MergedStyle[];
}

/** How many more words than it had a styled stretch takes in, when all of its words are replaced. */
const MOST_GAINED = 1;

function markOf({ marks }: Token, style: string): Mark | undefined {
  return marks.find((mark) => mark.style === style);
}

function tokenCountOf(mark: Mark, { tokens }: TokenisedSource): number {
  return tokens.filter(({ marks }) => marks.includes(mark)).length;
}

function indexesIn({ start, end }: Span): number[] {
  return Array.from({ length: end - start }, (_, i) => start + i);
}

class TokenMerger {
  readonly merged: MergedToken[] = [];

  constructor(
    readonly texts: MergeTexts,
    readonly nestsStyles: boolean,
  ) {}

  /** A token that all three texts have. */
  addShared(earlier: number, changed: number, stale: number): void {
    const staleToken = this.texts.stale.tokens[stale];
    const changedToken = this.texts.changed.tokens[changed];
    const names = new Set([...staleToken.marks, ...changedToken.marks].map(({ style }) => style));
    const styles = [...names]
      .map((style) => ({ style, own: markOf(staleToken, style), carried: markOf(changedToken, style) }))
      .filter(({ style, own, carried }) => (own && carried) ?? !this.#wasRemoved(style, own, earlier));
    this.merged.push({ earlier, changed, stale, styles: this.#withoutRivals(styles) });
  }

  addOwn(span: Span): void {
    for (const stale of indexesIn(span)) {
      const styles = this.texts.stale.tokens[stale].marks.map((own) => ({ style: own.style, own, carried: undefined }));
      this.merged.push({ stale, styles });
    }
  }

  addCarried(region: Region): void {
    const around = this.#marksAround(region);
    const inherited = around.filter((mark) => this.#isInherited(mark, region));
    for (const changed of indexesIn(region.changed)) {
      const token = this.texts.changed.tokens[changed];
      const names = new Set([...inherited, ...token.marks].map(({ style }) => style));
      const styles = Array.from(names, (style) => ({
        style,
        own: around.find((mark) => mark.style === style),
        carried: markOf(token, style),
      }));
      this.merged.push({ changed, styles: this.#withoutRivals(styles) });
    }
  }

  /** Where each copy gives the same words a look of its own, the stale copy's stands. Striking out is no mere look. */
  #withoutRivals(styles: MergedStyle[]): MergedStyle[] {
    const ownLooks = styles.flatMap(({ own, carried }) => (own && !carried ? [own] : []));
    const isRival = (carried: Mark, own: Mark): boolean => {
      if (!this.nestsStyles) return true;
      const { earlier, stale, changed } = this.texts;
      return !earlier && tokenCountOf(own, stale) <= tokenCountOf(carried, changed) + MOST_GAINED;
    };
    return styles.filter(({ style, own, carried }) => {
      if (own || !carried || style === 'struck') return true;
      return !ownLooks.some((look) => isRival(carried, look));
    });
  }

  /** Whether a style that only one copy has on a token is one that the other took away. */
  #wasRemoved(style: string, own: Mark | undefined, earlier: number): boolean {
    const earlierToken = this.texts.earlier?.tokens.at(earlier);
    if (earlierToken) return markOf(earlierToken, style) !== undefined;
    // With no earlier text, the stale copy keeps its look. Striking out is more than a look: it says "not this".
    return own !== undefined && style === 'struck';
  }

  /** The stale copy's marks over all of a region or, if it has no tokens there, on both sides of it. */
  #marksAround({ stale }: Region): Mark[] {
    const { tokens } = this.texts.stale;
    const first = lengthOf(stale) > 0 ? stale.start : stale.start - 1;
    const last = lengthOf(stale) > 0 ? stale.end - 1 : stale.end;
    if (first < 0 || last >= tokens.length) return [];
    return tokens[first].marks.filter((mark) => tokens[last].marks.includes(mark));
  }

  /** New words take the style of the place that they go to, unless they would spread it far beyond what it covered. */
  #isInherited(mark: Mark, { earlier, changed, stale }: Region): boolean {
    if (!this.nestsStyles || this.#wasRemoved(mark.style, mark, earlier.start)) return false;
    const { tokens } = this.texts.stale;
    const isInside = stale.start > 0 && [stale.start - 1, stale.end].every((at) => tokens.at(at)?.marks.includes(mark));
    return isInside || lengthOf(changed) <= lengthOf(stale) + MOST_GAINED;
  }
}

/**
 * `isCarried` picks the regions that take the changed copy's text. Without `nestsStyles`, nothing that is carried goes
 * inside a style of the stale copy's own.
 */
export function mergeTokens(
  texts: MergeTexts,
  regions: readonly Region[],
  isCarried: (region: Region) => boolean,
  nestsStyles: boolean,
): MergedToken[] {
  const merger = new TokenMerger(texts, nestsStyles);
  let next = { earlier: 0, changed: 0, stale: 0 };
  const addSharedUpTo = (staleEnd: number): void => {
    for (let i = 0; i < staleEnd - next.stale; i++)
      merger.addShared(next.earlier + i, next.changed + i, next.stale + i);
  };
  for (const region of regions) {
    addSharedUpTo(region.stale.start);
    if (isCarried(region)) merger.addCarried(region);
    else merger.addOwn(region.stale);
    next = { earlier: region.earlier.end, changed: region.changed.end, stale: region.stale.end };
  }
  addSharedUpTo(texts.stale.tokens.length);
  return merger.merged;
}
