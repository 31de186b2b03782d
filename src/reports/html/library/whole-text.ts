/** The whole body of a checked document, with each borrowed passage marked and numbered in its place. */
import * as l10n from '@vscode/l10n';
import { chaptersOf } from '../../../engine/borrowing/chapters';
import type { Passage } from '../../../engine/borrowing/checked-document';
import type { Part } from '../../../engine/formats/layout';
import { lengthOf } from '../../../engine/text/span';
import { matterIn } from '../../library-rates';
import { headingText } from '../../place-names';
import { nameOfMatter } from '../../rate-messages';
import { type Html, html } from '../html';
import { linkTo } from '../links';
import { markedText, markKey } from '../marked-text';
import { note, type Section } from '../parts';
import type { Numbering } from './numbering';
import { markOf } from './passage-rows';

interface Shown {
  start: number;
  content: Html;
}

/** In characters. */
const LONGEST_FRAGMENT = 20;

/** A PDF file gives a table or a formula as fragments, which would fill pages if each had a line. */
function isCell(part: Part): boolean {
  return part.kind === 'tableCell' || lengthOf(part) <= LONGEST_FRAGMENT;
}

class TextWriter {
  readonly #numbered = new Set<Passage>();
  readonly #chapterStarts: Set<number | undefined>;

  constructor(readonly numbering: Numbering) {
    this.#chapterStarts = new Set(chaptersOf(numbering.checked.document).map(({ title }) => title?.start));
  }

  /** The parts must come in order, since a passage has its number where it starts. */
  write(part: Part): Html {
    const { numbering } = this;
    const { document, body } = numbering.checked;
    const units = body.unitsOfBlocksIn({ start: part.start, end: part.start + 1 });
    const marks = numbering.checked
      .stretchesIn(units)
      .map((stretch) => ({ ...markOf(stretch, numbering), label: this.#labelOf(stretch.passage) }));
    const place = { document, start: part.start, end: part.end };
    const text = part.kind === 'heading' ? headingText(document, part) : markedText(place, marks);
    if (this.#chapterStarts.has(part.start))
      return html`<h3 id="${numbering.headingAnchor(part.start)}">${text}</h3>\n`;
    if (part.kind === 'heading') return html`<h4>${text}</h4>\n`;
    return isCell(part) ? html`<span class="cell">${text}</span> ` : html`<p>${text}</p>\n`;
  }

  #labelOf(passage: Passage): Html | undefined {
    if (this.#numbered.has(passage)) return undefined;
    this.#numbered.add(passage);
    const link = linkTo(this.numbering.passageAnchor(passage), this.numbering.ofPassage(passage));
    return html`<sup id="${this.numbering.markAnchor(passage)}">${link}</sup>`;
  }
}

export function wholeTextSection(numbering: Numbering): Section {
  const { document } = numbering.checked;
  const writer = new TextWriter(numbering);
  const parts = document.layout.parts().filter(({ kind }) => kind !== 'code');
  const shown: Shown[] = parts.map((part) => ({ start: part.start, content: writer.write(part) }));
  for (const { kind, title, blocks } of matterIn(document)) {
    const start = blocks.at(-1)?.end ?? title?.end ?? 0;
    shown.push({ start, content: note(html`<i>${l10n.t('Left out: {0}', nameOfMatter(kind))}</i>`) });
  }
  const text = shown.sort((a, b) => a.start - b.start).map(({ content }) => content);
  return {
    anchor: `${numbering.anchor}-text`,
    title: l10n.t('The whole text'),
    content: html`${markKey()}<div class="text">${text}</div>`,
    onPaper: 'new-page',
  };
}
