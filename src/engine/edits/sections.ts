/** The section that holds a place, as a link names it. */
import Slugger from 'github-slugger';
import type { Block, Heading } from '../formats/format';
import { headingsAbove } from '../formats/outline';
import type { Document, Place } from '../index/document';
import { tokenise } from '../inline/tokens';
import { fileNameOf } from '../text/paths';
import { blocksOf, contextOf, leadOf } from './target';

export interface Section {
  title: string;
  /** Missing where a link can only lead to the whole document. */
  anchor: string | undefined;
}

const ID = String.raw`[\p{L}\p{N}_.:-]+`;
/** `{#id}`, `{ #id }` or `{: #id }`, perhaps among classes. MDX needs the brace escaped. */
const IN_ATTRIBUTE_LIST = String.raw`\\?\{:?(?:\s*\.[\w-]+)*\s*#(${ID})[^{}]*\}`;
const IN_COMMENT = String.raw`\{/\*\s*#(${ID})\s*\*/\}`;
const AS_COMMENT = String.raw`\{/\*(${ID})\*/\}`;
const ID_IN_BRACES = new RegExp(String.raw`\s*(?:${IN_ATTRIBUTE_LIST}|${IN_COMMENT}|${AS_COMMENT})\s*$`, 'u');

const TAG_WITH_ID = String.raw`<(?:h\d|a|span|section|div)\s(?:[^<>]*\s)?(?:id|name)=["']?([^\s"'<>]+)[^<>]*>`;
const ID_IN_HEADING = new RegExp(String.raw`\x60[^\x60]*\x60|${TAG_WITH_ID}`, 'gi');
/** The nearest of the tags that stand right before a heading's text, its own included. */
const ID_BEFORE_HEADING = new RegExp(String.raw`^[^]*${TAG_WITH_ID}(?:\s|<[^<>/][^<>]*>|</(?:a|span)>)*$`, 'i');
const AFTER_HEADING_TAG = /<h([1-6])(?:\s[^<>]*)?>\s*$/i;
/** How far before a heading of an HTML page its tags are looked for. */
const LONGEST_TAGS = 500;

const FRONT_MATTER = /^\ufeff?(---|\+\+\+)[ \t]*[\r\n][^]*?[\r\n](?:\1|\.\.\.)/;
const TITLE_VALUE = String.raw`"(?<double>(?:[^"\\\n]|\\.)+)"|'(?<single>(?:[^'\n]|'')+)'|(?<bare>[^\s"'>|#].*?)`;
const TITLE_LINE = new RegExp(String.raw`^title[ \t]*[:=][ \t]*(?:${TITLE_VALUE})(?:[ \t]+#.*)?[ \t]*$`, 'm');

function frontMatterTitleOf({ text }: Document): string | undefined {
  const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
  const value: Record<string, string | undefined> = TITLE_LINE.exec(frontMatter)?.groups ?? {};
  return value.double?.replace(/\\(["\\])/g, '$1') ?? value.single?.replaceAll("''", "'") ?? value.bare;
}

function titleOfDocument(document: Document): string {
  return frontMatterTitleOf(document) ?? fileNameOf(document.path);
}

/** A document's blocks, where a heading that Markdown has as HTML is a heading too. */
function outlineOf(document: Document): readonly Block[] {
  if (!/<h[1-6]/i.test(document.text)) return blocksOf(document);
  return blocksOf(document).map((block) => {
    const level = AFTER_HEADING_TAG.exec(leadOf({ ...block, document }))?.[1];
    return level === undefined ? block : { ...block, kind: 'heading', level: Number(level) };
  });
}

function idInBracesOf(heading: Heading, document: Document): string | undefined {
  return ID_IN_BRACES.exec(document.source(heading))?.slice(1).find(Boolean);
}

function htmlIdOf(heading: Heading, document: Document): string | undefined {
  const before =
    document.format.name === 'html'
      ? document.text.slice(Math.max(heading.start - LONGEST_TAGS, 0), heading.start)
      : leadOf({ ...heading, document });
  const inner = Array.from(document.source(heading).matchAll(ID_IN_HEADING), (match) => match[1]).find(Boolean);
  return inner ?? ID_BEFORE_HEADING.exec(before)?.[1];
}

/** A heading as a reader sees it. A picture is left out but the space beside it is not, as in GitHub's slugs. */
function textOf(heading: Heading, document: Document): string {
  const source = document.source(heading).replace(ID_IN_BRACES, '');
  const { tokens, separators } = tokenise(source, contextOf({ ...heading, document }));
  const words = tokens.map(({ shown, atom }, i) => {
    const space = separators[i].spacing === 'none' ? '' : ' ';
    return atom?.kind === 'picture' ? space : space + shown;
  });
  return words.join('');
}

/** GitHub's slug, which numbers the headings that repeat an earlier one. */
function slugOf(heading: Heading, document: Document): string {
  const slugger = new Slugger();
  for (const block of outlineOf(document)) {
    if (block.start >= heading.start) break;
    if (block.kind === 'heading' && !idInBracesOf(block, document)) slugger.slug(textOf(block, document));
  }
  return slugger.slug(textOf(heading, document));
}

function anchorOf(heading: Heading, document: Document): string | undefined {
  const id = idInBracesOf(heading, document) ?? htmlIdOf(heading, document);
  const { name, isExtracted } = document.format;
  const hasSlugs = !isExtracted && !['html', 'xml', 'latex'].includes(name);
  if (id !== undefined || !hasSlugs) return id;
  return slugOf(heading, document) || undefined;
}

export function sectionAround({ document, start }: Place): Section {
  const heading = headingsAbove(outlineOf(document), start).at(-1);
  if (!heading) return { title: titleOfDocument(document), anchor: undefined };
  return { title: textOf(heading, document).trim() || titleOfDocument(document), anchor: anchorOf(heading, document) };
}
