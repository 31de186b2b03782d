/**
 * Tells a text that fills a slot from a copy that grew apart. "The tcp-logger plugin sends…" and "The udp-logger plugin
 * sends…" are alike, but each names its own subject, and so they cannot be merged.
 */
import { rowKeyOf } from '../counterparts/parts';
import type { Group } from '../findings/groups';
import type { DistinctText } from '../index/distinct-text';
import { type Paragraph, placeOfUnits } from '../index/document';
import { type Link, linkedSpans } from '../index/link';
import { differences, type Segment } from '../matching/differences';
import { wordsIn } from '../matching/verifier';
import { groupBy } from '../math/arrays';
import { fileNameOf } from '../text/paths';
import { readUnits } from '../text/unit-reader';
import { headingAbove } from './stretches';

/** Words that one of two texts has, and the other does not. */
interface Change {
  units: Int32Array;
  /** Whether they are a number, or a name in code or a part of one. */
  isCode: boolean;
}

/** How a text differs from the representative of its group. */
interface Variant {
  copy: Paragraph;
  removed: Change[];
  added: Change[];
}

/** In words. */
const LONGEST_NAME = 4;
/** So many texts must replace the same words, each with its own, for that alone to show a slot. */
const FEWEST_FILLINGS = 3;
const LOOKS_LIKE_CODE = /\d|_|[a-z][A-Z]|\w[./]\w/;
/** In characters: enough to see a dot or a slash, and the letter beyond it. */
const CODE_CONTEXT = 2;

function changesIn(segments: readonly Segment[]): Change[] {
  return segments.flatMap(({ text, state }, i) => {
    if (state !== 'changed') return [];
    const before = /\S*$/.exec(segments[i - 1]?.text.slice(-CODE_CONTEXT) ?? '')?.[0];
    const after = /^\S*/.exec(segments[i + 1]?.text.slice(0, CODE_CONTEXT) ?? '')?.[0];
    return { units: readUnits(text).hashes, isCode: LOOKS_LIKE_CODE.test(`${before}${text}${after}`) };
  });
}

/** Gives the prose that a link is about. Most links are about all of a paragraph, which is read once for them. */
function linkedProseReader(paragraph: Paragraph): (link: Link) => string {
  let whole: string | undefined;
  return (link) => {
    const place = placeOfUnits(paragraph, linkedSpans(link, paragraph.distinctText)[0]);
    if (place !== paragraph) return paragraph.document.prose(place);
    whole ??= paragraph.document.prose(paragraph);
    return whole;
  };
}

function variantOf(originalProse: string, copy: Paragraph, link: Link): Variant {
  const { a, b } = differences(originalProse, linkedProseReader(copy)(link));
  return { copy, removed: changesIn(a), added: changesIn(b) };
}

function isShort({ units }: Change): boolean {
  return wordsIn(units) <= LONGEST_NAME;
}

/** The units of a paragraph's file name, of the heading above it, and of the first cell of its row. */
function subjectOf({ document, start }: Paragraph): Set<number> {
  const { layout } = document;
  const part = layout.indexOf(start);
  const rowKey = layout.kindAt(part) === 'tableCell' ? rowKeyOf(document, part) : part;
  const labels = [headingAbove(document, part) ?? part, rowKey].filter((label) => label !== part);
  const names = [fileNameOf(document.path), ...labels.map((label) => document.prose(layout.spanAt(label)))];
  return new Set(readUnits(names.join(' ')).hashes);
}

function changesWithin(changes: readonly Change[], subject: ReadonlySet<number>): Change[] {
  return changes.filter(({ units }) => units.every((unit) => subject.has(unit)));
}

function reachesOutside(changes: readonly Change[], subject: ReadonlySet<number>): boolean {
  return changes.some(({ units }) => units.some((unit) => !subject.has(unit)));
}

/** Whether each of two texts has words of its own subject that the other text and its subject lack. */
function swapsSubjects({ copy, removed, added }: Variant, originalSubject: ReadonlySet<number>): boolean {
  const removedNames = changesWithin(removed, originalSubject);
  if (removedNames.length === 0) return false;
  const subject = subjectOf(copy);
  return reachesOutside(removedNames, subject) && reachesOutside(changesWithin(added, subject), originalSubject);
}

function changesMostlyCode({ removed, added }: Variant): boolean {
  const changes = [...removed, ...added];
  const names = changes.filter((change) => change.isCode && isShort(change));
  return names.length > 1 && names.length >= changes.length / 2;
}

function keyOf(changes: readonly Change[]): string {
  return changes.map(({ units }) => units.join()).join(' ');
}

/** The variants that put a few words in the place where several others put theirs. */
function fillingOnePlace(variants: readonly Variant[]): Variant[] {
  if (variants.length < FEWEST_FILLINGS) return [];
  const replacing = variants.filter(
    ({ removed, added }) => removed.length > 0 && added.length > 0 && [...removed, ...added].every(isShort),
  );
  const byRemoved = groupBy(replacing, ({ removed }) => keyOf(removed.slice(0, 1)));
  const hasManyFillings = (alike: Variant[]): boolean =>
    new Set(alike.map(({ added }) => keyOf(added.slice(0, 1)))).size >= FEWEST_FILLINGS;
  return [...byRemoved.values()].filter(hasManyFillings).flat();
}

function findFillings({ copies: [original], variants: linked }: Group): Set<DistinctText> {
  const aligned = linked.filter(({ link }) => link.provider === 'alignment');
  if (aligned.length === 0) return new Set();
  const originalProseOf = linkedProseReader(original);
  const variants = aligned.map(({ link, copies }) => variantOf(originalProseOf(link), copies[0], link));
  const subject = subjectOf(original);
  const naming = variants.filter((variant) => changesMostlyCode(variant) || swapsSubjects(variant, subject));
  return new Set([...naming, ...fillingOnePlace(variants)].map(({ copy }) => copy.distinctText));
}

const fillings = new WeakMap<Group, ReadonlySet<DistinctText>>();

/** The texts of a group that have another name than its representative in some slot. */
export function slotFillingsOf(group: Group): ReadonlySet<DistinctText> {
  const texts = fillings.get(group) ?? findFillings(group);
  fillings.set(group, texts);
  return texts;
}
