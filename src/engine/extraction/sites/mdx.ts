/** An MDX partial is compiled by itself. It sees nothing that its page defines, and its files count from itself. */
import { NOT_RELATIVE, rebaseAddress } from '../../edits/addresses';
import { applyEdits, type TextEdit } from '../../edits/text-edit';
import { anyOf } from '../../formats/patterns';
import { withUnixLineEnds } from '../../text/line-ends';
import { fileNameOf, folderOf } from '../../text/paths';
import { markdownNesting, withoutCode } from '../nesting/markdown';
import { type Obstacle, tiedToPage } from '../obstacle';
import { isBlank, leadOf, linesAbove, partsIn, type Passage, replacing, textOf } from '../passage';
import { dottedWayTo, hasNameStarting, type Site } from '../site';
import { frontMatterOf, obstacleInMarkdown } from './markdown';

const EXPRESSION = /(?<!\\)\{.*/;
const COMPONENT = /<[A-Z][\w.]*/;
const MODULE_STATEMENT = /^(?:import|export) .*/;
/** The page numbers its footnotes, and gives its headings their anchors and their table of contents. */
const FOOTNOTE = /\[\^[^\]]+\]/;
const HEADING = /^ *#{1,6} .*|^.+\n(?:=+|-+) *$/;
const DEFINITION = /^ *\[(?<label>[^\]]+)\]:/;
const END_OF_SUMMARY = /<!--\s*truncate\s*-->/;
const CODE_THAT_RUNS = /mdx-code-block|\bfile=\S+/;
const TIED_TO_FILE = new RegExp(
  anyOf(EXPRESSION, COMPONENT, MODULE_STATEMENT, FOOTNOTE, HEADING, DEFINITION, END_OF_SUMMARY),
  'm',
);
const READ_AS_COMMONMARK = /\bformat: *['"]?md\b/;
const INLINE_ADDRESS = /(?<=\]\(\s*)[^\s)]+/g;
/** A relative address with brackets or escapes, which is not simply the path of a file. */
const INTRICATE_ADDRESS = /\]\(\s*(?![a-z]+:|\/)[^\s)]*[<(%\\].*/;
/** The bundler follows an address that has an ending. The browser follows any other, from the page as before. */
const ADDRESS_OF_FILE = /^[^?#]*\.(?!html?\b)\w+(?:[?#]|$)/;

function labelKey(label: string): string {
  return label.toLowerCase().replace(/\s+/g, ' ');
}

function referenceIn(markup: string, { document }: Passage): string | undefined {
  const definitions = withUnixLineEnds(document.text).matchAll(new RegExp(DEFINITION, 'gm'));
  const labels = new Set(Array.from(definitions, ([, label]) => labelKey(label)));
  return markup.match(/\[[^[\]]+\](?!\()/g)?.find((reference) => labels.has(labelKey(reference.slice(1, -1))));
}

function obstacleTo(passage: Passage): Obstacle | undefined {
  if (READ_AS_COMMONMARK.test(frontMatterOf(passage.document.text))) return { reason: 'noIncludes' };
  const above = linesAbove(passage).at(0) ?? '';
  if (!isBlank(above) && !/^\s*(?::::|#|---)/.test(above)) return { reason: 'tiedToNeighbour' };
  // In a tight list, a paragraph has no element of its own. In a partial it would get one.
  const isInItem = leadOf(passage) !== '' && partsIn(passage).some(({ kind }) => kind === 'listItem');
  if (isInItem) return { reason: 'inList' };
  const text = textOf(passage);
  const markup = withoutCode(text);
  const reference = referenceIn(text, passage);
  if (reference) return { reason: 'tiedToPage', quote: reference };
  const tied = tiedToPage(text, TIED_TO_FILE, markup) ?? tiedToPage(text, INTRICATE_ADDRESS, markup);
  return obstacleInMarkdown(passage) ?? tied ?? tiedToPage(text, CODE_THAT_RUNS);
}

/** Docusaurus describes a page by its first line of text, unless the front matter does. */
function givesDescription(passage: Passage): boolean {
  const { document } = passage;
  if (/^description:/m.test(frontMatterOf(document.text))) return false;
  return !partsIn({ document, start: 0, end: passage.start }).some(({ kind }) => kind === 'paragraph');
}

function componentNameOf(file: string, pageText: string): string {
  const words =
    fileNameOf(file)
      .replace(/\.\w+$/, '')
      .match(/[a-z][a-z\d]*/gi) ?? [];
  const stem = words.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  // The ending keeps it apart from the components that a theme gives every page.
  let name = `${stem}Snippet`;
  for (let number = 2; pageText.includes(name); number++) name = `${stem}Snippet${number}`;
  return name;
}

function includeOf(passage: Passage, file: string, attributes: string): TextEdit[] {
  const { document, page } = passage;
  const name = componentNameOf(file, document.text);
  const frontMatter = frontMatterOf(document.text);
  const gapAbove = frontMatter.endsWith('\n') ? '\n' : '';
  const gapBelow = /^\r?\n/.test(document.text.slice(frontMatter.length)) ? '' : '\n';
  const top = { document, start: frontMatter.length, end: frontMatter.length };
  return [
    replacing(top, `${gapAbove}import ${name} from '${dottedWayTo(file, page)}';\n${gapBelow}`),
    replacing(passage, `<${name} ${attributes}/>`),
  ];
}

/** `root` is the folder that the site's pages are in, or those of one version in one language. */
function partialsIn(root: string): Pick<Site, 'root' | 'nesting' | 'usualFile' | 'canInclude'> {
  return {
    root,
    nesting: markdownNesting,
    usualFile: (name) => `${root}_partials/_${name}.mdx`,
    canInclude: (file) => file.startsWith(root) && file.endsWith('.mdx') && hasNameStarting('_', file, root),
  };
}

export function docusaurusSite(root: string, exists: (file: string) => boolean): Site {
  /** A link to a page that is not beside this one counts from the root, wherever it stands. */
  const countsFromPage = (address: string, page: string): boolean => {
    if (NOT_RELATIVE.test(address) || !ADDRESS_OF_FILE.test(address)) return false;
    return exists(folderOf(page) + address.replace(/[?#].*/, ''));
  };
  return {
    ...partialsIn(root),
    tool: 'Docusaurus',
    obstacleTo(passage) {
      const isPartial = hasNameStarting('_', passage.page, root);
      return !isPartial && givesDescription(passage) ? { reason: 'describesPage' } : obstacleTo(passage);
    },
    snippetOf(passage, file) {
      const text = textOf(passage);
      const edits = [...withoutCode(text).matchAll(INLINE_ADDRESS)]
        .filter(([address]) => countsFromPage(address, passage.page))
        .map(({ 0: address, index }) => ({
          start: index,
          end: index + address.length,
          text: rebaseAddress(address, passage.page, file).replace(/^(?!\.\.?\/)/, './'),
        }));
      return applyEdits(text, edits);
    },
    include: (passage, file) => includeOf(passage, file, ''),
  };
}

/** Whether a bundler follows a relative address depends on its plugins, so a passage that has one stays. */
export function mdxSite(root: string): Site {
  const relativeAddress = /\]\((?![a-z][\w+.-]*:|[/#])[^)]*\)/;
  return {
    ...partialsIn(root),
    tool: 'MDX',
    obstacleTo: (passage) => obstacleTo(passage) ?? tiedToPage(withoutCode(textOf(passage)), relativeAddress),
    include: (passage, file) => includeOf(passage, file, 'components={props.components} '),
  };
}
