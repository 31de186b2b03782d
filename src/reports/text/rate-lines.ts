import { counted, formatRate } from '../numbers';
import { type DocumentRate, documentRate, findingsByDocument, highestRateFirst, rateOf } from '../rates';
import { reportedDocuments } from '../report';
import type { Scan, TextOptions } from '../scan';
import { printable } from './printable';
import type { TextStyle } from './style';

const DENOMINATOR =
  'the words of the paragraphs that are long enough to compare; ' +
  'headings, code and bibliographies do not count, and two Chinese characters are one word';
const SHOWN_SOURCES = 3;
/** The documents that are shown when the rate is not what was asked for. */
const SHOWN_UNASKED = 5;
const RATE_WIDTH = '100.0%'.length;

function rateLine(document: DocumentRate, fails: boolean, { dim, red }: TextStyle): string {
  const figure = formatRate(document.rate).padStart(RATE_WIDTH);
  const words = `${Math.round(document.duplicatedWords)} of ${Math.round(document.words)} words`;
  const sources = document.sources.slice(0, SHOWN_SOURCES).map(({ path, rate }) => `${path} ${formatRate(rate)}`);
  const details = printable([words, ...sources].join('; '));
  return `  ${fails ? red(figure) : figure}  ${printable(document.path)}  ${dim(details)}`;
}

/** The most duplicated documents. When the rate is what was asked for, clean documents are listed too. */
export function rateLines({ workspace, findings }: Scan, { limit, maxRate }: TextOptions, style: TextStyle): string[] {
  const isAsked = workspace.library.length > 0 || maxRate !== undefined;
  const rates = [...findingsByDocument(reportedDocuments(workspace), findings)]
    .map(([document, own]) => ({ document, own, words: document.words, rate: rateOf([document], own) }))
    .filter(({ rate }) => isAsked || rate > 0)
    .sort(highestRateFirst);
  if (rates.length === 0) return [];

  const fails = (rate: number): boolean => rate > (maxRate ?? 1);
  const mostShown = isAsked ? limit : SHOWN_UNASKED;
  const shown = limit === 0 ? rates : rates.slice(0, mostShown);
  const lines = [
    `${style.bold('Duplication rate')} ${style.dim(`(of ${DENOMINATOR})`)}`,
    ...shown.map(({ document, own, rate }) => rateLine(documentRate(document, own), fails(rate), style)),
  ];
  if (shown.length < rates.length) lines.push(`  … and ${counted(rates.length - shown.length, 'more document')}`);
  if (maxRate !== undefined) {
    const failing = rates.filter(({ rate }) => fails(rate));
    lines.push(`${counted(failing.length, 'document')} over the limit of ${formatRate(maxRate)}.`);
  }
  return lines;
}
