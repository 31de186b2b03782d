/** Replaces what a copy repeats with a link to the section that says it. */
import type { Match } from '../findings/finding';
import { isUntitled, type Paragraph, type Place } from '../index/document';
import { isMarkdown, syntaxOf } from '../inline/syntaxes';
import { isUnspaced, type Token, tokenise, type TokenisedSource } from '../inline/tokens';
import { isInOtherWords } from '../matching/verifier';
import { scriptOf } from '../text/simplified';
import type { Span } from '../text/span';
import { addressOfDocument } from './addresses';
import { placeAfter } from './check';
import { sectionAround } from './sections';
import { isPicture, type Sentence, sentencesOf, substanceOf } from './sentences';
import { blocksOf, isCellBetweenBars, tokenisePlace } from './target';
import type { TextEdit } from './text-edit';
import { meaningOf } from './token-keys';

/** A link is not worth following for fewer words than this. */
const FEWEST_WORDS = 8;
const HAN_CHARACTERS_PER_WORD = 2;

const CHANGELOG = String.raw`(?<![a-z])(?:change[-_ ]?logs?|release[-_ ]?notes?|whats[-_ ]?new)(?![a-z])`;
const CHANGELOG_IN_CHINESE = '更新日志|更新日誌|变更日志|变更记录|更新记录|发布说明|发行说明';
const RECORD_NAME = String.raw`(?:^|/)(?:changes|history|news|releases?|blog|_?posts)(?:[/.]|[-_]v?\d)`;
const DATE = String.raw`(?<!\d)(?:19|20)\d\d[-_/.]\d\d[-_/.]\d\d(?!\d)`;
/** The path of a page that records a moment, and so is not kept up to date. */
const DATED_PAGE = new RegExp([CHANGELOG, CHANGELOG_IN_CHINESE, RECORD_NAME, DATE].join('|'), 'i');

/** The address, in the copy's document, of the original's section. Nothing if a link there would be of no use. */
function addressOf(original: Place, copy: Place): string | undefined {
  if (isUntitled(original.document.path)) return undefined;
  const { anchor } = sectionAround(original);
  const fragment = anchor === undefined ? '' : `#${anchor}`;
  const { path } = original.document;
  if (path !== copy.document.path) return addressOfDocument(path, copy.document.path) + fragment;
  return anchor === undefined || anchor === sectionAround(copy).anchor ? undefined : fragment;
}

/** A paragraph of each other section that a copy could link to, best first. */
export function linkTargetsOf(copy: Paragraph, matches: readonly Match[]): Paragraph[] {
  const byAddress = new Map<string, Paragraph>();
  for (const { paragraph } of matches.filter(({ kind }) => !isInOtherWords(kind))) {
    const address = addressOf(paragraph, copy);
    if (address !== undefined && !byAddress.has(address)) byAddress.set(address, paragraph);
  }
  const rankOf = ({ document }: Paragraph): number => Number(DATED_PAGE.test(document.path));
  return [...byAddress.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

/** The whole block that a place begins in, unless that is a heading. */
function bodyBlockAround({ document, start }: Place): Place | undefined {
  const block = blocksOf(document).findLast((each) => each.start <= start);
  return block && block.kind !== 'heading' ? { document, start: block.start, end: block.end } : undefined;
}

/** Whether something would be lost or left dangling without a sentence, whoever else says it. */
function isNeeded(sentence: Sentence, text: TokenisedSource): boolean {
  const source = text.source.slice(sentence.start, sentence.end);
  const introducesNextBlock = /^[:：]$/.test(sentence.tokens.at(-1)?.shown ?? '');
  const hasAttributeList = /[)\]]\{[ :#]/.test(source);
  const isNeededToken = (token: Token): boolean =>
    isPicture(token, text) || token.atom?.isFixed === true || token.atom?.isNote === true;
  return introducesNextBlock || hasAttributeList || sentence.tokens.some(isNeededToken);
}

function wordCountOf(sentences: Iterable<Sentence>): number {
  const words = [...sentences].flatMap(({ tokens }) => tokens).filter(({ shown }) => /[\p{L}\p{N}]/u.test(shown));
  return words.reduce((sum, { shown }) => sum + (isUnspaced(shown) ? 1 / HAN_CHARACTERS_PER_WORD : 1), 0);
}

/** The sentence that sends a reader to the original, in the copy's language and markup. */
function referenceOf(title: string, address: string, copy: Place, text: TokenisedSource): string {
  const written = syntaxOf(text.document.format).write({ kind: 'link', shown: title, address }, text.document) ?? '';
  const link = isCellBetweenBars(copy) ? written.replaceAll('|', '\\|') : written;
  const hanCount = text.tokens.filter(({ shown }) => /^\p{sc=Han}$/u.test(shown)).length;
  const otherWordCount = text.tokens.filter(({ shown, atom }) => !atom && /^[a-z]/i.test(shown)).length;
  if (hanCount <= otherWordCount) return `See ${link}.`;
  return scriptOf(text.source) === 'traditional' ? `參見${link}。` : `参见${link}。`;
}

/** The stretches of source that go. Each but the first takes the space before it along. */
function spansToRemove(sentences: readonly Sentence[], repeated: ReadonlySet<Sentence>): Span[] {
  const spans: Span[] = [];
  for (const [i, sentence] of sentences.entries()) {
    if (!repeated.has(sentence)) continue;
    const last = spans.at(-1);
    if (!last) spans.push({ start: sentence.start, end: sentence.end });
    else if (repeated.has(sentences[i - 1])) last.end = sentence.end;
    else spans.push({ start: sentences[i - 1].end, end: sentence.end });
  }
  return spans;
}

/** The comments and anchors in a stretch of source, each after a space. */
function unseenIn({ start, end }: Span, { source, document }: TokenisedSource): string {
  return syntaxOf(document.format)
    .read(source, document)
    .filter((piece) => piece.type === 'unseen' && piece.start >= start && piece.end <= end)
    .sort((a, b) => a.start - b.start)
    .map((piece) => ` ${source.slice(piece.start, piece.end)}`)
    .join('');
}

/** What some sentences say, with their styles, to be compared with what is read after the edit. */
function readingOf(sentences: readonly Sentence[], text: TokenisedSource): string[] {
  return sentences
    .flatMap(({ tokens }) => tokens)
    .map((token) => [meaningOf(token, text), ...token.marks.map(({ style }) => style)].join('\t'));
}

function readsAsIntended(place: Place, edits: readonly TextEdit[], intended: readonly string[]): boolean {
  const result = placeAfter(place, edits);
  if (!result) return false;
  const text = tokenisePlace(result);
  return readingOf(sentencesOf(text), text).join('\0') === intended.join('\0');
}

function repeatedAmong(sentences: readonly Sentence[], text: TokenisedSource, original: Place): Set<Sentence> {
  const originalText = tokenisePlace(original);
  const said = new Set(sentencesOf(originalText).map((sentence) => substanceOf(sentence, originalText)));
  return new Set(sentences.filter((sentence) => said.has(substanceOf(sentence, text)) && !isNeeded(sentence, text)));
}

/**
 * Edits that remove the sentences of a copy that the original says too, and put a link where the first of them stood.
 * Either place counts as its whole block. Nothing if too little would go, or the result would be read otherwise.
 */
export function linkReplacementOf(copy: Place, original: Place): { edits: TextEdit[] } | undefined {
  if (!isMarkdown(copy.document.format) || isUntitled(copy.document.path)) return undefined;
  const place = bodyBlockAround(copy);
  const originalBlock = bodyBlockAround(original);
  const address = addressOf(original, copy);
  if (!place || !originalBlock || address === undefined) return undefined;

  const text = tokenisePlace(place);
  const sentences = sentencesOf(text);
  const repeated = repeatedAmong(sentences, text, originalBlock);
  if (wordCountOf(repeated) < FEWEST_WORDS) return undefined;

  const reference = referenceOf(sectionAround(original).title, address, place, text);
  const edits = spansToRemove(sentences, repeated).map((span, i) => ({
    start: place.start + span.start,
    end: place.start + span.end,
    text: (i === 0 ? reference : '') + unseenIn(span, text),
  }));

  const referenceText = tokenise(reference, text.document);
  const firstRepeated = sentences.findIndex((sentence) => repeated.has(sentence));
  const keptAfter = sentences.slice(firstRepeated).filter((sentence) => !repeated.has(sentence));
  const intended = [
    ...readingOf(sentences.slice(0, firstRepeated), text),
    ...readingOf(sentencesOf(referenceText), referenceText),
    ...readingOf(keptAfter, text),
  ];
  return readsAsIntended(place, edits, intended) ? { edits } : undefined;
}
