import type { Nesting } from './nesting';

const LITERAL_FENCE = /^(?:([-./+])\1{3,}$|```)/;
const FENCE_AROUND_BLOCKS = /^(?:([=*_])\1{3,}|--|[|,:!]={3,})$/;
const ITEM = /^(?:[-*.]+|\d+\.|<[\d.]+>) /;

function linesInDelimitedBlocks(lines: readonly string[]): boolean[] {
  const openFences: string[] = [];
  return lines.map((line) => {
    const fence = line.trimEnd().replace(/(?<=^```).*/, '');
    const innermost = openFences.at(-1);
    const isInLiteral = LITERAL_FENCE.test(innermost ?? '');
    if (fence === innermost) openFences.pop();
    else if (!isInLiteral && (LITERAL_FENCE.test(fence) || FENCE_AROUND_BLOCKS.test(fence))) openFences.push(fence);
    return innermost !== undefined;
  });
}

export const asciidocNesting: Nesting = {
  enclosedLines: linesInDelimitedBlocks,
  startsItem: (line) => ITEM.test(line),
};
