/** The harm that a fix must never do, judged from another parser's reading of the documents. */
import { Converter } from 'opencc-js/t2cn';

export interface ReadBlock {
  text: string;
  links: [text: string, address: string][];
  code: string[];
  /** From 0. */
  line: number;
}

export interface Reading {
  structure: string;
  blocks: ReadBlock[];
  /** The parser's warnings, such as those for an undefined reference. */
  complaints: number;
}

export interface ReadDocument extends Reading {
  path: string;
}

/** A copy keeps its own Chinese script, so the two scripts count as the same. */
const toSimplified = Converter({ from: 'tw', to: 'cn' });

function squeezed(text: string): string {
  return toSimplified(text).replace(/\s+/g, '');
}

function linksOf({ links }: ReadBlock, path: string): string[] {
  const resolved = (address: string): string => URL.parse(address, `file:///a/b/c/d/${path}`)?.href ?? address;
  return links.map(([text, address]) => `${squeezed(text)} ${resolved(address)}`);
}

/** Words in letters, and each other character but a space. */
function wordsOf({ text }: ReadBlock): string[] {
  return toSimplified(text).match(/[a-z\d]+|\S/gi) ?? [];
}

/** Of the blocks that start last before a line, the one that has the most words in common with another. */
function counterpartOf(block: ReadBlock, { blocks }: Reading, line: number): ReadBlock {
  const startsBefore = Math.max(...blocks.map((each) => each.line).filter((each) => each <= line));
  const words = new Set(wordsOf(block));
  const sharedBy = (other: ReadBlock): number => wordsOf(other).filter((word) => words.has(word)).length;
  return blocks.filter((each) => each.line === startsBefore).sort((a, b) => sharedBy(b) - sharedBy(a))[0];
}

/** `changedLine` is the line, from 0, on which the changed copy starts. */
export function faultsOf(before: ReadDocument, after: Reading, changed: ReadDocument, changedLine: number): string[] {
  if (after.structure !== before.structure) return ['changed structure'];
  const faults = after.complaints > before.complaints ? ['a new warning'] : [];
  const contentOf = ({ text, links, code }: ReadBlock): string => JSON.stringify([text, links, code]);
  const edited = after.blocks.flatMap((block, i) => (contentOf(block) === contentOf(before.blocks[i]) ? [] : i));
  if (edited.length > 1) return [...faults, 'another block changed'];
  if (edited.length === 0) return faults;

  const result = after.blocks[edited[0]];
  const own = before.blocks[edited[0]];
  const model = counterpartOf(result, changed, changedLine);
  const knownLinks = new Set([...linksOf(own, before.path), ...linksOf(model, changed.path)]);
  if (linksOf(result, before.path).some((link) => !knownLinks.has(link))) faults.push('a link that neither copy had');
  const knownCode = new Set([...own.code, ...model.code].map(squeezed));
  if (result.code.some((code) => !knownCode.has(squeezed(code)))) faults.push('code that neither copy had');
  const knownWords = new Set([...wordsOf(own), ...wordsOf(model)]);
  if (wordsOf(result).some((word) => !knownWords.has(word))) faults.push('a word that neither copy had');
  return faults;
}
