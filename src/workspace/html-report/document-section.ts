import * as l10n from '@vscode/l10n';
import { abridge, differences, type Segment } from '../../engine/compare/differences';
import type { Document } from '../../engine/duplicates/document';
import { conflictOf, type Finding } from '../../engine/duplicates/finding';
import { labelOf, messageOf } from '../describe';
import type { DocumentRate } from '../rates';
import { type Html, html, percent } from './html';

export interface Section {
  /** Its anchor. */
  id: string;
  document: Document;
  findings: readonly Finding[];
  rate: DocumentRate;
}

const LONGEST_SOURCE = 3000;

function marked(segments: readonly Segment[]): (Html | string)[] {
  return segments.map(({ text, state }) => (state === 'changed' ? text : html`<mark>${text}</mark>`));
}

function findingRow(finding: Finding): Html {
  const { paragraph, place } = finding;
  const { document } = place;
  const match = conflictOf(finding) ?? finding.matches[0];
  const [text, source] = [place, match.place].map((each) => each.document.prose(each));
  const whole: Segment[] = [{ text, state: 'shared' }];
  const { a, b } = text === source ? { a: whole, b: whole } : differences(text, source);
  const [before, after] = [document.prose({ start: paragraph.start, end: place.start }), document.prose({ start: place.end, end: paragraph.end })];
  return html`<div class="row"><p><small>${labelOf(place, place)}</small><br>${before} ${marked(a)} ${after}</p><p class="source"><small${match.conflicts && html` class="conflict"`}>${messageOf(finding)}</small><br>${marked(abridge(b, LONGEST_SOURCE))}</p></div>\n`;
}

/** Every block of the document in order, so that the findings are seen in their place. */
function wholeText({ document, findings }: Section): Html[] {
  const byStart = new Map(findings.map((finding) => [finding.paragraph.start, finding]));
  return document.format.blocks(document.text).map((block) => {
    const finding = byStart.get(block.start);
    if (finding) return findingRow(finding);
    return block.heading ? html`<div class="row"><h3>${document.prose(block)}</h3></div>` : html`<div class="row"><p>${document.prose(block)}</p></div>`;
  });
}

/** `isWhole` shows all of the text, open. Otherwise there are only the findings, folded. */
export function documentSection(section: Section, isWhole: boolean): Html {
  const { id, findings, rate } = section;
  const sources = rate.sources.map((source) => `${source.path} ${percent(source.rate)}`).join('; ');
  return html`<details id="${id}"${isWhole && html` open`}><summary><b>${percent(rate.rate)}</b> ${rate.path} <small>${l10n.t('{0} of {1} words', Math.round(rate.duplicatedWords), Math.round(rate.words))}</small></summary>
${sources && html`<p class="note">${l10n.t('Sources: {0}', sources)}</p>`}
${isWhole ? wholeText(section) : findings.map(findingRow)}</details>\n`;
}
