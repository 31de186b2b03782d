/** Sphinx reads an included file as lines of the page, so references, labels and relative paths keep their meaning. */
import { wayTo } from '../../edits/addresses';
import type { TextEdit } from '../../edits/text-edit';
import { anyNameIn, anyOf, sequence } from '../../formats/patterns';
import { LIST_MARKER, restructuredTextNesting } from '../nesting/restructured-text';
import { noPlaceForInclude, type Obstacle, tiedToPage } from '../obstacle';
import { indentOf, isBlank, leadOf, linesAbove, linesBelow, type Passage, replacing, textOf } from '../passage';
import type { Exclusion, Site } from '../site';

export interface SphinxConfig {
  /** The source folder. */
  root: string;
  /** The endings of the files that are built. */
  pageEndings: readonly string[];
  isExcluded: Exclusion;
  /** Whether pages go through a template engine as they are read, which an included file does not. */
  fillsTemplates: boolean;
}

const MARKERS_ONLY = new RegExp(`^ *(?:${LIST_MARKER})*$`);
const ADMONITION_NAME = anyNameIn('note warning tip hint important caution danger error attention seealso todo');
const ADMONITION_LEAD = new RegExp(sequence(/^ *\.\. +/, ADMONITION_NAME, /:: +$/));
const DIRECTIVE = new RegExp(`^ *(?:${LIST_MARKER})*${/\.\. +(?<name>\S+?) ?::/.source}`);
const CONTAINER_NAME = anyNameIn(String.raw`
  admonition topic sidebar container compound only glossary versionadded versionchanged versionremoved deprecated
  tab tabs tab-set tab-item group-tab dropdown class function method attribute data exception describe option envvar
  confval`);
const OBJECT_IN_DOMAIN = /\w+:\w+/;
/** The directives that are known to read their content as reStructuredText. */
const READS_INCLUDES = new RegExp(`^${anyOf(ADMONITION_NAME, CONTAINER_NAME, OBJECT_IN_DOMAIN)}$`);
/** Sphinx takes these from the top of the page's own file. */
const PAGE_FIELD = /^:(?:orphan|nosearch|tocdepth|nocomments):/;
/** Its path counts from the file that it stands in, unlike any other. */
const FILE_OPTION = /^ +:file: +[^/].*/;
/** Sphinx looks for these in the pages' files, to write further pages. */
const AUTOSUMMARY = /\.\. autosummary::/;
/** It is the source of a quotation only while it stands in it. */
const ATTRIBUTION = /(?<![^])(?:---?|—) /;
const TIED_TO_FILE = new RegExp(anyOf(PAGE_FIELD, FILE_OPTION, AUTOSUMMARY, ATTRIBUTION), 'm');
const ADMONITION_OPTION = /^:(?:class|name|collapsible):/m;
const TEMPLATE = /\{[{%#].*/;
const ITEM = new RegExp(`^ *${LIST_MARKER}`);
const DIRECTIVE_OR_FIELD = /^\s*(?:\.\. |:[^`]+:(?: |$))/;
/** A paragraph that ends with two colons. A directive may do so too. */
const LITERAL_BLOCK_MARKER = /^(?!\s*\.\. ).*::\s*(?![^])/m;
const USUAL_INDENT = 3;

/** The lines that a passage is indented under, innermost first. */
function holdersOf(passage: Passage): string[] {
  let indent = indentOf(`${leadOf(passage)}.`);
  return linesAbove(passage).filter((line) => {
    const isHolder = !isBlank(line) && indentOf(line) < indent;
    if (isHolder) indent = indentOf(line);
    return isHolder;
  });
}

/** Where the include starts. In an admonition, it goes on a line of its own, in line with the rest of the content. */
function columnOf(passage: Passage): number {
  const lead = leadOf(passage);
  if (!ADMONITION_LEAD.test(lead)) return lead.length;
  const nextLine = linesBelow({ ...passage, end: passage.start }).find((line) => !isBlank(line)) ?? '';
  return indentOf(nextLine) > indentOf(lead) ? indentOf(nextLine) : indentOf(lead) + USUAL_INDENT;
}

function obstacleAbove(passage: Passage): Obstacle | undefined {
  const lead = leadOf(passage);
  if (!MARKERS_ONLY.test(lead) && !ADMONITION_LEAD.test(lead)) return noPlaceForInclude(lead);
  const unknown = holdersOf(passage).find((line) => {
    const name = DIRECTIVE.exec(line)?.groups?.name;
    const isInDirective = name !== undefined && line.indexOf('.. ') < lead.length;
    return isInDirective && !READS_INCLUDES.test(name);
  });
  if (unknown) return noPlaceForInclude(unknown);
  // Text right under a directive or a field may be its argument.
  const above = linesAbove(passage).at(0) ?? '';
  return isBlank(lead) && DIRECTIVE_OR_FIELD.test(above) ? noPlaceForInclude(above) : undefined;
}

/** A literal block needs the `::` before it, and the include would take indented lines for its own content. */
function leadsOn(passage: Passage): boolean {
  const below = linesBelow(passage);
  const nextText = below.find((line) => !isBlank(line)) ?? '';
  const column = columnOf(passage);
  const startsNextItem = indentOf(nextText) < column && ITEM.test(nextText);
  const runsOn = !isBlank(below.at(0) ?? '') && !startsNextItem;
  return runsOn || indentOf(nextText) > column || LITERAL_BLOCK_MARKER.test(textOf(passage));
}

function obstacleTo(passage: Passage): Obstacle | undefined {
  if (leadsOn(passage)) return { reason: 'tiedToNeighbour' };
  const text = textOf(passage);
  const option = ADMONITION_LEAD.test(leadOf(passage)) ? tiedToPage(text, ADMONITION_OPTION) : undefined;
  return obstacleAbove(passage) ?? option ?? tiedToPage(text, TIED_TO_FILE);
}

function includeAt(passage: Passage, directive: string): TextEdit {
  const lead = leadOf(passage);
  if (!ADMONITION_LEAD.test(lead)) return replacing(passage, directive);
  const start = passage.start - (lead.length - lead.trimEnd().length);
  return replacing({ ...passage, start }, `\n\n${' '.repeat(columnOf(passage))}${directive}`);
}

export function sphinxSite({ root, pageEndings, isExcluded, fillsTemplates }: SphinxConfig): Site {
  const isPage = (file: string): boolean => pageEndings.some((ending) => file.endsWith(ending)) && !isExcluded(file);
  return {
    tool: 'Sphinx',
    root,
    nesting: restructuredTextNesting,
    usualFile(name) {
      const files = ['.rst', '.rst.txt'].map((ending) => `${root}_snippets/${name}${ending}`);
      return files.find((file) => !isPage(file)) ?? `${root}_snippets/${name}.rst.inc`;
    },
    canInclude: (file) => file.startsWith(root) && !isPage(file),
    obstacleTo: (passage) =>
      obstacleTo(passage) ?? (fillsTemplates ? tiedToPage(textOf(passage), TEMPLATE) : undefined),
    include: (passage, file) => [includeAt(passage, `.. include:: /${wayTo(file, root)}`)],
  };
}
