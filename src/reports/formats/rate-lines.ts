import { DENOMINATOR, documentRates, formatRate } from '../rates';
import { reportedDocuments } from '../report';
import type { Colours } from '../marked-text';
import { counted, printable } from '../../cli/terminal';
import type { Scan } from './reporter';

const SHOWN_SOURCES = 3;
const SHOWN_UNASKED = 5;

/** The most duplicated documents. When the rate is what was asked for, clean documents are listed too. */
export function rateLines({ workspace, findings, limit, maxRate }: Scan, { bold, dim, red }: Colours): string[] {
  const isAsked = workspace.library.length > 0 || maxRate !== undefined;
  const rates = documentRates(reportedDocuments(workspace), findings).filter(({ rate }) => isAsked || rate > 0);
  if (rates.length === 0) return [];
  rates.sort((a, b) => b.rate - a.rate || b.words - a.words);
  const failing = rates.filter(({ rate }) => rate > (maxRate ?? 1)).length;
  const shown = rates.slice(0, limit === 0 ? undefined : isAsked ? limit : SHOWN_UNASKED);
  return [
    `${bold('Duplication rate')} ${dim(`(of ${DENOMINATOR})`)}`,
    ...shown.map(({ path, rate, words, duplicatedWords, sources }, i) => {
      const from = sources.slice(0, SHOWN_SOURCES).map((source) => `${source.path} ${formatRate(source.rate)}`);
      const figure = formatRate(rate).padStart(6);
      return `  ${i < failing ? red(figure) : figure}  ${printable(path)}  ${dim(printable([`${Math.round(duplicatedWords)} of ${Math.round(words)} words`, ...from].join('; ')))}`;
    }),
    ...(shown.length < rates.length ? [`  … and ${rates.length - shown.length} more`] : []),
    ...(maxRate === undefined ? [] : [`${counted(failing, 'document')} over the limit of ${formatRate(maxRate)}.`]),
    '',
  ];
}
