/** The comment that takes one paragraph out of the comparison, and changes nothing that a reader sees. */
import { applyEdits, type TextEdit } from '../edits/text-edit';
import { enabledParts } from '../formats/disabling';
import { type Block, proseOf } from '../formats/format';
import type { Part } from '../formats/layout';
import type { Document, Place } from '../index/document';
import { markdownPlacements, mdxPlacements } from './markdown';
import { DIRECTIVE, insertion, lineAbove, type Placements, type Site, siteOf } from './placement';
import { restructuredTextPlacements } from './restructured-text';

const ONLY_OPENING_TAGS = /^\s*(?:<[a-z][^<>]*>\s*)*$/i;

/** A comment counts only at the very start of a line. After an empty line, it would end a list. */
function asciidocPlacements({ document, block, lineStart, lineEnd }: Site): TextEdit[] {
  const comment = `// ${DIRECTIVE}`;
  const { layout, text } = document;
  const index = layout.indexOf(block.start);
  const continuesList = block.kind === 'listItem' && index > 0 && layout.kindAt(index - 1) !== 'heading';
  if (!continuesList) return [insertion(lineStart, comment + lineEnd)];
  const endOfTextAbove = text.slice(0, lineStart).trimEnd().length;
  return [insertion(endOfTextAbove, lineEnd + comment)];
}

/** A comment swallows its line end and the next line's indentation, so it may stand in the middle of a line too. */
function latexPlacements(site: Site): TextEdit[] {
  const comment = `% ${DIRECTIVE}`;
  return [lineAbove(site, comment), insertion(site.block.start, comment + site.lineEnd)];
}

/** A block comment may stand wherever text does, as in a list item or a cell. */
function typstPlacements(site: Site): TextEdit[] {
  const inLine = insertion(site.block.start, `/* ${DIRECTIVE} */`);
  return site.prefix.trim() === '' ? [lineAbove(site, `// ${DIRECTIVE}`), inLine] : [inLine];
}

function taggedPlacements(site: Site): TextEdit[] {
  const { block, prefix } = site;
  const comment = `<!-- ${DIRECTIVE} -->`;
  const inLine = insertion(block.start, comment);
  return ONLY_OPENING_TAGS.test(prefix) ? [lineAbove(site, comment), inLine] : [inLine];
}

/** By the name of the format. In plain text the directive would be a line that every reader sees. */
const PLACEMENTS: Partial<Record<string, Placements>> = {
  markdown: markdownPlacements,
  mdx: mdxPlacements,
  quarto: markdownPlacements,
  rmarkdown: markdownPlacements,
  rst: restructuredTextPlacements,
  asciidoc: asciidocPlacements,
  latex: latexPlacements,
  typst: typstPlacements,
  html: taggedPlacements,
  xml: taggedPlacements,
};

/** Whether the edited document has exactly these parts, each with the kind and the words that it had. */
function leavesOnly(expected: readonly Part[], document: Document, edit: TextEdit): boolean {
  const { format } = document;
  const editedText = applyEdits(document.text, [edit]);
  const parts = enabledParts(editedText, format);
  const isUnchanged = (part: Part, i: number): boolean => {
    if (part.kind !== expected[i].kind) return false;
    const source = editedText.slice(part.start, part.end);
    return source === document.source(expected[i]) || proseOf(source, format) === document.prose(expected[i]);
  };
  return parts.length === expected.length && parts.every(isUnchanged);
}

/** The edit for the block in which a place starts, or nothing if no comment can reach that block alone. */
export function ignoringEditAt({ document, start }: Place): TextEdit | undefined {
  const placements = PLACEMENTS[document.format.name];
  if (!placements) return undefined;
  const parts = enabledParts(document.text, document.format);
  // The last one is the innermost: a note, and not the paragraph that holds it.
  const block = parts.findLast(
    (part): part is Block => part.kind !== 'code' && part.start <= start && start < part.end,
  );
  if (!block) return undefined;
  const others = parts.filter((part) => part !== block);
  return placements(siteOf(document, block)).find((edit) => leavesOnly(others, document, edit));
}
