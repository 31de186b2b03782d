import type { Comparison } from '../../engine/scoring/comparison';
import { isMain, summaryOf } from '../../engine/scoring/metric-names';
import { proseOfAll, withCorpus } from '../../workspace/comparing';
import { percentOf } from '../../reports/messages';
import { InputError } from '../../platform/errors';
import { readPairs } from '../../documents/pairs-file';
import { readNamedDocument } from '../../documents/read-document';
import type { CompareFlags } from '../commands/compare';
import { coloursFor, markChanges } from '../../reports/marked-text';
import { ExitCode, notice, print, printable } from '../terminal';

const EXCERPT_LENGTH = 600;
const BAR_LENGTH = 20;
/** Pairs go to the model process this many at a time, so that results flow and memory stays flat. */
const BATCH = 200;

const NOTICES = {
  'too short': 'A text is too short for a meaningful score.',
  'below minimum': 'A text is shorter than the minimum length, so a scan would not report the pair.',
  'same file': 'Within one file, a scan asks for a closer match than this.',
};

async function inputsOf(
  a: string | undefined,
  b: string | undefined,
  { pairs, text }: CompareFlags,
): Promise<{ a: string; b: string }[]> {
  if (pairs !== undefined && a === undefined) return readPairs(pairs);
  if (pairs !== undefined || a === undefined || b === undefined)
    throw new InputError('compare takes two files, two texts with --text, or --pairs FILE.');
  const read = (path: string): Promise<string> =>
    readNamedDocument(path).then((document) => proseOfAll(document.text, document.format));
  return [text ? { a, b } : { a: await read(a), b: await read(b) }];
}

function describe(
  { verdict, similarity, score, notice: caveat, conflicts, metrics, segments }: Comparison,
  all = false,
): string {
  const colours = coloursFor(false);
  const share =
    similarity !== undefined && verdict !== 'reworded' && verdict !== 'identical'
      ? `, ${percentOf(similarity)}% the same`
      : '';
  const lines = [colours.bold(`${verdict}${share}${caveat === 'too short' ? '' : `; score ${score.toFixed(2)}`}`)];
  if (caveat) lines.push(colours.yellow(NOTICES[caveat]));
  for (const { here, there } of conflicts ?? [])
    lines.push(colours.yellow(printable(`Conflict: A says ${here}, B says ${there}`)));
  lines.push('');
  for (const side of ['a', 'b'] as const) {
    const oneLine = segments[side].map(({ text, state }) => ({ state, text: text.replace(/\s+/g, ' ') }));
    lines.push(`${side.toUpperCase()}  ${markChanges(oneLine, side, colours, EXCERPT_LENGTH)}`);
  }
  lines.push('');
  for (const {
    measure,
    units,
    features,
    weighting,
    value,
    similarity: filled,
    reliable,
    unavailable,
  } of metrics.filter((metric) => all || isMain(metric))) {
    const bar = unavailable
      ? colours.dim(unavailable)
      : `${(reliable ? '█' : '▒').repeat(Math.round(filled * BAR_LENGTH)).padEnd(BAR_LENGTH, '·')} ${filled.toFixed(2)}  ${Number(value.toFixed(4))}`;
    lines.push(`${measure.padEnd(12)} ${units.padEnd(8)} ${[features, weighting].join(' ').padEnd(18)} ${bar}`);
  }
  lines.push(colours.dim('On a ▒ bar, unrelated text can outscore an edit.'));
  if (!all) lines.push(colours.dim('--all shows every metric. --corpus PATH fits the models on your documents.'));
  return lines.join('\n');
}

export async function compare(a: string | undefined, b: string | undefined, flags: CompareFlags): Promise<void> {
  const pairs = await inputsOf(a, b, flags);
  const render = (comparison: Comparison): string => {
    if (flags.format === 'json') return JSON.stringify(summaryOf(comparison));
    return flags.pairs
      ? `${comparison.verdict}\t${comparison.score.toFixed(4)}${comparison.notice === 'too short' ? '\ttoo short' : ''}`
      : describe(comparison, flags.all);
  };
  const texts = pairs.flatMap((pair) => [pair.a, pair.b]);
  await withCorpus(texts, { corpus: flags.corpus, file: flags.config, warn: notice }, async (model) => {
    for (let at = 0; at < pairs.length; at += BATCH) {
      const comparisons = await model.ask('compare', { pairs: pairs.slice(at, at + BATCH), waitsForTopics: true });
      await print(comparisons.map(render).join('\n'));
    }
  });
  process.exitCode = ExitCode.Clean;
}
