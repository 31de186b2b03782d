/** Places as a reader of the printed document would look for them. */
import * as l10n from '@vscode/l10n';
import type { Document, Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import type { Span } from '../engine/text/span';

/** In characters. */
const LONGEST_HEADING = 60;
const CHINESE_NUMBER = /^第[\s\d一二三四五六七八九十]+[章节節]\s/;

function positionName({ document, start }: Place): string {
  const { page, paragraph } = document.printedAt(start);
  if (page) return l10n.t('page {0}', page);
  if (paragraph) return l10n.t('paragraph {0}', paragraph);
  const { cell, line } = document.positionAt(start);
  return cell ? l10n.t('cell {0}', cell) : l10n.t('line {0}', line);
}

/** Prose loses a space between Chinese characters, which in a heading parts the number from the name. */
export function headingText(document: Document, heading: Span): string {
  const number = CHINESE_NUMBER.exec(document.source(heading))?.[0] ?? '';
  const name = document.prose({ start: heading.start + number.length, end: heading.end });
  return number + name;
}

function headingOver({ document, start }: Place): string | undefined {
  const { layout } = document;
  const heading = layout.headingOver(layout.indexOf(start));
  return heading < 0 ? undefined : clip(headingText(document, layout.spanAt(heading)), LONGEST_HEADING);
}

/** The nearest heading, and the page. A file that has no pages gives the paragraph or the line. */
export function placeName(place: Place): string {
  const heading = headingOver(place);
  return heading ? l10n.t('{0}, {1}', heading, positionName(place)) : positionName(place);
}
