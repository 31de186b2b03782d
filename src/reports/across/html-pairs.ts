/** The pairs of submissions, each with its shared passages side by side. */
import * as l10n from '@vscode/l10n';
import { BORROWING_KINDS } from '../../engine/borrowing/kinds';
import { differences } from '../../engine/matching/differences';
import { isInOtherWords } from '../../engine/matching/verifier';
import { eachLazily, type Html, html } from '../html/html';
import { mark, markedSegments, markKey } from '../html/marked-text';
import { describeOtherParties, describeShare, noSharedText, placeIn, shownRate } from './messages';
import { type PairPassage, passagesOfPair } from './pair-passages';
import type { Pair, Submission } from './sharing';

/** The first pairs are open, and printed. The others are folded. */
const MOST_OPEN = 30;
/** More would make a page too large to open. The matrix still has every pair. */
const MOST_SIDE_BY_SIDE = 2000;
/** So many are listed at the top, if there are more pairs than can be taken in at a glance. */
const MOST_LISTED = 10;
const FEW_PAIRS = 3;
/** In characters. A longer passage may run over the end of a page. */
const LONGEST_UNBROKEN = 600;

export interface ShownPair extends Pair {
  /** From 1. */
  number: number;
  anchor: string;
  passages: PairPassage[];
}

export function shownPairsOf(pairs: readonly Pair[]): ShownPair[] {
  return pairs
    .slice(0, MOST_SIDE_BY_SIDE)
    .map((pair, i) => ({ ...pair, number: i + 1, anchor: `pair${i + 1}`, passages: passagesOfPair(pair) }));
}

/** In an edited passage, the words that differ are left unmarked. */
function sidesOf({ kind, a, b }: PairPassage): { a: Html; b: Html } {
  const textA = a.document.prose(a);
  const textB = b.document.prose(b);
  if (isInOtherWords(kind) || textA === textB) return { a: mark(kind, textA), b: mark(kind, textB) };
  const segments = differences(textA, textB);
  return { a: markedSegments(segments.a, kind), b: markedSegments(segments.b, kind) };
}

function passageRow(passage: PairPassage, pair: Pair): Html {
  const sides = sidesOf(passage);
  const others = describeOtherParties(passage);
  const isLong = passage.a.end - passage.a.start > LONGEST_UNBROKEN;
  return html`<tr${isLong && html` class="long"`}>
<td><small>${placeIn(pair.a, passage.a)}</small>${sides.a}</td>
<td><small>${placeIn(pair.b, passage.b)}${others && html` · <b>${others}</b>`}</small>${sides.b}</td></tr>\n`;
}

function columnHeading(own: Submission, other: Submission): Html {
  return html`<th scope="col">${own.party.name}<small>${describeShare(own, other)}</small></th>`;
}

function pairSection(pair: ShownPair): Html {
  const { a, b, number, anchor, passages } = pair;
  return html`<h3 id="${anchor}">${l10n.t('Pair {0}: {1} and {2}', number, a.party.name, b.party.name)}</h3>
<table class="pair"><thead><tr>${columnHeading(a, b)}${columnHeading(b, a)}</tr></thead><tbody>
${eachLazily(passages, (passage) => passageRow(passage, pair))}</tbody></table>\n`;
}

export function closestPairsTable(shown: readonly ShownPair[]): Html | undefined {
  if (shown.length <= FEW_PAIRS) return undefined;
  const side = (own: Submission, other: Submission): Html =>
    html`<td>${own.party.name}</td><td class="number">${shownRate(own.rateIn(other) ?? 0)}</td>`;
  const rows = shown.slice(0, MOST_LISTED).map(({ a, b, number, anchor }) => {
    const link = html`<a href="#${anchor}">${l10n.t('Pair {0}', number)}</a>`;
    return html`<tr><td>${link}</td>${side(a, b)}${side(b, a)}</tr>\n`;
  });
  const headings = html`<th>${l10n.t('Submission')}</th><th class="number">${l10n.t('Share of its text')}</th>`;
  return html`<h2>${l10n.t('The pairs that share most')}</h2>
<table class="list"><thead><tr><td></td>${headings}${headings}</tr></thead><tbody>\n${rows}</tbody></table>`;
}

function foldedPairs(folded: readonly ShownPair[], pairCount: number): Html | undefined {
  if (folded.length === 0) return undefined;
  const paperNote = l10n.t(
    'Of the {0} pairs that share text, the first {1} are printed. The matrix has the figures of all.',
    pairCount,
    MOST_OPEN,
  );
  const cutNote = l10n.t(
    'Of the {0} pairs that share text, the first {1} are shown side by side. The matrix and the JSON report have all.',
    pairCount,
    MOST_SIDE_BY_SIDE,
  );
  return html`<p class="note on-paper">${paperNote}</p>
<details class="on-screen"><summary>${l10n.t('More pairs, which share less: {0}', folded.length)}</summary>
${folded.map(pairSection)}</details>
${pairCount > MOST_SIDE_BY_SIDE && html`<p class="note on-screen">${cutNote}</p>`}`;
}

/** `pairCount` is that of all the pairs that share text. */
export function pairSections(shown: readonly ShownPair[], pairCount: number): Html {
  if (shown.length === 0) return html`<p>${noSharedText()}</p>`;
  const kinds = new Set(shown.flatMap(({ passages }) => passages.map(({ kind }) => kind)));
  const note = l10n.t(
    'The pairs that share most come first. In an edited passage, the words that differ have no mark.',
  );
  return html`<p class="note">${note}</p>
${markKey(BORROWING_KINDS.filter((kind) => kinds.has(kind)))}
${shown.slice(0, MOST_OPEN).map(pairSection)}
${foldedPairs(shown.slice(MOST_OPEN), pairCount)}`;
}
