/** The figures of a checked document: overall, by chapter and by source. */
import * as l10n from '@vscode/l10n';
import type { Source, Tally } from '../../../engine/borrowing/checked-document';
import { COUNTED_KINDS } from '../../../engine/borrowing/kinds';
import { bodyRateOf, sourceRateOf, talliedChapters } from '../../library-rates';
import { formatRate, withCommas } from '../../numbers';
import { describeUnits, nameOfChapter, rateNames } from '../../rate-messages';
import { type Html, html } from '../html';
import { linkTo } from '../links';
import { mark, nameOfMark } from '../marked-text';
import { bar, figureRow, note, type Section, table } from '../parts';
import type { Numbering } from './numbering';

export function barOf({ length, byKind }: Tally): Html {
  return bar(COUNTED_KINDS.map((kind) => ({ kind, share: byKind[kind] / length })));
}

export function largestSourceRate({ checked, sources }: Numbering): number {
  return sources.length > 0 ? sourceRateOf(sources[0], checked) : 0;
}

/** The key to the marks, with the share of the body that has each. 0% would say that a kind had been looked for. */
function keyWithShares({ length, byKind }: Tally): Html {
  const shares = COUNTED_KINDS.map((kind) => {
    const share = byKind[kind] > 0 && ` ${formatRate(byKind[kind] / length)}`;
    return html` <span>${mark(kind, nameOfMark(kind))}${share}</span>`;
  });
  return html`<p class="key"><b>${l10n.t('Key')}</b>${shares}</p>\n`;
}

export function mainFigures(numbering: Numbering): Html {
  const { checked, sources } = numbering;
  const tally = checked.tally();
  const rates = bodyRateOf([tally]);
  const names = rateNames();
  const largest = sources.at(0)?.document;
  const firstPassage = checked.passages.at(0);
  const firstQuotation = checked.stretches.find(({ kind }) => kind === 'quoted')?.passage;
  const figures = figureRow([
    {
      value: formatRate(rates.rate),
      label: names.overall,
      detail: describeUnits(rates),
      anchor: firstPassage && numbering.passageAnchor(firstPassage),
    },
    {
      value: formatRate(rates.rateWithoutQuotes),
      label: names.withoutQuotes,
      detail: l10n.t('{0} words are quoted and cited', withCommas(tally.byKind.quoted)),
      anchor: firstQuotation && numbering.passageAnchor(firstQuotation),
    },
    {
      value: formatRate(largestSourceRate(numbering)),
      label: names.largestSource,
      detail: largest?.path,
      anchor: largest && numbering.sourceAnchor(largest),
    },
  ]);
  return html`${figures}${keyWithShares(tally)}`;
}

/** `linksToText` is set if the page has the whole text. */
export function chaptersSection(numbering: Numbering, linksToText: boolean): Section | undefined {
  const chapters = talliedChapters(numbering.checked);
  if (chapters.length < 2) return undefined;
  const names = rateNames();
  const columns = [
    { name: l10n.t('Chapter') },
    { name: l10n.t('Words'), isNumber: true },
    { name: l10n.t('Duplicated'), isNumber: true },
    { name: names.overall, isNumber: true },
    { name: names.withoutQuotes, isNumber: true },
    { name: '' },
  ];
  const rows = chapters.map(({ title, span, tally }) => {
    const { units, duplicatedUnits, rate, rateWithoutQuotes } = bodyRateOf([tally]);
    const anchor = linksToText && title !== '' ? numbering.headingAnchor(span.start) : undefined;
    return [
      linkTo(anchor, nameOfChapter(title)),
      withCommas(units),
      withCommas(duplicatedUnits),
      html`<b>${formatRate(rate)}</b>`,
      formatRate(rateWithoutQuotes),
      barOf(tally),
    ];
  });
  return { anchor: `${numbering.anchor}-chapters`, title: l10n.t('Chapters'), content: table(columns, rows) };
}

/** The passages that share some text with a source, whichever source they are shown beside. */
function passageLinks({ spans }: Source, numbering: Numbering): Html {
  const { checked } = numbering;
  const stretches = spans.flatMap((span) => checked.stretchesIn(span));
  const passages = new Set(stretches.map(({ passage }) => passage));
  const links = Array.from(passages, (passage) =>
    linkTo(numbering.passageAnchor(passage), numbering.ofPassage(passage)),
  );
  return html`<div class="places">${links.map((link) => html`${link} `)}</div>`;
}

function sourceName({ document }: Source, numbering: Numbering): Html {
  return html`<b id="${numbering.sourceAnchor(document)}">[${numbering.ofSource(document)}]</b> ${document.path}`;
}

export function sourcesSection(numbering: Numbering): Section | undefined {
  const { checked, sources } = numbering;
  if (sources.length === 0) return undefined;
  const columns = [
    { name: l10n.t('Source') },
    { name: l10n.t('Duplicated'), isNumber: true },
    { name: l10n.t('Rate'), isNumber: true },
    { name: l10n.t('Passages') },
  ];
  const rows = sources.map((source) => [
    sourceName(source, numbering),
    withCommas(source.borrowed),
    html`<b>${formatRate(sourceRateOf(source, checked))}</b>`,
    passageLinks(source, numbering),
  ]);
  const explanation = l10n.t(
    'A passage counts for each source that has it, so these may add up to more than the whole.',
  );
  const content = html`${note(explanation)}${table(columns, rows)}`;
  return { anchor: `${numbering.anchor}-sources`, title: l10n.t('Sources'), content };
}
