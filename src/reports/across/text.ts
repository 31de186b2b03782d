/** The check of submissions as text for a terminal. */
import * as l10n from '@vscode/l10n';
import { nameOfMark } from '../html/marked-text';
import { formatRate } from '../numbers';
import { TEXT_HEADING } from '../openings';
import type { TextOptions } from '../scan';
import { skippedLines } from '../../documents/skipped-lines';
import { changesLine, excerptLine } from '../text/finding-lines';
import { firstOf, type Lines } from '../text/limit';
import { printableLine } from '../../engine/text/printable';
import { type TextStyle, textStyle } from '../text/style';
import { type Across, submissionsOver, tellingDetailsOf } from './across';
import * as messages from './messages';
import { firstPassagesOf, type PairPassage } from './pair-passages';
import type { SharedDetail } from './shared-details';
import type { Pair, Submission } from './sharing';

/** A wider matrix is printed in bands, so that its lines are not wrapped. */
const MOST_COLUMNS = 20;
const CELL_WIDTH = 4;
const RATE_WIDTH = '100.0%'.length;
/** The most passages of a pair, unless everything is asked for. */
const MOST_PASSAGES = 5;

function summaryLines(across: Across, style: TextStyle): Lines {
  const { submissions, pairs, scan } = across;
  const compared = submissions.filter(({ isCompared }) => isCompared);
  const summary = l10n.t(
    'Compared {0} of {1} submissions. Pairs that share text: {2}. Other details in common: {3}.',
    compared.length,
    submissions.length,
    pairs.length,
    tellingDetailsOf(across).length,
  );
  const leftOut = messages.leftOutNote(submissions);
  const skipped = skippedLines(scan.workspace.skipped());
  return [
    style.bold(summary),
    style.dim(messages.caution()),
    ...(leftOut ? [style.dim(leftOut)] : []),
    ...skipped.map(({ text }) => `${style.yellow(l10n.t('Skipped'))} ${printableLine(text)}`),
  ];
}

function partyLine(submission: Submission, number: number, { maxRate = 1 }: TextOptions, style: TextStyle): string {
  const { rate, party } = submission;
  const figure = (rate === undefined ? '?' : messages.shownRate(rate)).padStart(RATE_WIDTH);
  const shownFigure = (rate ?? 0) > maxRate ? style.red(figure) : figure;
  const line = `${String(number).padStart(CELL_WIDTH)}  ${shownFigure}  ${printableLine(party.name)}`;
  const reservation = messages.reservationAbout(submission);
  return reservation ? `${line}  ${style.yellow(reservation)}` : line;
}

function partyLines(across: Across, options: TextOptions, style: TextStyle): Lines {
  const { maxRate } = options;
  const lines = [
    `${style.title(l10n.t('Submissions'))} ${style.dim(l10n.t('(with the share of each that any other has too)'))}`,
    ...across.submissions.map((submission, i) => partyLine(submission, i + 1, options, style)),
  ];
  if (maxRate === undefined) return lines;
  const over = submissionsOver(maxRate, across);
  return [...lines, l10n.t('Submissions over the limit of {0}: {1}.', formatRate(maxRate), over.length)];
}

function cellOf(row: Submission, column: Submission): string {
  if (row === column) return '-';
  const rate = row.rateIn(column);
  return rate === undefined ? '?' : messages.cellFigure(rate);
}

function matrixBlocks({ submissions }: Across, style: TextStyle): Lines[] {
  const inCells = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(CELL_WIDTH)).join('');
  const bands: Lines[] = [];
  for (let first = 0; first < submissions.length; first += MOST_COLUMNS) {
    const columns = submissions.slice(first, first + MOST_COLUMNS);
    const heading = style.bold(inCells(['', ...columns.map((_, i) => first + i + 1)]));
    const rows = submissions.map(
      (row, i) => style.bold(inCells([i + 1])) + inCells(columns.map((column) => cellOf(row, column))),
    );
    bands.push([heading, ...rows]);
  }
  bands[0].unshift(style.dim(messages.matrixNote()));
  return bands;
}

function passageLines(passage: PairPassage, pair: Pair, style: TextStyle): Lines {
  const { kind, a, b } = passage;
  const notes = [nameOfMark(kind), messages.describeOtherParties(passage)].filter((note) => note !== undefined);
  const places = [messages.placeIn(pair.a, a), messages.placeIn(pair.b, b)].map((name) =>
    style.cyan(printableLine(name)),
  );
  const textA = a.document.prose(a);
  const textB = b.document.prose(b);
  const lines = [`  ${places.join('  ↔  ')}  ${style.dim(notes.join(', '))}`, excerptLine(textA)];
  if (kind === 'copied') return lines;
  return [...lines, kind === 'edited' ? changesLine(textA, textB, style, true) : excerptLine(textB)];
}

function pairLines(pair: Pair, limit: number, style: TextStyle): Lines {
  const sideOf = (own: Submission, other: Submission): string =>
    `${style.bold(printableLine(own.party.name))} ${messages.shownRate(own.rateIn(other) ?? 0)}`;
  const { passages: shown, count } = firstPassagesOf(pair, limit === 0 ? Infinity : MOST_PASSAGES);
  const lines = [
    `${sideOf(pair.a, pair.b)}  ↔  ${sideOf(pair.b, pair.a)}`,
    ...shown.flatMap((passage) => passageLines(passage, pair, style)),
  ];
  const hidden = count - shown.length;
  return hidden > 0 ? [...lines, style.dim(`  ${l10n.t('… and {0} more. --limit 0 shows them all.', hidden)}`)] : lines;
}

function pairBlocks({ pairs }: Across, limit: number, style: TextStyle): Lines[] {
  if (pairs.length === 0) return [[messages.noSharedText()]];
  const blocks = firstOf(pairs, limit).map((pair) => pairLines(pair, limit, style));
  const hidden = pairs.length - blocks.length;
  const note = l10n.t('More pairs that share text: {0}. --limit 0 shows them all.', hidden);
  return [[style.title(l10n.t('Shared text'))], ...blocks, hidden > 0 ? [note] : []];
}

function detailLines(detail: SharedDetail, style: TextStyle): Lines {
  const weakness = messages.describeWeakness(detail);
  const heading = `${messages.nameOfDetail(detail)}  ${style.bold(printableLine(detail.value))}`;
  return [
    weakness ? `${heading}  ${style.dim(weakness)}` : heading,
    ...detail.sightings.map(
      (sighting) =>
        `  ${printableLine(sighting.party.name)}  ${style.cyan(printableLine(messages.describeSighting(sighting)))}`,
    ),
  ];
}

function detailBlocks({ details }: Across, style: TextStyle): Lines[] {
  if (details.length === 0) return [[messages.noSharedDetails()]];
  return [[style.title(l10n.t('What else they share'))], ...details.map((detail) => detailLines(detail, style))];
}

export function acrossText(across: Across, options: TextOptions): string {
  const style = textStyle(options.isColoured);
  const blocks: Lines[] = [
    options.hasHeading ? [TEXT_HEADING] : [],
    summaryLines(across, style),
    partyLines(across, options, style),
    ...matrixBlocks(across, style),
    ...pairBlocks(across, options.limit, style),
    ...detailBlocks(across, style),
  ];
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
