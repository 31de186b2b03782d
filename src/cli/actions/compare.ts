import { readPairs } from '../../documents/pairs-file';
import { readNamedDocument } from '../../documents/read-document';
import type { Comparison, Sides } from '../../engine/scoring/comparison';
import { summaryOf } from '../../engine/scoring/metric-names';
import { InputError } from '../../platform/errors';
import { comparisonRow, comparisonText, ONLY_WORDS } from '../../reports/text/comparison-text';
import { proseOfAll } from '../../engine/formats/format';
import { modelFailureNotice, withCorpus } from '../../workspace/comparing';
import type { FormatFlags } from '../flags';
import { withPercentProgress } from '../progress';
import { notice, print, showsColour } from '../terminal';

export interface CompareFlags extends FormatFlags {
  text?: boolean;
  pairs?: string;
  corpus?: string[];
  config?: string;
  all?: boolean;
  meaning?: boolean;
}

/** Pairs go to the model process this many at a time, so that results flow and memory stays flat. */
const BATCH_SIZE = 200;

async function readProse(path: string): Promise<string> {
  const { text, format } = await readNamedDocument(path);
  return proseOfAll(text, format);
}

async function pairsOf({ a, b }: Partial<Sides<string>>, flags: CompareFlags): Promise<Sides<string>[]> {
  if (flags.pairs !== undefined && a === undefined) return readPairs(flags.pairs);
  if (flags.pairs !== undefined || a === undefined || b === undefined) {
    throw new InputError('compare takes two files, two texts with --text, or --pairs FILE.');
  }
  if (flags.text) return [{ a, b }];
  return [{ a: await readProse(a), b: await readProse(b) }];
}

function render(comparison: Comparison, { format, pairs, all = false }: CompareFlags): string {
  if (format === 'json') return JSON.stringify(summaryOf(comparison));
  if (pairs) return comparisonRow(comparison);
  return comparisonText(comparison, { showsAll: all, isColoured: showsColour() });
}

export async function compare(sides: Partial<Sides<string>>, flags: CompareFlags): Promise<void> {
  const pairs = await pairsOf(sides, flags);
  const texts = pairs.flatMap(({ a, b }) => [a, b]);
  const { corpus, config, meaning } = flags;
  const options = { corpus, file: config, overrides: { meaning }, warn: notice, withProgress: withPercentProgress };
  await withCorpus(texts, options, async (model, workspace) => {
    if (flags.pairs && flags.format === 'text' && !workspace.config.meaning) notice(ONLY_WORDS);
    const modelErrors = new Set<string>();
    for (let start = 0; start < pairs.length; start += BATCH_SIZE) {
      const batch = pairs.slice(start, start + BATCH_SIZE);
      const comparisons = await model.ask('compare', { pairs: batch, waitsForTopics: true });
      for (const { modelError } of comparisons) if (modelError) modelErrors.add(modelError);
      await print(comparisons.map((comparison) => render(comparison, flags)).join('\n'));
    }
    for (const reason of modelErrors) notice(modelFailureNotice(reason));
  });
}
