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

/** The paragraph after such a line. */
interface Follower {
  text: string;
  size: number;
  isHeading: boolean;
}

/** Type that is over this many times the size of the body's stands out. */
const LARGER_SCALE = 1.07;
/** The same for a line that has no label to speak for it. */
const MUCH_LARGER_SCALE = 1.15;

function shownText({ label = '', text }: StyledParagraph): string {
  return `${label} ${text.trim()}`.trim();
}

/** A line in the body's own type needs text or a section under it, as an item of a list or of the contents has not. */
function headsByItsLabel(text: string, next: Follower): boolean {
  const level = labels.levelOfLabel(text);
  if (level === undefined) return next.isHeading && labels.opensChapter(text, next.text);
  if (labels.continuesSentence(text)) return false;
  return next.isHeading ? (labels.levelOfLabel(next.text) ?? Infinity) > level : labels.readsLikeProse(next.text);
}

class HeadingFinder {
  readonly #paragraphs: readonly StyledParagraph[];
  readonly #bodySize: number;
  readonly #isBodyStressed: boolean;

  constructor(paragraphs: readonly StyledParagraph[]) {
    this.#paragraphs = paragraphs;
    const body = paragraphs.filter(({ isAside }) => !isAside);
    this.#bodySize = commonest(body, ({ size }) => size) ?? 0;
    this.#isBodyStressed = commonest(body, ({ isStressed = false }) => isStressed) ?? false;
  }

  findLevels(): Map<StyledParagraph, number | undefined> {
    const titles = this.#findTitles();
    for (const [i, title] of titles.entries()) {
      // A section that is numbered "2.1" is below its chapter, even if both have one style.
      const levels = [title.paragraph.headingLevel, labels.levelOfLabel(title.text)];
      if (levels.some(Boolean)) title.level = Math.max(...levels.map((level) => level ?? 0));
      if (labels.opensChapter(title.text, titles.at(i + 1)?.text ?? '')) title.level ??= 1;
    }
    // These are set in any size, which says nothing of the other headings.
    const ranked = titles.filter(({ text }) => !labels.isPartTitle(text));
    this.#settleByType(ranked);
    return new Map(titles.map(({ paragraph, level }) => [paragraph, level ?? 1]));
  }

  #findTitles(): Title[] {
    const titles: Title[] = [];
    // From the end, since much depends on what follows a line.
    let next: Follower = { text: '', size: 0, isHeading: false };
    for (const paragraph of [...this.#paragraphs].reverse()) {
      const title = { paragraph, text: shownText(paragraph), size: paragraph.size ?? this.#bodySize };
      const isHeading = this.#isHeading(title, next);
      if (isHeading) titles.push(title);
      next = { text: title.text, size: title.size, isHeading };
    }
    return titles.reverse();
  }

  #isHeading(title: Title, next: Follower): boolean {
    const { paragraph, text, size } = title;
    if (paragraph.headingLevel !== undefined) return !labels.isNeverTitle(text);
    if (paragraph.isAside || !labels.readsLikeTitle(text)) return false;
    if (labels.isPartTitle(text)) return true;
    if (!labels.hasLabel(text) && !labels.isUnnumberedChapter(text)) return this.#headsByItsSize(title, next);
    const isStressed = paragraph.isStressed === true && !this.#isBodyStressed;
    return size > this.#bodySize * LARGER_SCALE || isStressed || headsByItsLabel(text, next);
  }

  /** The large lines of a cover head nothing: each is followed by another, or by the first part of the thesis. */
  #headsByItsSize({ text, size }: Title, next: Follower): boolean {
    const leastSize = this.#bodySize * MUCH_LARGER_SCALE;
    if (size <= leastSize || labels.isFormField(text) || labels.isPartTitle(next.text)) return false;
    return next.isHeading ? size > next.size : next.size <= leastSize;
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

function withChapterLabelsJoined(paragraphs: readonly StyledParagraph[]): StyledParagraph[] {
  const joined: StyledParagraph[] = [];
  for (const paragraph of paragraphs) {
    const before = joined.at(-1);
    const label = before && !before.isAside ? shownText(before) : '';
    const isTitleOfLabel = labels.isBareChapterLabel(label) && labels.readsLikeTitle(paragraph.text);
    if (isTitleOfLabel && !labels.hasLabel(shownText(paragraph))) joined[joined.length - 1] = { ...paragraph, label };
    else joined.push(paragraph);
  }
  return joined;
}

/** Drops the empty paragraphs, and gives every heading its level and its number. */
export function withHeadings(paragraphs: readonly StyledParagraph[]): ExtractedParagraph[] {
  const filled = withChapterLabelsJoined(paragraphs.filter(({ text }) => text.trim()));
  const levels = new HeadingFinder(filled).findLevels();
  return filled.map((paragraph) => {
    const headingLevel = levels.get(paragraph);
    const keepsLabel = headingLevel !== undefined || labels.isBareChapterLabel(paragraph.label ?? '');
    return { text: keepsLabel ? shownText(paragraph) : paragraph.text, headingLevel, page: paragraph.page };
  });
}
