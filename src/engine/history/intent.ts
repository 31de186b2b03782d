/** Signs that an edit belongs to its own place, so that its former copies are right to stay as they are. */
import { areOfTwoVersions, isRecordOfItsTime } from '../conflicts/records';
import type { Difference } from '../edits/merge';
import type { Heading } from '../formats/format';
import { headingsAbove } from '../formats/outline';
import type { Place } from '../index/document';
import { fileNameOf, folderOf } from '../text/paths';
import { STOP_WORDS } from '../tokenizers/stop-words';
import type { FormerCopy } from './former-copy';
import type { FollowedEdit } from './past';
import type { Spot } from './spots';

/** As in `feat: …`, `[Feature] …` and `Add support for …`. */
const ADDS_FEATURE = /^\[?feat(?:ure)?\b|\badd\w*\b.*\bsupport\b/i;
/** A version, a word, or a run of Han. */
const WORD = /\d+(?:\.\d+)+|[a-z][a-z\d]{2,}|\p{sc=Han}{2,}/gu;
const IN_PAGE_LINK = /(?:\]\(|href=["'])#/;
const RELATIVE_LINK = /(?:\]\(|(?:href|src)=["'])(?![a-z]+:|[/{])/;
const LANGUAGE_FOLDER = /(?<=^|\/)(?:en|zh|ja|ko|de|es|fr|it|pt|ru|tr|uk|vi)(?:[-_][a-z]{2,4})?(?=\/)/i;
const ONLY_HAN = /^\p{sc=Han}+$/u;
const ONLY_LATIN = /^[a-z ]+$/i;
/** A longer stretch is no name or value, though it may have one in it. */
const MOST_WORDS_OF_NAME = 2;
/** The share of their other lines that two blocks of code must have in common to be copies. */
const LEAST_SHARED_CODE = 0.9;

function areOnePageTwice(path: string, otherPath: string): boolean {
  return path !== otherPath && fileNameOf(path) === fileNameOf(otherPath);
}

/**
 * Whether an edit may concern a page at all. It takes no more than their names, so it is asked first.
 * A writer may want a correction in each version of the page, but what was left of old versions is left for good.
 */
export function mayConcern({ path, commit }: FollowedEdit, otherPath: string): boolean {
  const hasRecord = isRecordOfItsTime(path) || isRecordOfItsTime(otherPath);
  if (commit) return !hasRecord && !ADDS_FEATURE.test(commit.subject) && !areOfTwoVersions(path, otherPath);
  return !hasRecord || (areOnePageTwice(path, otherPath) && isRecordOfItsTime(path) && isRecordOfItsTime(otherPath));
}

/** In lower case, and with no plural s. */
function wordsIn(text: string): string[] {
  const words = text.toLowerCase().match(WORD) ?? [];
  return words.filter((word) => !STOP_WORDS.includes(word)).map((word) => word.replace(/(?<=\w{3})s$/, ''));
}

function isNameOrValue(text: string): boolean {
  return wordsIn(text).length <= MOST_WORDS_OF_NAME;
}

/** A run of Han may be several words, and so may stand inside another run. */
function has(words: readonly string[], word: string): boolean {
  return ONLY_HAN.test(word) ? words.some((each) => each.includes(word)) : words.includes(word);
}

/** The words that name a place: those of its file and folder, and of the headings above it. */
function nameOf({ document, start }: Place): string[] {
  const { layout, path } = document;
  const headings = layout.indicesOf('heading').map((index) => layout.partAt(index) as Heading);
  const titles = headingsAbove(headings, start - 1).map((heading) => document.source(heading));
  const folderAndFile = path
    .replace(/\.\w+$/, '')
    .split('/')
    .slice(-2);
  return wordsIn([...folderAndFile, ...titles].join(' '));
}

/** Whether some words are in the name of one place, and neither in the other's name nor in its text. */
function nameOnly(quotes: readonly string[], named: Spot, other: Spot): boolean {
  const name = nameOf(named.place);
  const ofOther = [...nameOf(other.place), ...wordsIn(other.place.document.source(other.part))];
  return quotes.flatMap(wordsIn).some((word) => has(name, word) && !has(ofOther, word));
}

function otherLinesOf({ place: { document }, part, codeBlock = part }: Spot): string[] {
  const before = document.text.slice(codeBlock.start, part.start);
  const after = document.text.slice(part.end, codeBlock.end);
  const lines = `${before}\n${after}`.split(/[\r\n]+/).map((line) => line.replace(/^[\s>]+/, '').trim());
  return lines.filter((line) => line !== '');
}

/** Examples share many lines and still show different things, so only whole blocks of code count as copies. */
function isOtherCode({ changed, stale }: FormerCopy): boolean {
  if (stale.kind !== 'code') return false;
  if (stale.place.document.format !== changed.place.document.format) return true;
  const own = otherLinesOf(stale);
  const theirs = otherLinesOf(changed);
  const shared = own.filter((line) => theirs.includes(line)).length;
  return shared < Math.max(own.length, theirs.length) * LEAST_SHARED_CODE;
}

/** What a row says is about its first cell. */
function isOtherRow({ changed, stale }: FormerCopy): boolean {
  if (stale.kind === 'row' || !stale.row || !changed.row) return false;
  return stale.place.document.prose(stale.row.cells[0]) !== changed.place.document.prose(changed.row.cells[0]);
}

function columnsOf({ place, row }: Spot): number | undefined {
  return row && place.document.source(row).split(/(?<!\\)\|/).length;
}

/** A row that gains or loses a cell follows its own table. */
function isInReshapedTable({ edit, changed, stale }: FormerCopy): boolean {
  if (!stale.row || !changed.row) return false;
  return (stale.kind === 'row' || edit.commit !== undefined) && columnsOf(stale) !== columnsOf(changed);
}

/** The pages of two languages share their code, but any prose that they share is waiting to be translated. */
function isInOtherLanguage({ changed, stale }: FormerCopy): boolean {
  const languageOf = ({ place }: Spot): string => LANGUAGE_FOLDER.exec(place.document.path)?.[0].slice(0, 2) ?? 'en';
  return stale.kind !== 'code' && languageOf(stale) !== languageOf(changed);
}

/** Whether two places are no copies of each other, whatever the edit was. It needs no merge. */
export function areNotCopies(copy: FormerCopy): boolean {
  return isOtherRow(copy) || isOtherCode(copy) || isInReshapedTable(copy) || isInOtherLanguage(copy);
}

/** A link to the changed page, or one that led elsewhere from each place, may have been wrong there alone. */
function hasAddressOfItsPlace(quote: string, { changed, stale }: FormerCopy): boolean {
  const leadsToChangedPage = IN_PAGE_LINK.test(quote) || quote.includes(`${fileNameOf(changed.place.document.path)})`);
  if (leadsToChangedPage) return changed.place.document !== stale.place.document;
  return RELATIVE_LINK.test(quote) && folderOf(changed.place.document.path) !== folderOf(stale.place.document.path);
}

/** Whether to write a term in Chinese or in English is each page's own choice. */
function translatesTerm({ own, changed }: Difference): boolean {
  return (ONLY_HAN.test(own) && ONLY_LATIN.test(changed)) || (ONLY_LATIN.test(own) && ONLY_HAN.test(changed));
}

/** An option that several pages list is an option of each, and each has its own default and range. */
function changesOwnValue({ stale, copyCount }: FormerCopy, { span, changed }: Difference): boolean {
  if (stale.kind !== 'row' || copyCount === 1) return false;
  const cell = stale.row?.cells.find(({ start, end }) => start <= span.start && span.end <= end);
  return cell !== undefined && isNameOrValue(stale.place.document.source(cell)) && isNameOrValue(changed);
}

/** The entries of one page are often pasted from each other, and then given their own names. */
function adaptsEntry({ changed, stale }: FormerCopy, differences: readonly Difference[]): boolean {
  if (changed.place.document !== stale.place.document) return false;
  return stale.kind === 'code' || differences.length > 1 || differences[0].own.includes('`');
}

/** Whether what differs speaks of the changed place alone, or of the stale one alone. */
export function isMeantForItsOwnPlace(copy: FormerCopy, differences: readonly Difference[]): boolean {
  const { edit, changed, stale } = copy;
  const removed = differences.map(({ own }) => own).filter(isNameOrValue);
  const added = differences.map((difference) => difference.changed);
  const paths = [changed.place.document.path, stale.place.document.path] as const;
  if (areOnePageTwice(...paths) && areOfTwoVersions(...paths)) return false;
  if (nameOnly(added, changed, stale) || nameOnly(removed, stale, changed)) return true;
  if (!edit.commit) return false;
  if (adaptsEntry(copy, differences)) return true;
  if (differences.length === 1 && changesOwnValue(copy, differences[0])) return true;
  return differences.every((each) => translatesTerm(each) || hasAddressOfItsPlace(each.own, copy));
}
