/**
 * usage: npm run bench:fixes -- FOLDER
 * Dry-runs the fix of every edited pair, and has markdown-it or docutils judge each result.
 */
import type { Document, Place } from '../../src/engine/index/document';
import { dryRun } from './dry-run';
import { faultsOf, type ReadDocument, type Reading } from './faults';
import { readMarkdown } from './markdown-reading';
import { RstReader } from './rst-reading';

let rstReader: RstReader | undefined;
const readings = new Map<Document, ReadDocument>();

async function read(text: string, { format }: Document): Promise<Reading> {
  if (format.name !== 'rst') return readMarkdown(text);
  rstReader ??= new RstReader();
  return rstReader.read(text);
}

async function readingOf(document: Document): Promise<ReadDocument> {
  const reading = readings.get(document) ?? { ...(await read(document.text, document)), path: document.path };
  readings.set(document, reading);
  return reading;
}

function lineOf({ document, start }: Place): number {
  return document.positionAt(start).line;
}

function isJudged({ document }: Place): boolean {
  return ['markdown', 'rst'].includes(document.format.name);
}

const counts = new Map<string, number>();
function count(outcome: string): void {
  counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
}

for await (const pair of dryRun(process.argv[2])) {
  const { changed, stale } = pair;
  if (!isJudged(changed) || !isJudged(stale)) continue;
  const label = `${changed.document.path}:${lineOf(changed)} into ${stale.document.path}:${lineOf(stale)}`;
  count('pairs');
  if ('refusal' in pair) {
    count(`not offered: ${pair.refusal.reason}`);
    console.error(`not offered (${pair.refusal.reason} ${pair.refusal.quote ?? ''}): ${label}`);
    continue;
  }
  count(pair.fixed === stale.document.text ? 'nothing to carry' : 'offered');
  const after = await read(pair.fixed, stale.document);
  const before = await readingOf(stale.document);
  for (const fault of faultsOf(before, after, await readingOf(changed.document), lineOf(changed) - 1)) {
    count(fault);
    console.error(`${fault}: ${label}`);
  }
}
rstReader?.close();
console.log(Object.fromEntries(counts));
