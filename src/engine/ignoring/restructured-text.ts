import type { TextEdit } from '../edits/text-edit';
import { DIRECTIVE, indentationOf, insertion, type Site } from './placement';

const COMMENT = `.. ${DIRECTIVE}`;
const ONLY_LIST_MARKERS = /^\s*(?:(?:[-*+•]|\(?(?:\d+|#|[a-zA-Z])[.)])\s+)*$/;
const FOOTNOTE_LABEL = /^\s*\.\. +\[[^\]]+\] +$/;
const DIRECTIVE_OPENING = /^\s*\.\. +[\w:+.-]+:: *$/;
/** Its first paragraph has a role of its own, as a caption or as the rest of a label. */
const NEEDS_PARAGRAPH_FIRST = /^\s*\.\. +(?:figure|deprecated|version\w+)::/;
const DIRECTIVE_OPTION = /^\s+:[\w -]+:(?: |$)/;
const LABEL = /^\s*\.\. +_[^:]+:\s*$/;
const WRITTEN_LINE = /^.*\S.*$/gm;
const SECOND_LINE_INDENTATION = /[\r\n]([ \t]*)\S/;
/** The indentation that docutils itself gives to the content of explicit markup. */
const CONTENT_INDENT = '   ';

/** The lines before an offset that are not empty, the nearest first. */
function linesBefore(text: string, offset: number): RegExpExecArray[] {
  return [...text.slice(0, offset).matchAll(WRITTEN_LINE)].reverse();
}

/** A label names the element after it, so the comment goes above the element's labels too. */
function aboveElement({ document: { text }, lineEnd }: Site, lineStart: number): TextEdit {
  const indentation = indentationOf(text.slice(lineStart));
  let start = lineStart;
  for (const line of linesBefore(text, lineStart)) {
    if (!LABEL.test(line[0]) || indentationOf(line[0]) !== indentation) break;
    start = line.index;
  }
  return insertion(start, indentation + COMMENT + lineEnd + lineEnd);
}

/** The comment takes the block's place, and the block follows with this indentation. */
function inPlace({ block, lineEnd }: Site, indentation: string): TextEdit {
  return insertion(block.start, COMMENT + lineEnd + lineEnd + indentation);
}

/** A comment between two terms would cut their list in two. */
function isTerm({ document: { text }, block, prefix }: Site): boolean {
  const nextLine = /^[ \t]*(?:\r\n?|\n)([ \t]*)\S/.exec(text.slice(block.end));
  return nextLine !== null && nextLine[1].length > prefix.length;
}

/** A comment is a body element, so a field, a line block and a drawn table have no room for one. */
export function restructuredTextPlacements(site: Site): TextEdit[] {
  const { document, block, lineStart, prefix } = site;
  if (block.hasFixedWidth) return [];
  if (DIRECTIVE_OPENING.test(prefix)) return [aboveElement(site, lineStart)];
  if (FOOTNOTE_LABEL.test(prefix)) {
    const ofSecondLine = SECOND_LINE_INDENTATION.exec(document.source(block))?.[1];
    return [inPlace(site, ofSecondLine ?? indentationOf(prefix) + CONTENT_INDENT)];
  }
  if (!ONLY_LIST_MARKERS.test(prefix) || isTerm(site)) return [];

  const opening = linesBefore(document.text, lineStart).find(([line]) => !DIRECTIVE_OPTION.test(line));
  const isInOpening = opening && indentationOf(opening[0]).length < indentationOf(prefix).length;
  if (isInOpening && NEEDS_PARAGRAPH_FIRST.test(opening[0])) return [aboveElement(site, opening.index)];
  if (prefix.trim() === '') return [aboveElement(site, lineStart)];
  return [inPlace(site, prefix.replace(/\S/g, ' '))];
}
