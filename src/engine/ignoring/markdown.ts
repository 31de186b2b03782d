import type { TextEdit } from '../edits/text-edit';
import { DIRECTIVE, insertion, type Site } from './placement';

const ONLY_QUOTE_MARKERS = /^[\s>]*$/;
const ONLY_QUOTE_AND_LIST_MARKERS = /^(?:[\s>]|[-*+]\s|\d+[.)]\s)*$/;
const LIST_MARKER_CHARACTER = /[^\s>]/g;
/** The box of a task, or the colon of a definition. The block includes it, and it must stay first. */
const LEADING_SIGN = /^(?:\[[ xX]\]|:)[ \t]+/;

/** A comment that starts a line makes the rest of that line raw HTML, so there it gets the line to itself. */
function placements({ document, block, prefix, lineEnd }: Site, comment: string): TextEdit[] {
  const sign = LEADING_SIGN.exec(document.source(block))?.[0];
  if (sign) return [insertion(block.start + sign.length, `${comment} `)];
  if (!ONLY_QUOTE_AND_LIST_MARKERS.test(prefix)) return [insertion(block.start, `${comment} `)];
  // This is the first cell of a row that has no leading bar.
  if (block.kind === 'tableCell' && ONLY_QUOTE_MARKERS.test(prefix)) return [];
  return [insertion(block.start, comment + lineEnd + prefix.replace(LIST_MARKER_CHARACTER, ' '))];
}

export function markdownPlacements(site: Site): TextEdit[] {
  return placements(site, `<!-- ${DIRECTIVE} -->`);
}

export function mdxPlacements(site: Site): TextEdit[] {
  return placements(site, `{/* ${DIRECTIVE} */}`);
}
