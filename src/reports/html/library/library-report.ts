/** The report on documents that were checked against a library, such as a thesis against its sources. */
import * as l10n from '@vscode/l10n';
import { bodyRateOf, largestSourceOf, leftOutOf } from '../../library-rates';
import { distinctConflicts } from '../../distinct-conflicts';
import { formatRate, withCommas } from '../../numbers';
import type { Pieces } from '../../pieces';
import { describeBodyRate, describeLeftOut, describeUnits, rateNames } from '../../rate-messages';
import { checkedDocumentsOf } from '../../report';
import type { Scan } from '../../scan';
import { eachLazily, type Html, html } from '../html';
import { Links, linkTo } from '../links';
import { type Fact, reportPage, skippedWarning, warningList } from '../page';
import { figureRow, note, type Section, sectionsOf, table, withContents } from '../parts';
import { describeTargets, settingsFacts } from '../settings-facts';
import { conflictSection } from '../warning-sections';
import { Numbering } from './numbering';
import { passagesSection } from './passage-rows';
import { barOf, chaptersSection, largestSourceRate, mainFigures, sourcesSection } from './rate-tables';
import { wholeTextSection } from './whole-text';

/** Up to this many units, which is several theses, the documents are shown in full. */
const MOST_UNITS_IN_FULL = 400_000;

function factsOf(scan: Scan, checkedCount: number): Fact[] {
  const { workspace } = scan;
  const { targets, library, index } = workspace;
  const own = targets.filter((target) => !library.includes(target));
  const sourceCount = withCommas(index.size - checkedCount);
  return [
    { name: l10n.t('Checked'), value: describeTargets(own, workspace) },
    {
      name: l10n.t('Against'),
      value: l10n.t('{0}, and nothing else. Documents there: {1}', describeTargets(library, workspace), sourceCount),
    },
    ...settingsFacts(scan),
  ];
}

function overviewOf(numbering: Numbering): Html {
  return html`${mainFigures(numbering)}${note(describeLeftOut(leftOutOf(numbering.checked.document)))}`;
}

function sectionsFor(numbering: Numbering, isWhole: boolean): (Section | undefined)[] {
  return [
    chaptersSection(numbering, isWhole),
    sourcesSection(numbering),
    passagesSection(numbering, isWhole),
    isWhole ? wholeTextSection(numbering) : undefined,
  ];
}

function documentsSection(numberings: readonly Numbering[]): Section {
  const names = rateNames();
  const rateColumns = [names.overall, names.withoutQuotes, names.largestSource];
  const columns = [
    { name: l10n.t('Document') },
    ...[l10n.t('Words'), ...rateColumns].map((name) => ({ name, isNumber: true })),
    { name: '' },
  ];
  const rows = numberings.map((numbering) => {
    const { checked, anchor } = numbering;
    const tally = checked.tally();
    const { units, rate, rateWithoutQuotes } = bodyRateOf([tally]);
    return [
      linkTo(checked.passages.length > 0 ? anchor : undefined, checked.document.path),
      withCommas(units),
      html`<b>${formatRate(rate)}</b>`,
      formatRate(rateWithoutQuotes),
      formatRate(largestSourceRate(numbering)),
      barOf(tally),
    ];
  });
  return { anchor: 'documents', title: l10n.t('Documents'), content: table(columns, rows) };
}

/** They may be the chapters of one thesis, so their sum is given too. */
function totalFigures(numberings: readonly Numbering[]): Html {
  const rates = bodyRateOf(numberings.map(({ checked }) => checked.tally()));
  const names = rateNames();
  const largest = largestSourceOf(numberings.map(({ checked }) => checked));
  return figureRow([
    { value: formatRate(rates.rate), label: names.overall, detail: describeUnits(rates), anchor: 'documents' },
    { value: formatRate(rates.rateWithoutQuotes), label: names.withoutQuotes, anchor: 'documents' },
    { value: formatRate(largest?.rate ?? 0), label: names.largestSource, detail: largest?.path, anchor: 'documents' },
  ]);
}

function severalDocuments(numberings: readonly Numbering[], conflicts: Section | undefined, isWhole: boolean): Html {
  const parts = eachLazily(
    numberings.filter(({ checked }) => checked.passages.length > 0),
    (numbering) => html`<article class="new-page${!isWhole && ' lazy'}">
<h1 id="${numbering.anchor}">${numbering.checked.document.path}</h1>
${overviewOf(numbering)}${sectionsOf(sectionsFor(numbering, isWhole))}</article>\n`,
  );
  const lists = sectionsOf([conflicts, documentsSection(numberings)]);
  return html`${totalFigures(numberings)}${note(describeBodyRate())}${lists}${parts}`;
}

function oneDocument(numbering: Numbering, conflicts: Section | undefined, isWhole: boolean): Html {
  const [chapters, sources, ...texts] = sectionsFor(numbering, isWhole);
  const sections = withContents([chapters, sources, conflicts, ...texts]);
  return html`<div id="${numbering.anchor}">${overviewOf(numbering)}</div>${note(describeBodyRate())}${sections}`;
}

function conflictWarning(count: number): Html | undefined {
  const text = l10n.t('Passages that state a fact otherwise than their source: {0}', count);
  return warningList(l10n.t('Conflicts'), count > 0 ? [linkTo('conflicts', text)] : []);
}

export function libraryReport(scan: Scan): Pieces {
  const { workspace, findings } = scan;
  const all = checkedDocumentsOf(scan);
  const withPassages = all.filter(({ passages }) => passages.length > 0).map(({ document }) => document);
  const links = new Links(withPassages, []);
  const numberings = all.map((checked) => new Numbering(checked, links.anchorOfDocument(checked.document) ?? 'clean'));
  const isWhole = all.reduce((sum, { body }) => sum + body.length, 0) <= MOST_UNITS_IN_FULL;
  const conflicts = distinctConflicts(workspace, findings);
  const conflictList = conflictSection(conflicts, links);
  return reportPage({
    title: l10n.t('Text similarity report'),
    facts: factsOf(scan, all.length),
    warnings: [skippedWarning(workspace), conflictWarning(conflicts.length)],
    body:
      numberings.length === 1
        ? oneDocument(numberings[0], conflictList, isWhole)
        : severalDocuments(numberings, conflictList, isWhole),
  });
}
