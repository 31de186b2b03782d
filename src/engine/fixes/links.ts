/** Markdown links between documents. */
import Slugger from 'github-slugger';
import type { Document, Paragraph } from '../duplicates/document';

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
  return path.replace(/[\s()<>#?]/g, (character) => (character === '(' ? '%28' : character === ')' ? '%29' : encodeURIComponent(character)));
}

/** Source from one document with its relative links put right for another. Nothing if it uses a label that the other lacks. */
export function rebaseLinks(source: string, from: Document, to: Document): string | undefined {
  if (from === to) return source;
  const labels = Array.from(source.matchAll(/\]\[([^\]]+)\]|\[(\^[^\]]+)\]/g), (found) => `[${found[1] || found[2]}]:`);
  if (labels.some((label) => !to.text.includes(label))) return undefined;
  const [here, there] = [from.path, to.path].map(escapePath);
  return source.replace(/(?<=\]\()(?![a-z][\w+.-]*:|[/<{])[^\s)]+/gi, (target) => wayTo(target.startsWith('#') ? here + target : `${here}/../${target}`, there));
}

/** A link, to stand in `from`, to the section that holds a paragraph. */
export function linkToSection({ document, start }: Paragraph, from: Document): string {
  const slugger = new Slugger();
  let [title, anchor] = [document.path.slice(document.path.lastIndexOf('/') + 1), ''];
  for (const block of document.format.blocks(document.text)) {
    if (!block.heading || block.start > start) continue;
    title = document.prose(block);
    anchor = `#${/\{(?:#|\/\*)([\w-]+)(?:\*\/)?\}\s*$/.exec(document.text.slice(block.start, block.end))?.[1] ?? slugger.slug(title)}`;
  }
  const path = document === from && anchor ? '' : escapePath(wayTo(document.path, from.path));
  return `[${title.replace(/[\\[\]<*`|]/g, '\\$&')}](${path}${anchor})`;
}
