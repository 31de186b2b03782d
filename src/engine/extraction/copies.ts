/** Which copies can move, and which of them would read the same from one snippet. */
import { applyEdits } from '../edits/text-edit';
import { anyOf } from '../formats/patterns';
import type { Place } from '../index/document';
import type { Span } from '../text/span';
import { noPlaceForInclude, type Obstacle } from './obstacle';
import { isBlank, leadOf, partsIn, type Passage, tailOf, textOf } from './passage';
import type { Site } from './site';

/** A passage with the site that builds its page. */
export interface SitedPassage extends Passage {
  site: Site;
}

/** These end a line on purpose: in Markdown, in AsciiDoc, and after a comment in LaTeX. */
const MEANT_BREAK = anyOf(/ {2}/, /\\/, / \+/, /%.*/);
const WRAP = new RegExp(String.raw`(?<!${MEANT_BREAK}) ?\n *`, 'g');
const HAN_OR_WIDE_SIGN = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u.source;
const WRAP_IN_CHINESE = new RegExp(String.raw`(?<=${HAN_OR_WIDE_SIGN})\n *(?=${HAN_OR_WIDE_SIGN})`, 'gu');

/** A paragraph with the white space that ends its last line, and with its marker if the site needs that. */
export function wholeLinesOf(paragraph: SitedPassage): SitedPassage {
  const tail = tailOf(paragraph);
  const start = paragraph.start - (paragraph.site.takesMarkers ? leadOf(paragraph).length : 0);
  return { ...paragraph, start, end: paragraph.end + (isBlank(tail) ? tail.length : 0) };
}

/** Why a paragraph of its own, as opposed to a whole construct, has no lines that an include could replace. */
export function obstacleToParagraph(paragraph: Place): Obstacle | undefined {
  if (partsIn(paragraph).some(({ kind }) => kind === 'tableCell')) return { reason: 'inTable' };
  const tail = tailOf(paragraph);
  if (!isBlank(tail)) return { reason: 'tiedToNeighbour' };
  // Tools disagree on how wide a tab is.
  const isIndentedByTab = /^ *\t/m.test(leadOf(paragraph) + paragraph.document.source(paragraph));
  return isIndentedByTab && paragraph.document.format.name !== 'latex' ? noPlaceForInclude('⇥') : undefined;
}

function holdsTitle({ document, start, end }: Place): boolean {
  const first = document.layout.indicesOf('heading').at(0);
  if (first === undefined) return false;
  const heading = document.layout.partAt(first);
  return heading.kind === 'heading' && heading.level === 1 && start <= heading.start && heading.start < end;
}

export function obstacleTo(passage: SitedPassage): Obstacle | undefined {
  return holdsTitle(passage) ? { reason: 'describesPage' } : passage.site.obstacleTo(passage);
}

export function snippetOf(passage: SitedPassage, file: string): string {
  return (passage.site.snippetOf?.(passage, file) ?? textOf(passage)).trimEnd();
}

export function siteKeyOf({ site }: SitedPassage): string {
  return `${site.tool} ${site.root}`;
}

/** Of some spans in order, those that do not start inside an earlier one. */
function outermost(spans: readonly Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans) if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

/** Equal for the passages that one snippet can stand for. They may be wrapped differently. */
export function keyOf(passage: SitedPassage): string {
  const { document, site } = passage;
  const text = snippetOf(passage, `${site.root}snippet`);
  const wrapped = site.showsLineBreaks?.(passage) ? [] : document.format.blocks(text);
  // A note inside a paragraph is unwrapped with it.
  const unwrapping = outermost(wrapped).map(({ start, end }) => {
    return { start, end, text: text.slice(start, end).replace(WRAP_IN_CHINESE, '').replace(WRAP, ' ') };
  });
  return `${siteKeyOf(passage)}\n${applyEdits(text, unwrapping)}`;
}
