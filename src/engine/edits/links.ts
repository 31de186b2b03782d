/** Markdown links between documents. */
import Slugger from 'github-slugger';
import type { Document, Paragraph } from '../index/document';
import type { Block } from '../formats/format';
import { scriptOf } from '../text/simplified';
import type { Source } from './source';

function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.split('/')) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments;
}

/** The way from the folder of the file `from` to `path`. */
function wayTo(path: string, from: string): string {
  const [folder, target] = [segmentsOf(from).slice(0, -1), segmentsOf(path)];
  let shared = 0;
  while (shared < folder.length && shared < target.length - 1 && folder[shared] === target[shared]) shared++;
  return '../'.repeat(folder.length - shared) + target.slice(shared).join('/');
}

function escapePath(path: string): string {
  return path.replace(/[\s()<>#?]/g, (character) =>
    character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character),
  );
}

/** Markup that points nowhere, or to the same place from any file. */
const PORTABLE =
  /^(?:<\/?\w+ ?\/?>|&#?\w+;|\\(?:\W|emph|text\w+)|[{}~]|<?https?:.*|<a href="https?:[^"]*">|\]\(.*|\$.*|)$/s;

export function isMarkdown({ format }: Document): boolean {
  return format.name === 'markdown' || format.name === 'mdx';
}

/** What a Markdown document defines a link's label as. */
function definitionOf(label: string, { text }: Document): string | undefined {
  return text
    .split('\n')
    .find((line) => line.trimStart().toLowerCase().startsWith(`[${label.toLowerCase()}]:`))
    ?.split(']:')[1]
    .trim();
}

/** The model's source with its relative links put right for the target. Nothing if it refers to what the target's document lacks. */
export function rebaseLinks(model: Source, target: Source): string | undefined {
  const { text: source } = model;
  const [from, to] = [model, target].map(({ paragraph }) => paragraph.document);
  if (from === to) return source;
  const isNew = (piece: string): boolean => !target.text.includes(piece);
  const labels = isMarkdown(from) ? (source.match(/\[[^[\]]+\](?!\()/g) ?? []) : [];
  if (
    labels
      .filter(isNew)
      .some((label) => definitionOf(label.slice(1, -1), from) !== definitionOf(label.slice(1, -1), to))
  )
    return undefined;
  const pieces = model.markup.map((piece) => model.slice(piece).trim()).filter(isNew);
  if (pieces.some((piece) => !PORTABLE.test(piece) && !(isMarkdown(from) && /^\]?\[/.test(piece)))) return undefined;
  const [here, there] = [from.path, to.path].map(escapePath);
  return source.replace(/(?<=\]\()(?![a-z][\w+.-]*:|[/<{])[^\s)]+/gi, (path) =>
    wayTo(path.startsWith('#') ? here + path : `${here}/../${path}`, there),
  );
}

/** The id that a heading is given in its source: in braces after it, or in HTML on its tag. */
function explicitId({ text }: Document, { start, end }: Block): string | undefined {
  return (/\{(?:#|\/\*)([\w-]+)(?:\*\/)?\}\s*$/.exec(text.slice(start, end)) ??
    /<h\d\s(?:[^<>]*\s)?id=["']?([^\s"'<>()]+)[^<>]*>\s*$/i.exec(text.slice(Math.max(start - 500, 0), start)))?.[1];
}

/** A link, to stand in `from`, to the section that holds a paragraph. */
export function linkToSection({ document, start }: Paragraph, from: Document): string {
  const slugger = new Slugger();
  let [title, anchor] = [document.path.slice(document.path.lastIndexOf('/') + 1), undefined as string | undefined];
  for (const block of document.format.blocks(document.text)) {
    if (block.kind !== 'heading' || block.start > start) continue;
    title = document.prose(block);
    anchor = explicitId(document, block) ?? (document.format.name === 'html' ? undefined : slugger.slug(title));
  }
  const path = document === from && anchor ? '' : escapePath(wayTo(document.path, from.path));
  return `[${title.replace(/[\\[\]<*`|]/g, '\\$&')}](${path}${anchor ? `#${anchor}` : ''})`;
}

/** Up to the end of its file's name or of its label. */
const PICTURE = /!\[[^\]]*\][([][^\s)\]]*[\s)\]]|<img\b[^<>]*?src=["'][^"']*["']/gi;

/** The source that sends a reader from `target` to its original. A task keeps its box. Nothing if a picture would be lost. */
export function referTo(original: Paragraph, target: Paragraph): string | undefined {
  const [source, model] = [target, original].map(({ document, start, end }) => document.text.slice(start, end));
  const pictures = Array.from(source.matchAll(PICTURE), ([picture]) => picture.slice(picture.search(/[^/("'[]*.$/)));
  if (pictures.some((name) => !model.includes(name))) return undefined;
  const link = linkToSection(original, target.document);
  const sentence = /\p{sc=Han}/u.test(source)
    ? `${scriptOf(source) === 'traditional' ? '參見' : '参见'}${link}。`
    : `See ${link}.`;
  return (/^\[[ xX]\] /.exec(source)?.[0] ?? '') + sentence;
}
