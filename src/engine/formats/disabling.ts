import type { Span } from '../text/span';
import type { Block, Format } from './format';
import type { Part } from './layout';
import { withoutMatter } from './matter/matter';

const DIRECTIVE = /^\W*duplens-(disable-file|disable-next|disable|enable)(?![\w-]*\w)/;

interface Directive {
  name: string;
  /** Where its comment ends. */
  end: number;
}

function directivesIn(text: string, format: Format, code: readonly Span[]): Directive[] {
  const directives: Directive[] = [];
  for (const match of text.matchAll(format.comments)) {
    const name = DIRECTIVE.exec(match.groups?.comment ?? '')?.[1];
    if (!name) continue;
    const end = match.index + match[0].length;
    const isCode = format.commentsMatchInCode && code.some((span) => span.start < end && match.index < span.end);
    if (!isCode) directives.push({ name, end });
  }
  return directives;
}

function withoutDisabled(parts: Part[], directives: Directive[]): Part[] {
  const enabled: Part[] = [];
  let next = 0;
  let isDisabled = false;
  let skipsNext = false;
  for (const part of parts) {
    // The part's end is the limit, since a comment on the line above a paragraph may be a part of its block.
    for (; next < directives.length && directives[next].end < part.end; next++) {
      const { name } = directives[next];
      if (name === 'disable-next') skipsNext = true;
      else isDisabled = name === 'disable';
    }
    // `disable-next` reaches the next paragraph, and takes any code on the way.
    const isSkipped = skipsNext && part.kind !== 'heading';
    if (isSkipped && part.kind !== 'code') skipsNext = false;
    if (!isSkipped && !isDisabled) enabled.push(part);
  }
  return enabled;
}

function interleave(blocks: Part[], code: readonly Span[]): Part[] {
  const parts: Part[] = [];
  let next = 0;
  for (const { start, end } of code) {
    for (; next < blocks.length && blocks[next].start < start; next++) parts.push(blocks[next]);
    parts.push({ start, end, kind: 'code' });
  }
  return parts.concat(blocks.slice(next));
}

/** A document's blocks and code, less its front and back matter, and what `duplens-disable` switches off. */
export function enabledParts(text: string, format: Format): Part[] {
  const { all, code } = format.read?.(text) ?? { all: format.blocks(text), code: [] };
  const parts = interleave(withoutMatter(text, all, format), code);
  if (!text.includes('duplens-')) return parts;
  const directives = directivesIn(text, format, code);
  if (directives.some(({ name }) => name === 'disable-file')) return [];
  return withoutDisabled(parts, directives);
}

/** The same without the code. */
export function enabledBlocks(text: string, format: Format): Block[] {
  return enabledParts(text, format).filter((part): part is Block => part.kind !== 'code');
}
