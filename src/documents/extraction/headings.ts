/** Finds the headings that a file does not mark as such, by their labels and their type. */
import { commonest } from './commonest';
import type { ExtractedParagraph } from './content';
import * as labels from './heading-labels';

export interface StyledParagraph extends ExtractedParagraph {
  /** The automatic number that is shown before it. Only a heading keeps it: in a list it is no part of the prose. */
  label?: string;
  /** Of its type, in points. */
  size?: number;
  /** Whether all of it is bold, or in another face than the body. */
  isStressed?: boolean;
  /** In a table or a note, where prominent text heads no section. */
  isAside?: boolean;
}

/** A line that may be a heading. */
interface Title {
  paragraph: StyledParagraph;
  /** With its label. */
  text: string;
  size: number;
  level?: number;
}

/** Type that is over this many times the size of the body's stands out. */
const LARGER_SCALE = 1.07;
/** The same for a line that has no label to speak for it. */
const MUCH_LARGER_SCALE = 1.15;

function shownText({ label = '', text }: StyledParagraph): string {
  return `${label} ${text.trim()}`.trim();
}

class HeadingFinder {
  readonly #paragraphs: readonly StyledParagraph[];
  readonly #bodySize: number;
  readonly #isBodyStressed: boolean;

  constructor(paragraphs: readonly StyledParagraph[]) {
    this.#paragraphs = paragraphs;
    const body = paragraphs.filter(({ isAside }) => !isAside);
    this.#bodySize = commonest(body, ({ size }) => size) ?? 0;
    this.#isBodyStressed = commonest(body, ({ isStressed }) => isStressed) ?? false;
  }

  findLevels(): Map<StyledParagraph, number | undefined> {
    const titles = this.#findTitles();
    for (const [i, title] of titles.entries()) {
      title.level = title.paragraph.headingLevel ?? labels.levelOfLabel(title.text);
      if (labels.opensChapter(title.text, titles.at(i + 1)?.text ?? '')) title.level ??= 1;
    }
    // These are set in any size, which says nothing of the other headings.
    const ranked = titles.filter(({ text }) => !labels.isPartTitle(text));
    this.#settleByType(ranked);
    return new Map(titles.map(({ paragraph, level }) => [paragraph, level ?? 1]));
  }

  #findTitles(): Title[] {
    const titles: Title[] = [];
    // From the end, since a line with no label depends on what follows it.
    let sizeOfNextTitle: number | undefined;
    for (const paragraph of [...this.#paragraphs].reverse()) {
      const title = { paragraph, text: shownText(paragraph), size: paragraph.size ?? this.#bodySize };
      const isHeading = paragraph.headingLevel !== undefined || this.#isHeading(title, sizeOfNextTitle);
      if (isHeading) titles.push(title);
      const isCoverLine = !isHeading && title.size > this.#bodySize * MUCH_LARGER_SCALE;
      sizeOfNextTitle = isHeading ? title.size : undefined;
      if (isCoverLine || labels.isPartTitle(title.text)) sizeOfNextTitle = Infinity;
    }
    return titles.reverse();
  }

  #isHeading({ paragraph, text, size }: Title, sizeOfNextTitle = 0): boolean {
    if (paragraph.isAside || !labels.readsLikeTitle(text)) return false;
    if (labels.isPartTitle(text)) return true;
    const hasLabel = (labels.levelOfLabel(text) ?? labels.rankOfLabel(text)) !== undefined;
    if (hasLabel || labels.isUnnumberedChapter(text)) {
      return size > this.#bodySize * LARGER_SCALE || (paragraph.isStressed === true && !this.#isBodyStressed);
    }
    // The large lines of a cover head nothing: each is followed by another.
    return size > this.#bodySize * MUCH_LARGER_SCALE && size > sizeOfNextTitle && !labels.isFormField(text);
  }

  /** A title whose level is open goes below the headings that look more important. */
  #settleByType(titles: readonly Title[]): void {
    const sizesByLevel = new Map<number, number>();
    for (const level of new Set(titles.flatMap((title) => title.level ?? []))) {
      sizesByLevel.set(level, commonest(titles, (title) => (title.level === level ? title.size : undefined)) ?? 0);
    }
    const open = titles.filter(({ level }) => level === undefined);
    const byOuterLevel = new Map<number, Title[]>();
    for (const title of open) {
      const isBodySize = title.size <= this.#bodySize * LARGER_SCALE && !labels.isUnnumberedChapter(title.text);
      const outer = [...sizesByLevel].filter(([, size]) => isBodySize || size > title.size);
      const outerLevel = Math.max(0, ...outer.map(([level]) => level));
      const peers = byOuterLevel.get(outerLevel) ?? [];
      peers.push(title);
      byOuterLevel.set(outerLevel, peers);
    }
    for (const [outerLevel, peers] of byOuterLevel) rankBelow(outerLevel, peers);
  }
}

/** Titles with labels go by those, and then any without one is as high as the highest. Otherwise size decides. */
function rankBelow(outerLevel: number, titles: readonly Title[]): void {
  const hasLabels = titles.some(({ text }) => labels.rankOfLabel(text) !== undefined);
  const rankOf = ({ text, size }: Title): number | undefined => (hasLabels ? labels.rankOfLabel(text) : -size);
  const ranks = [...new Set(titles.flatMap((title) => rankOf(title) ?? []))].sort((a, b) => a - b);
  for (const title of titles) title.level = outerLevel + 1 + ranks.indexOf(rankOf(title) ?? ranks[0]);
}

/** Drops the empty paragraphs, and gives every heading its level and its number. */
export function withHeadings(paragraphs: readonly StyledParagraph[]): ExtractedParagraph[] {
  const filled = paragraphs.filter(({ text }) => text.trim());
  const levels = new HeadingFinder(filled).findLevels();
  return filled.map((paragraph) => {
    const headingLevel = levels.get(paragraph);
    return { text: headingLevel ? shownText(paragraph) : paragraph.text, headingLevel, page: paragraph.page };
  });
}
