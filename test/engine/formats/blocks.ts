/** The blocks of a text, in forms that a test can state. A file's name chooses the format. */
import type { Block } from '../../../src/engine/formats/format';
import { formatOfPath } from '../../../src/engine/formats/formats';

export const blocksIn = (name: string, text: string) => formatOfPath(name)!.blocks(text);

/** The source of each block that is not a heading. */
export function bodySources(name: string, text: string) {
  const body = blocksIn(name, text).filter(({ kind }) => kind !== 'heading');
  return body.map(({ start, end }) => text.slice(start, end));
}

const labelOf = (block: Block) => (block.kind === 'heading' ? `h${block.level}` : block.kind);

/** Each block as its kind or level, and its source: "h2 Title" or "listItem One". */
export const labelledBlocks = (name: string, text: string) =>
  blocksIn(name, text).map((block) => `${labelOf(block)} ${text.slice(block.start, block.end)}`);
