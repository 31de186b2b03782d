import * as l10n from '@vscode/l10n';
import { printableLine } from '../../engine/text/printable';
import { bodyRateOf, type LibraryRate, libraryRate } from '../library-rates';
import { formatRate, withCommas } from '../numbers';
import {
  describeBodyRate,
  describeUnits,
  describeWordRate,
  describeWords,
  nameOfMatter,
  rateNames,
} from '../rate-messages';
import { type DocumentRate, documentRate, findingsByDocument, highestRateFirst, rateOf } from '../rates';
import { checkedDocumentsOf, reportedDocuments } from '../report';
import type { Scan, TextOptions } from '../scan';
import { alignedRate, thesisLines } from './library-rate-lines';
import type { TextStyle } from './style';

const SHOWN_SOURCES = 3;
/** The documents that are shown when the rate is not what was asked for. */
const SHOWN_UNASKED = 5;

/** A document, whose details are worked out only if it is shown. */
interface Entry extends Pick<DocumentRate, 'rate' | 'words'> {
  path: string;
  details: () => string[];
  /** The further lines for a document that is the only one. */
  linesIfAlone?: () => string[];
}

function describeSources({ sources }: DocumentRate): string[] {
  return sources.slice(0, SHOWN_SOURCES).map(({ path, rate }) => `${path} ${formatRate(rate)}`);
}

function furtherFigures(rates: LibraryRate): string[] {
  const withoutQuotes = `${rateNames().withoutQuotes} ${formatRate(rates.rateWithoutQuotes)}`;
  const leftOut = rates.leftOut.map((kind) => l10n.t('Left out: {0}', nameOfMatter(kind)));
  return [withoutQuotes, ...describeSources(rates), ...leftOut];
}

function entriesAmongEachOther({ workspace, findings }: Scan): Entry[] {
  return Array.from(findingsByDocument(reportedDocuments(workspace), findings), ([document, own]) => {
    const details = (): string[] => {
      const rate = documentRate(document, own);
      return [describeWords(rate), ...describeSources(rate)];
    };
    return { path: document.path, words: document.words, rate: rateOf([document], own), details };
  });
}

function entriesAgainstLibrary(scan: Scan, style: TextStyle): Entry[] {
  const all = checkedDocumentsOf(scan);
  return all.map((checked) => {
    const bodyRate = bodyRateOf([checked.tally()]);
    return {
      path: checked.document.path,
      words: checked.body.wordsIn(),
      rate: bodyRate.rate,
      details: () => [describeUnits(bodyRate), ...(all.length > 1 ? furtherFigures(libraryRate(checked)) : [])],
      linesIfAlone: () => thesisLines(libraryRate(checked), style),
    };
  });
}

function rateLine({ path, rate, details }: Entry, fails: boolean, { dim, red }: TextStyle): string {
  const figure = alignedRate(rate);
  return `  ${fails ? red(figure) : figure}  ${printableLine(path)}  ${dim(printableLine(details().join('; ')))}`;
}

/** The most duplicated documents. When the rate is what was asked for, clean documents are listed too. */
export function rateLines(scan: Scan, { limit, maxRate }: TextOptions, style: TextStyle): string[] {
  const hasLibrary = scan.workspace.library.length > 0;
  const isAsked = hasLibrary || maxRate !== undefined;
  const all = hasLibrary ? entriesAgainstLibrary(scan, style) : entriesAmongEachOther(scan);
  const entries = all.filter(({ rate }) => isAsked || rate > 0).sort(highestRateFirst);
  if (entries.length === 0) return [];

  const fails = ({ rate }: Entry): boolean => rate > (maxRate ?? 1);
  const mostShown = isAsked ? limit : SHOWN_UNASKED;
  const shown = limit === 0 ? entries : entries.slice(0, mostShown);
  const lines = [style.bold(l10n.t('Duplication rate')), ...shown.map((entry) => rateLine(entry, fails(entry), style))];
  if (entries.length === 1) lines.push(...(entries[0].linesIfAlone?.() ?? []));
  if (shown.length < entries.length) {
    lines.push(`  … ${l10n.t('Further documents: {0}', withCommas(entries.length - shown.length))}`);
  }
  lines.push(`  ${style.dim(hasLibrary ? describeBodyRate() : describeWordRate(scan.workspace.config.minLength))}`);
  if (maxRate !== undefined) {
    const count = withCommas(entries.filter(fails).length);
    lines.push(l10n.t('Documents over the limit of {0}: {1}', formatRate(maxRate), count));
  }
  return lines;
}
