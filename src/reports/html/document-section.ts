import * as l10n from '@vscode/l10n';
import { abridge, differences, type Segment } from '../../engine/matching/differences';
import type { Document } from '../../engine/index/document';
import type { Finding } from '../../engine/findings/finding';
import { bestPassagesOf } from '../../engine/findings/passages';
import { describeMatch, labelOf, messageOf } from '../messages';
import { type DocumentRate, formatRate } from '../rates';
import { type Html, html } from './html';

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
  const evidence = bestPassagesOf(finding);
  const parts = evidence.map(({ here, there, match }, i) => {
    const [text, source] = [here, there].map((each) => each.document.prose(each));
    const whole: Segment[] = [{ text, state: 'shared' }];
    const { a, b } = text === source ? { a: whole, b: whole } : differences(text, source);
    const number = evidence.length > 1 && html`<sup>${i + 1}</sup> `;
    const message =
      evidence.length > 1 || match !== finding.matches[0]
        ? describeMatch({ ...match, place: there }, place)
        : messageOf(finding);
    return {
      own: html`${document.prose({ start: i > 0 ? evidence[i - 1].here.end : paragraph.start, end: here.start })} ${number}${marked(a)} `,
      source: html`${i > 0 && html`<br>`}${number}<small${match.conflicts && html` class="conflict"`}>${message}</small><br>${marked(abridge(b, LONGEST_SOURCE))}`,
    };
  });
  const after = document.prose({ start: evidence[evidence.length - 1].here.end, end: paragraph.end });
  return html`<div class="row"><p><small>${labelOf(place, place)}</small><br>${parts.map(({ own }) => own)}${after}</p><p class="source">${parts.map(({ source }) => source)}</p></div>\n`;
}

/** Every block of the document in order, so that the findings are seen in their place. */
function wholeText({ document, findings }: Section): Html[] {
  const byStart = new Map(findings.map((finding) => [finding.paragraph.start, finding]));
  return document.format.blocks(document.text).map((block) => {
    const finding = byStart.get(block.start);
    if (finding) return findingRow(finding);
    return block.kind === 'heading'
      ? html`<div class="row"><h3>${document.prose(block)}</h3></div>`
      : html`<div class="row"><p>${document.prose(block)}</p></div>`;
  });
}

/** `isWhole` shows all of the text, open. Otherwise there are only the findings, folded. */
export function documentSection(section: Section, isWhole: boolean): Html {
  const { id, findings, rate } = section;
  const sources = rate.sources.map((source) => `${source.path} ${formatRate(source.rate)}`).join('; ');
  return html`<details id="${id}"${isWhole && html` open`}><summary><b>${formatRate(rate.rate)}</b> ${rate.path} <small>${l10n.t('{0} of {1} words', Math.round(rate.duplicatedWords), Math.round(rate.words))}</small></summary>
${sources && html`<p class="note">${l10n.t('Sources: {0}', sources)}</p>`}
${isWhole ? wholeText(section) : findings.map(findingRow)}</details>\n`;
}
