/** What the panel says about verdicts and metrics. These are functions, since the translations arrive after loading. */
import { t } from '@vscode/l10n';
import type { Comparison, MetricName } from '../protocol/panel';
import { percent } from './bar';

export function verdictOf({ verdict, similarity = 0, notice }: Comparison): { title: string; detail: string } {
  if (notice === 'too short')
    return {
      title: t('Too short to judge'),
      detail: t('A text has fewer than three words, so the metrics below are mostly chance.'),
    };
  return {
    identical: { title: t('Identical'), detail: t('The same text, apart from markup, case and punctuation.') },
    edited: { title: t('An edited copy'), detail: t('{0} of the two texts is the same.', percent(similarity)) },
    contained: {
      title: t('A shared passage'),
      detail: t('A passage of one stands in the other, {0} the same.', percent(similarity)),
    },
    reworded: { title: t('Reworded'), detail: t('Much the same content in other words.') },
    different: { title: t('Not duplicates'), detail: t('Too little of the wording is shared.') },
  }[verdict];
}

export function noticeOf({ notice, conflicts }: Comparison): string | undefined {
  if (conflicts) return conflicts.map(({ here, there }) => t('A says {0}, B says {1}.', here, there)).join(' ');
  if (notice === 'below minimum') return t('A text is short. A scan would not compare it, and the score is less sure.');
  return notice === 'same file' ? t('Within one file, a copy has to be closer than this.') : undefined;
}

export function questions(): string[] {
  return [t('Same characters?'), t('Same words?'), t('Same structure?'), t('Same meaning?')];
}

/** The place in `questions` of the one that a metric answers. */
export function questionOf({ units, features }: MetricName): number {
  if (['char', 'bigram', 'trigram'].includes(units)) return 0;
  if (units !== 'word' || features === 'sequence') return 2;
  return ['set', 'tf', 'tfidf', 'simhash'].includes(features) ? 1 : 3;
}

export function unitsName(units: MetricName['units']): string {
  return {
    char: t('characters'),
    bigram: t('character pairs'),
    trigram: t('character trigrams'),
    word: t('words'),
    triple: t('noun-verb-noun'),
    svo: t('subject-predicate-object'),
  }[units];
}

function measureOf(measure: MetricName['measure']): [name: string, meaning: string, blindSpot: string] {
  return {
    levenshtein: [
      t('Edit distance'),
      t('The fewest insertions, deletions and replacements that turn A into B.'),
      t('A moved sentence counts as rewritten, and meaning is ignored.'),
    ],
    euclidean: [
      t('Euclidean distance'),
      t('The straight-line distance between the two vectors.'),
      t('It grows with the length of the texts.'),
    ],
    manhattan: [
      t('Manhattan distance'),
      t('The sum of the differences between the two vectors.'),
      t('It grows with the length of the texts.'),
    ],
    cosine: [
      t('Cosine'),
      t('How nearly the two vectors point the same way.'),
      t('A text and the same text three times over score 1.'),
    ],
    pearson: [
      t('Pearson correlation'),
      t('Whether the same entries are above average in both vectors.'),
      t('It is undefined when all entries are equal, and unstable when most are.'),
    ],
    jaccard: [
      t('Jaccard'),
      t('What both texts have, as a share of what either has.'),
      t('Order and repetition are ignored.'),
    ],
    containment: [
      t('Containment'),
      t('How much of the smaller text is found in the larger.'),
      t('A short text is contained in almost anything.'),
    ],
    hamming: [
      t('Hamming distance'),
      t('How many of the 64 bits of the two fingerprints differ.'),
      t('Unrelated texts score about 50%, and short ones are unstable.'),
    ],
    classifier: [
      t('Classifier'),
      t('The overall score, learnt from labelled pairs.'),
      t('It is only as good as its labels.'),
    ],
  }[measure] as [string, string, string];
}

function featuresOf(features: MetricName['features']): [name?: string, meaning?: string, blindSpot?: string] {
  const sameTopic = t('Texts on one topic score high even if they say different things.');
  const known: Partial<Record<MetricName['features'], [string, string, string?]>> = {
    tf: [t('counts'), t('The vectors hold how often each unit occurs.')],
    tfidf: ['TF-IDF', t('Units that are rare in the workspace weigh more.')],
    simhash: ['simhash', t('Similar texts get similar fingerprints.')],
    lsa: ['LSA', t('Words that occur together in the workspace count as related.'), sameTopic],
    plsa: ['PLSA', t('Each text is a mix of the topics of the workspace.'), sameTopic],
    word2vec: [
      t('word vectors'),
      t('Words that are used alike count as related, even with no character in common.'),
      t('Opposites are used alike too, so they score high.'),
    ],
    lda: ['LDA', t('Each text is a mix of the topics of the workspace.'), sameTopic],
  };
  return known[features] ?? [];
}

export function describeMetric({ measure, units, features, weighting }: MetricName): {
  name: string;
  basis: string;
  meaning: string;
  blindSpot: string;
} {
  const [name, meaning, blindSpot] = measureOf(measure);
  const [basis, howMade, misleads] = featuresOf(features);
  const misparsed =
    units === 'triple' || units === 'svo' ? t('Long or nested sentences are often parsed wrongly.') : undefined;
  const join = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');
  return {
    name,
    basis: [
      features === 'metrics' || weighting ? '' : unitsName(units),
      basis,
      weighting && (weighting === 'mean' ? t('mean') : t('weighted')),
    ]
      .filter(Boolean)
      .join(', '),
    meaning: join(meaning, howMade),
    blindSpot: misleads ?? join(blindSpot, misparsed),
  };
}
