/**
 * usage: npm run bench:reading -- --renderer NAME [--misses] TREE...
 * Compares the prose that DupLens reads with what a format's own tool renders. NAME is a file in `renderers/`.
 * Exits with 1 if a tree misses a target.
 */
import { readdirSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_OPTIONS } from '../../src/config/options';
import { readNamedDocument } from '../../src/documents/read-document';
import { plainText } from '../../src/engine/formats/plain-text';
import type { Format } from '../../src/engine/formats/format';
import { reasonOf } from '../../src/platform/errors';
import { compareReading, type Comparison } from './comparison';
import { type Renderer, rendererNamed, rendererNames } from './renderer';

const LEAST_READ_WHOLE = 0.995;
const MOST_NOT_SHOWN = 0.005;
const BATCH_SIZE = 200;
const FOLDERS_LEFT_OUT = new Set(['.git', 'node_modules']);

const { values: flags, positionals: trees } = parseArgs({
  options: { renderer: { type: 'string', default: '' }, misses: { type: 'boolean', default: false } },
  allowPositionals: true,
});

function filesIn(tree: string, { extensions }: Renderer): string[] {
  return readdirSync(tree, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && extensions.some((ending) => entry.name.toLowerCase().endsWith(ending)))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (file) =>
        !relative(tree, file)
          .split(sep)
          .some((folder) => FOLDERS_LEFT_OUT.has(folder)),
    )
    .sort();
}

/** A document that DupLens refuses counts as one of which it reads nothing. */
async function readOrNothing(file: string): Promise<{ text: string; format: Format }> {
  try {
    return await readNamedDocument(file);
  } catch (error) {
    console.error(`not read: ${reasonOf(error)}`);
    return { text: '', format: plainText };
  }
}

function printMisses(file: string, text: string, { notReadWhole, notShown }: Comparison): void {
  for (const paragraph of notReadWhole) console.log(`${file}: not read whole: ${JSON.stringify(paragraph.text)}`);
  for (const { paragraph, indexes } of notShown) {
    const line = text.slice(0, paragraph.start).split('\n').length;
    const units = indexes.map((index) => paragraph.spellings[index]).join(' ');
    console.log(`${file}:${line}: not shown: ${JSON.stringify(units)} in ${JSON.stringify(paragraph.text)}`);
  }
}

/** One comparison for each of the files that the tool can render. */
async function compareFiles(files: string[], tree: string, renderer: Renderer): Promise<Comparison[]> {
  const comparisons: Comparison[] = [];
  const renderings = await renderer.render(files, tree);
  for (const [i, file] of files.entries()) {
    const rendering = renderings[i];
    if ('error' in rendering) {
      console.error(`not rendered: ${file}: ${rendering.error}`);
      continue;
    }
    const { text, format } = await readOrNothing(file);
    const comparison = compareReading(text, format, rendering.blocks, DEFAULT_OPTIONS.minLength);
    if (flags.misses) printMisses(file, text, comparison);
    comparisons.push(comparison);
  }
  return comparisons;
}

function sumOf<Item>(items: Item[], countOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + countOf(item), 0);
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** Prints a tree's figures. A tree with no paragraphs misses the targets. */
async function measure(tree: string, renderer: Renderer): Promise<void> {
  const files = filesIn(tree, renderer);
  const comparisons: Comparison[] = [];
  for (let start = 0; start < files.length; start += BATCH_SIZE) {
    comparisons.push(...(await compareFiles(files.slice(start, start + BATCH_SIZE), tree, renderer)));
  }

  const paragraphs = sumOf(comparisons, ({ shownParagraphs }) => shownParagraphs);
  const whole = 1 - sumOf(comparisons, ({ notReadWhole }) => notReadWhole.length) / paragraphs;
  const exact = sumOf(comparisons, ({ readExactly }) => readExactly) / paragraphs;
  const units = sumOf(comparisons, ({ readUnits }) => readUnits);
  const notShown = sumOf(comparisons, ({ notShown }) => sumOf(notShown, ({ indexes }) => indexes.length)) / units;
  console.log(
    `${tree}: ${comparisons.length} of ${files.length} files rendered; ` +
      `${percent(whole)} of ${paragraphs} paragraphs read whole (${percent(exact)} exactly); ` +
      `${percent(notShown)} of ${units} units not shown`,
  );
  const meetsTargets = whole >= LEAST_READ_WHOLE && notShown < MOST_NOT_SHOWN;
  if (!meetsTargets) process.exitCode = 1;
}

if (!rendererNames().includes(flags.renderer) || trees.length === 0) {
  console.error(`usage: --renderer ${rendererNames().join('|')} [--misses] TREE...`);
  process.exit(2);
}
const renderer = await rendererNamed(flags.renderer);
for (const tree of trees) await measure(resolve(tree), renderer);
