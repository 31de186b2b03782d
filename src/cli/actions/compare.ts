import * as l10n from '@vscode/l10n';
import type { EncodedFiles } from '../../documents/encoded-files';
import { readPairs } from '../../documents/pairs-file';
import { readNamedDocument } from '../../documents/read-document';
import type { Comparison, Sides } from '../../engine/scoring/comparison';
import { summaryOf } from '../../engine/scoring/metric-names';
import { InputError } from '../../platform/errors';
import { comparisonText, ONLY_WORDS } from '../../reports/text/comparison-text';
import { proseOfAll } from '../../engine/formats/format';
import { modelFailureNotice, withCorpus } from '../../workspace/comparing';
import { configuredFiles } from '../configured-files';
import type { FormatFlags } from '../flags';
import type { PairsFlags } from '../pairs-flags';
import { withPercentProgress } from '../progress';
import { notice, print, showsColour } from '../terminal';

export interface CompareFlags extends FormatFlags, PairsFlags {
  text?: boolean;
  pairs?: string;
  corpus?: string[];
  config?: string;
  all?: boolean;
  meaning?: boolean;
}

/** Pairs go to the model process this many at a time, so that results flow and memory stays flat. */
const BATCH_SIZE = 200;

interface Pair extends Sides<string> {
  /** In a file of pairs, from 1. */
  line?: number;
}

async function readProse(path: string, fileSystem: EncodedFiles): Promise<string> {
  const { text, format } = await readNamedDocument(path, undefined, fileSystem);
  return proseOfAll(text, format);
}

async function pairsOf({ a, b }: Partial<Sides<string>>, flags: CompareFlags): Promise<Pair[]> {
  const fileSystem = await configuredFiles(flags);
  const { pairs, columns, input } = flags;
  if (pairs !== undefined && a === undefined) return readPairs(pairs, { columns, input, fileSystem, warn: notice });
  if (pairs !== undefined || a === undefined || b === undefined) {
    throw new InputError(l10n.t('compare takes two files, two texts with --text, or --pairs FILE.'));
  }
  if (columns ?? input) throw new InputError(l10n.t('--columns and --input go with --pairs.'));
  if (flags.text) return [{ a, b }];
  return [{ a: await readProse(a, fileSystem), b: await readProse(b, fileSystem) }];
}

/** Tab-separated values, which are for programs too, and so are the same in every language. */
function rowOf({ headline, score, notice: caveat }: Comparison, line: number): string {
  return [headline, score.toFixed(4), caveat === 'too short' ? caveat : '', line].join('\t');
}

function render(comparison: Comparison, { line }: Pair, { format, all = false }: CompareFlags): string {
  if (format === 'json') return JSON.stringify({ line, ...summaryOf(comparison) });
  if (line !== undefined) return rowOf(comparison, line);
  return comparisonText(comparison, { showsAll: all, isColoured: showsColour() });
}

export async function compare(sides: Partial<Sides<string>>, flags: CompareFlags): Promise<void> {
  const pairs = await pairsOf(sides, flags);
  const texts = pairs.flatMap(({ a, b }) => [a, b]);
  const { corpus, config, meaning, encoding } = flags;
  const overrides = { meaning, encoding };
  const options = { corpus, file: config, overrides, warn: notice, withProgress: withPercentProgress };
  await withCorpus(texts, options, async (model, workspace) => {
    if (flags.pairs && flags.format === 'text' && !workspace.config.meaning) notice(ONLY_WORDS);
    const modelErrors = new Set<string>();
    for (let start = 0; start < pairs.length; start += BATCH_SIZE) {
      const batch = pairs.slice(start, start + BATCH_SIZE);
      const comparisons = await model.ask('compare', { pairs: batch, waitsForTopics: true });
      for (const { modelError } of comparisons) if (modelError) modelErrors.add(modelError);
      await print(comparisons.map((comparison, i) => render(comparison, batch[i], flags)).join('\n'));
    }
    for (const reason of modelErrors) notice(modelFailureNotice(reason));
  });
}
