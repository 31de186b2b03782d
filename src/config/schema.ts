/** The one definition of the options: it validates them, and gives the JSON Schema and the editor's settings. */
import * as l10n from '@vscode/l10n';
import * as z from 'zod/mini';
import { en, zhCN } from 'zod/locales';
import { isTextEncoding } from '../documents/read-text';
import { FORMATS } from '../engine/formats/formats';
import { InputError } from '../platform/errors';
import { currentLanguage } from '../platform/language';
import { DEFAULT_SEVERITIES, type Options, SEVERITIES } from './options';

z.config(en());

function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

/** How many of a file's problems an error lists. */
const MOST_PROBLEMS = 5;

// A description is tied to its schema object, so each option needs an object of its own.
function strings(): z.ZodMiniArray<z.ZodMiniString<string>> {
  return z.array(z.string().check(z.minLength(1)));
}

function integerBetween(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

const encodingSchema = z.string().check(
  z.refine((name) => name === '' || isTextEncoding(name), {
    error: ({ input }) => l10n.t('{0} is no known encoding. Name one such as gbk, big5 or utf-16le.', String(input)),
  }),
);

const severityByProblem = Object.fromEntries(
  Object.keys(DEFAULT_SEVERITIES).map((problem) => [problem, z.enum(SEVERITIES)]),
);

const layoutSchema = z.partial(
  z.strictObject({
    current: described(strings(), 'Patterns of what is checked, although it looks like a frozen version or a record.'),
    frozen: described(strings(), 'Patterns of further frozen versions.'),
    records: described(strings(), 'Patterns of further records of their time, such as minutes.'),
    locales: described(
      z.record(z.string().check(z.minLength(1)), z.union([z.string().check(z.minLength(1)), z.literal(false)])),
      'The locale of a folder, or false if it has none, such as { "docs/chinese": "zh", "docs/de": false }.',
    ),
    sourceLocale: described(z.string().check(z.minLength(1)), 'The locale that the others are translated from.'),
  }),
);

const optionsSchema = z.strictObject({
  include: described(
    strings(),
    'Check only the files that match one of these patterns, written as in .gitignore. Empty means every file.',
  ),
  exclude: described(strings(), 'Leave out the files and folders that match these patterns, written as in .gitignore.'),
  formats: described(
    z.record(z.string().check(z.minLength(1)), z.enum(FORMATS.map(({ name }) => name))),
    'The format of files with other name endings, such as { ".txt": "asciidoc" }.',
  ),
  encoding: described(
    encodingSchema,
    'The encoding of text files that are not Unicode, such as gbk or big5. Empty means that it is detected.',
  ),
  boilerplate: described(strings(), 'Files or folders whose text may be repeated anywhere, such as a licence.'),
  isolated: described(strings(), 'Folders that are each compared only within themselves, such as products/*.'),
  layout: described(
    z.union([z.boolean(), layoutSchema]),
    'Sets frozen versions, changelogs and posts aside, and compares each locale within itself. ' +
      'An object overrides the guesses, and false turns them off.',
  ),
  severity: described(
    z.partial(z.strictObject(severityByProblem)),
    'How each kind of finding is shown. A kind that is off is reported only where its copies conflict.',
  ),
  threshold: described(
    z.number().check(z.gte(0.4), z.lte(1)),
    'The share of two paragraphs that must be the same, from 0.4 to 1. Raise it to see only closer copies.',
  ),
  minLength: described(
    integerBetween(1, 10_000),
    'The shortest paragraph that is compared, in words. Two Chinese characters count as one word.',
  ),
  minPassage: described(
    integerBetween(0, 10_000),
    'The shortest shared passage that is reported in paragraphs that otherwise differ, in words. ' +
      '0 means 30, or 8 against a reference library and between submissions.',
  ),
  meaning: described(
    z.boolean(),
    'Also find paraphrases and translations, with a sentence model that is downloaded once and runs on this machine.',
  ),
  model: described(z.string(), 'Another sentence model: its name on Hugging Face, or a folder that holds it.'),
  userDictionary: described(
    z.string(),
    'A file of Chinese words that must not be cut, one a line, as in a jieba user dictionary.',
  ),
  stopWords: described(strings(), 'Words that say nothing about a subject here, such as the name of the product.'),
  lsaDimensions: described(integerBetween(0, 400), 'The number of LSA dimensions. 0 chooses it from the documents.'),
  topics: described(integerBetween(0, 200), 'The number of topics for PLSA and LDA. 0 chooses it from the documents.'),
  classifier: described(
    z.string(),
    'A file from `duplens classifier train`, to give the overall score of a comparison.',
  ),
  vectors: described(z.string(), 'A file of word vectors: word2vec text, or binary if it is named .bin.'),
  maxVectorWords: described(
    integerBetween(1, 10_000_000),
    'How many words are read from the file of vectors, from its start.',
  ),
}) satisfies z.ZodMiniType<Options>;

export const configFileSchema = z.partial(z.extend(optionsSchema, { $schema: z.string() }));

/** The value as the schema's type, or else an error that names `source` and each wrong key. */
export function validate<Output>(schema: z.ZodMiniType<Output>, value: unknown, source: string): Output {
  const result = schema.safeParse(value, { error: currentLanguage() === 'en' ? undefined : zhCN().localeError });
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join('.')}": ${message}` : message,
  );
  throw new InputError(`${source}: ${problems.slice(0, MOST_PROBLEMS).join('; ')}`);
}
