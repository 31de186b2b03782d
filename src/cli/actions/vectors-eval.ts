import { basename } from 'node:path';
import {
  evaluateAnalogies,
  evaluateSentiment,
  evaluateSimilarity,
  evaluateTagging,
  type Figure,
  type Labelled,
  type TaggedToken,
} from '../../engine/word2vec/evaluation';
import { InputError } from '../../platform/errors';
import { readNamedText } from '../../documents/read-text';
import { ModelClient } from '../../models/model-client';
import { createWorkspace } from '../../workspace/open-workspace';
import type { EvalFlags } from '../commands/vectors';
import { notice, print } from '../terminal';
import { vectorsFor } from './vectors';

/** The columns of each line that is not empty or a comment. `isValid` says whether they are what `wanted` describes. */
function readRows(path: string, wanted: string, isValid: (columns: string[]) => boolean, spaces = / +/): string[][] {
  const rows = readNamedText(path)
    .split(/\r\n?|\n/)
    .flatMap((line, i) => {
      const columns = line.includes('\t') ? line.split('\t') : line.trim().split(spaces);
      if (line.startsWith('# ') && !isValid(columns)) return [];
      if (line.trim() && !isValid(columns)) throw new InputError(`${path}:${i + 1}: ${wanted} are needed`);
      return line.trim() ? [columns] : [];
    });
  if (rows.length === 0) throw new InputError(`${path}: the file is empty`);
  return rows;
}

function readRatings(path: string): [string, string, number][] {
  return readRows(
    path,
    'two words and a rating',
    (columns) => columns.length >= 3 && Number.isFinite(Number(columns[2])),
  ).map(([a, b, rating]) => [a, b, Number(rating)]);
}

function readAnalogies(path: string): Map<string, string[][]> {
  const sections = new Map<string, string[][]>();
  let name = 'analogies';
  for (const row of readRows(path, 'four words', (columns) => columns.length === 4 || columns[0].startsWith(':'))) {
    if (row[0].startsWith(':')) name = row.join(' ').slice(1).trim();
    else if (!sections.get(name)?.push(row)) sections.set(name, [row]);
  }
  return sections;
}

function readTokens(path: string): TaggedToken[] {
  return readRows(path, 'a token and a tag', (columns) => columns.length >= 2).map((row) => ({
    token: row[0],
    tag: row[row.length - 1],
  }));
}

async function readReviews(paths: readonly string[]): Promise<Labelled[][]> {
  const files = paths.map((path) =>
    readRows(
      path,
      'a text and 0 or 1',
      (columns) => columns.length >= 2 && /^[01]$/.test(columns[columns.length - 1].trim()),
      / (?=\S+$)/,
    ),
  );
  const model = new ModelClient(await createWorkspace([]), { warn: notice });
  const cut = await Promise.all(
    files.map((rows) =>
      model.call(
        'cutIntoWords',
        rows.map(([text]) => text),
      ),
    ),
  ).finally(model.dispose.bind(model));
  return files.map((rows, file) => rows.map((row, i) => ({ words: cut[file][i], label: Number(row.at(-1)) })));
}

export async function evaluate(flags: EvalFlags): Promise<void> {
  const { similarity = [], analogy, sentiment, tagging } = flags;
  if (similarity.length === 0 && !(analogy ?? sentiment ?? tagging))
    throw new InputError('Give at least one of --similarity, --analogy, --sentiment and --tagging.');
  if ([sentiment, tagging].some((paths) => paths && paths.length !== 2))
    throw new InputError('--sentiment and --tagging each take a training file and a test file.');
  const vectors = await vectorsFor(flags);
  const figures: Figure[] = similarity.map((path) => evaluateSimilarity(vectors, basename(path), readRatings(path)));
  if (analogy) figures.push(...evaluateAnalogies(vectors, readAnalogies(analogy)));
  if (sentiment)
    figures.push(
      await readReviews(sentiment).then(([training, test]) =>
        evaluateSentiment(vectors, basename(sentiment[1]), training, test),
      ),
    );
  if (tagging)
    figures.push(evaluateTagging(vectors, basename(tagging[1]), readTokens(tagging[0]), readTokens(tagging[1])));
  const lines = figures.map(
    ({ name, measure, value, scored, total }) =>
      `${name.padEnd(26)} ${measure.padEnd(10)} ${Number.isNaN(value) ? 'none ' : value.toFixed(3)}  ${scored} of ${total} covered`,
  );
  await print(flags.format === 'json' ? JSON.stringify(figures) : lines.join('\n'));
}
