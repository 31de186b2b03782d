/** Each borrowed passage beside its source. */
import * as l10n from '@vscode/l10n';
import type { Passage, Stretch } from '../../../engine/borrowing/checked-document';
import { sourcePlaceOf } from '../../../engine/borrowing/passages';
import type { Place } from '../../../engine/index/document';
import { abridge } from '../../../engine/matching/abridge';
import { differences } from '../../../engine/matching/differences';
import { isInOtherWords } from '../../../engine/matching/verifier';
import { placeName } from '../../place-names';
import { eachLazily, type Html, html } from '../html';
import { linkTo } from '../links';
import { type Mark, mark, markedText, nameOfMark } from '../marked-text';
import { note, type Section } from '../parts';
import type { Numbering } from './numbering';

/** These are in characters. */
const LONGEST_SOURCE = 3000;
const CONTEXT = 30;

export function markOf(stretch: Stretch, { checked }: Numbering): Mark {
  return { ...checked.body.placeOf(stretch), kind: stretch.kind };
}

/** The words that the passage has too are marked. Other words have none to mark, so all of them are. */
function sourceText(here: Place, there: Place, { borrowing: { kind } }: Passage): Html {
  const source = there.document.prose(there);
  const whole = [{ text: source, state: 'shared' as const }];
  const segments = isInOtherWords(kind) ? whole : differences(here.document.prose(here), source).b;
  const parts = abridge(segments, LONGEST_SOURCE).map(({ text, state }) =>
    state === 'changed' ? text : mark(kind, text),
  );
  return html`${parts}`;
}

function sourceCaption(there: Place, { borrowing: { sources } }: Passage, numbering: Numbering): Html {
  const { document } = there;
  const others = new Set(sources.map((copy) => copy.document));
  others.delete(document);
  const name = linkTo(numbering.sourceAnchor(document), `[${numbering.ofSource(document)}] ${document.path}`);
  const more = others.size > 0 && ` · ${l10n.t('Other sources with this text: {0}', others.size)}`;
  return html`<small>${name} · ${placeName(there)}${more}</small>`;
}

function passageRow(passage: Passage, numbering: Numbering, linksToText: boolean): Html {
  const { checked } = numbering;
  const here = checked.placeOf(passage);
  const kinds = new Set(passage.stretches.map(({ kind }) => nameOfMark(kind)));
  const where = linkTo(linksToText ? numbering.markAnchor(passage) : undefined, placeName(here));
  const caption = html`<small><b>${numbering.ofPassage(passage)}</b> · ${[...kinds].join(' + ')} · ${where}</small>`;
  const marks = passage.stretches.map((stretch) => markOf(stretch, numbering));
  const own = html`<p>${caption}<br>${markedText(passage.finding.paragraph, marks, { context: CONTEXT })}</p>`;
  const there = sourcePlaceOf(passage.borrowing);
  const text = sourceText(here, there, passage);
  const source = html`<p class="source">${sourceCaption(there, passage, numbering)}<br>${text}</p>`;
  return html`<div class="row" id="${numbering.passageAnchor(passage)}">${own}${source}</div>\n`;
}

export function passagesSection(numbering: Numbering, linksToText: boolean): Section | undefined {
  const { passages } = numbering.checked;
  if (passages.length === 0) return undefined;
  const explanation = l10n.t('On the left, the marked text is what counts. On the right is its closest source.');
  const rows = eachLazily(passages, (passage) => passageRow(passage, numbering, linksToText));
  return {
    anchor: `${numbering.anchor}-passages`,
    title: l10n.t('Passages beside their sources'),
    content: html`${note(explanation)}${rows}`,
  };
}
