/** Markdown links between documents. */
import Slugger from 'github-slugger';
import type { Block } from '../formats/format';
import type { Document, Paragraph } from '../index/document';
import { scriptOf } from '../text/simplified';
import { addressOfDocument } from './addresses';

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
  const path = document === from && anchor ? '' : addressOfDocument(document.path, from.path);
  return `[${title.replace(/[\\[\]<*`|]/g, '\\$&')}](${path}${anchor ? `#${anchor}` : ''})`;
}

/** Up to the end of its file's name or of its label. */
const PICTURE = /!\[[^\]]*\][([][^\s)\]]*[\s)\]]|<img\b[^<>]*?src=["'][^"']*["']/gi;

/** The source that sends a reader from `target` to its original. Nothing if a picture would be lost. */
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
