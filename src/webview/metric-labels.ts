/** What the panel says about metrics. The tables are inside functions, since the translations arrive after loading. */
import { t } from '@vscode/l10n';
import type { MetricName } from '../protocol/panel';

interface Explanation {
  name: string;
  meaning: string;
  /** Where it misleads. */
  blindSpot: string;
}

export interface MetricDescription extends Explanation {
  /** What is measured, such as "words, TF-IDF". */
  basis: string;
}

/** The panel sorts the metrics by what they ask of two texts. */
export const QUESTIONS = ['characters', 'words', 'structure', 'meaning'] as const;
export type Question = (typeof QUESTIONS)[number];

export function questionText(question: Question): string {
  return {
    characters: t('Same characters?'),
    words: t('Same words?'),
    structure: t('Same structure?'),
    meaning: t('Same meaning?'),
  }[question];
}

export function questionOf({ units, features }: MetricName): Question {
  if (features === 'model') return 'meaning';
  if (['char', 'bigram', 'trigram'].includes(units)) return 'characters';
  if (units !== 'word' || features === 'sequence') return 'structure';
  return ['set', 'tf', 'tfidf', 'simhash'].includes(features) ? 'words' : 'meaning';
}

export function unitsName(units: MetricName['units']): string {
  return {
    char: t('characters'),
    bigram: t('character pairs'),
    trigram: t('character trigrams'),
    word: t('words'),
    triple: t('noun-verb-noun'),
    svo: t('subject-predicate-object'),
    text: t('whole texts'),
    sentence: t('closest sentences'),
  }[units];
}

function explainMeasure(measure: MetricName['measure']): Explanation {
  return {
    levenshtein: {
      name: t('Edit distance'),
      meaning: t('The fewest insertions, deletions and replacements that turn A into B.'),
      blindSpot: t('A moved sentence counts as rewritten, and meaning is ignored.'),
    },
    euclidean: {
      name: t('Euclidean distance'),
      meaning: t('The straight-line distance between the two vectors.'),
      blindSpot: t('It grows with the length of the texts.'),
    },
    manhattan: {
      name: t('Manhattan distance'),
      meaning: t('The sum of the differences between the two vectors.'),
      blindSpot: t('It grows with the length of the texts.'),
    },
    cosine: {
      name: t('Cosine'),
      meaning: t('How nearly the two vectors point the same way.'),
      blindSpot: t('A text and the same text three times over score 1.'),
    },
    pearson: {
      name: t('Pearson correlation'),
      meaning: t('Whether the same entries are above average in both vectors.'),
      blindSpot: t('It is undefined when all entries are equal, and unstable when most are.'),
    },
    jaccard: {
      name: t('Jaccard'),
      meaning: t('What both texts have, as a share of what either has.'),
      blindSpot: t('Order and repetition are ignored.'),
    },
    containment: {
      name: t('Containment'),
      meaning: t('How much of the smaller text is found in the larger.'),
      blindSpot: t('A short text is contained in almost anything.'),
    },
    hamming: {
      name: t('Hamming distance'),
      meaning: t('How many of the 64 bits of the two fingerprints differ.'),
      blindSpot: t('Unrelated texts score about 50%, and short ones are unstable.'),
    },
    classifier: {
      name: t('Classifier'),
      meaning: t('The overall score, learnt from labelled pairs.'),
      blindSpot: t('It is only as good as its labels.'),
    },
  }[measure];
}

function explainFeatures(features: MetricName['features']): Partial<Explanation> {
  const sameTopic = t('Texts on one topic score high even if they say different things.');
  const topicMix = t('Each text is a mix of the topics of the workspace.');
  const explanations: Partial<Record<MetricName['features'], Partial<Explanation>>> = {
    tf: { name: t('counts'), meaning: t('The vectors hold how often each unit occurs.') },
    tfidf: { name: 'TF-IDF', meaning: t('Units that are rare in the workspace weigh more.') },
    simhash: { name: 'simhash', meaning: t('Similar texts get similar fingerprints.') },
    lsa: {
      name: 'LSA',
      meaning: t('Words that occur together in the workspace count as related.'),
      blindSpot: sameTopic,
    },
    plsa: { name: 'PLSA', meaning: topicMix, blindSpot: sameTopic },
    lda: { name: 'LDA', meaning: topicMix, blindSpot: sameTopic },
    model: {
      name: t('sentence model'),
      meaning: t('A pretrained model gives like vectors to sentences that say the same, in any of its languages.'),
      blindSpot: t('It often overlooks a changed number, a negation and swapped roles.'),
    },
    word2vec: {
      name: t('word vectors'),
      meaning: t('Words that are used alike count as related, even with no character in common.'),
      blindSpot: t('Opposites are used alike too, so they score high.'),
    },
  };
  return explanations[features] ?? {};
}

function joinPresent(parts: readonly (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

function basisOf({ units, features, weighting }: MetricName, featuresName: string | undefined): string {
  // The classifier is over other metrics, and not over units.
  if (features === 'metrics') return '';
  if (!weighting) return joinPresent([unitsName(units), featuresName], ', ');
  return joinPresent([featuresName, weighting === 'mean' ? t('mean') : t('weighted')], ', ');
}

export function describeMetric(metric: MetricName): MetricDescription {
  const measure = explainMeasure(metric.measure);
  const features = explainFeatures(metric.features);
  const isParsed = metric.units === 'triple' || metric.units === 'svo';
  const parsingCaveat = isParsed ? t('Long or nested sentences are often parsed wrongly.') : undefined;
  return {
    name: measure.name,
    basis: basisOf(metric, features.name),
    meaning: joinPresent([measure.meaning, features.meaning], ' '),
    blindSpot: features.blindSpot ?? joinPresent([measure.blindSpot, parsingCaveat], ' '),
  };
}
