/** Each document with its rate and its sources. */
import * as l10n from '@vscode/l10n';
import { wordsBySource } from '../../../engine/findings/source-shares';
import type { Workspace } from '../../../workspace/workspace';
import { formatRate, withCommas } from '../../numbers';
import { mapLazily } from '../../pieces';
import { describeWordRate, describeWords } from '../../rate-messages';
import { type Html, html, withRestFolded } from '../html';
import type { Links } from '../links';
import { note, type Section, table } from '../parts';
import type { DocumentEntry } from './document-details';

const MOST_OPEN_DOCUMENTS = 25;
const MOST_OPEN_SOURCES = 2;
/** A family of thousands of copies would otherwise make a page of the square of that size. */
const MOST_SOURCES = 50;

function sourceList({ document, findings }: DocumentEntry, { index }: Workspace, links: Links): Html {
  const sources = [...wordsBySource(findings)].sort(([, a], [, b]) => b - a);
  const lines = sources.slice(0, MOST_SOURCES).map(([path, words]) => {
    const source = index.document(path);
    const name = source === document ? l10n.t('within itself') : source && links.toDocument(source);
    return html`<div>${formatRate(words / document.words)} ${name}</div>`;
  });
  if (sources.length > MOST_SOURCES) lines.push(html`<div>…</div>`);
  const describeRest = (): string => l10n.t('Further sources: {0}', withCommas(sources.length - MOST_OPEN_SOURCES));
  return html`<div class="places">${withRestFolded(lines, MOST_OPEN_SOURCES, describeRest)}</div>`;
}

export function documentsSection(entries: readonly DocumentEntry[], workspace: Workspace, links: Links): Section {
  const columns = [
    { name: l10n.t('Rate'), isNumber: true },
    { name: l10n.t('Document') },
    { name: l10n.t('Duplicated'), isNumber: true },
    { name: l10n.t('Sources') },
  ];
  const cellsOf = (entry: DocumentEntry): (Html | string)[] => [
    html`<b>${formatRate(entry.rate.rate)}</b>`,
    links.toDocument(entry.document),
    describeWords(entry.rate),
    sourceList(entry, workspace, links),
  ];
  const tableOf = (some: readonly DocumentEntry[]): Html => table(columns, mapLazily(some, cellsOf));
  const rest = entries.slice(MOST_OPEN_DOCUMENTS);
  const restSummary = l10n.t('Further documents: {0}', withCommas(rest.length));
  const folded = rest.length > 0 && html`<details><summary>${restSummary}</summary>${tableOf(rest)}</details>`;
  const method = describeWordRate(workspace.config.minLength);
  const content = html`${note(method)}${tableOf(entries.slice(0, MOST_OPEN_DOCUMENTS))}${folded}`;
  return { anchor: 'documents', title: l10n.t('Documents'), content };
}
