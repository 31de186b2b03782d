import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isMain, type Metric, nameOf, REASONS } from '../protocol/panel';
import { Bar } from './bar';
import { Disclosure } from './disclosure';
import { sending, useKeptSwitch } from './host';
import { describeMetric, type Question, questionOf, QUESTIONS, questionText } from './metric-labels';
import { percent, rawValue } from './numbers';

interface MetricProps {
  metric: Metric;
  isBusy: boolean;
}

interface MetricsProps {
  metrics: Metric[];
  isBusy: boolean;
}

/** A metric's value, or why it has none. */
function Value({ metric, isBusy }: MetricProps): JSX.Element {
  if (metric.unavailable) {
    const isComputing = isBusy && metric.unavailable === REASONS.pending;
    return <span class="muted reason">{isComputing ? t('Computing…') : t(metric.unavailable)}</span>;
  }
  return (
    <>
      <Bar share={metric.similarity} isRough={!metric.reliable} />
      <span class="share">{percent(metric.similarity)}</span>
      <span class="raw muted" title={t('Raw value')}>
        {rawValue(metric.value)}
      </span>
    </>
  );
}

function Row({ metric, isBusy }: MetricProps): JSX.Element {
  const { name, basis, meaning, blindSpot } = describeMetric(metric);
  const summary = (
    <>
      <span class="name" title={meaning}>
        {name} <span class="muted">{basis}</span>
      </span>
      <Value metric={metric} isBusy={isBusy} />
    </>
  );
  return (
    <Disclosure class="metric" name={nameOf(metric)} summary={summary}>
      <p>{meaning}</p>
      <p class="muted">{t('Blind spot: {0}', blindSpot)}</p>
      {metric.reliable === false && (
        <p class="muted">{t('A rough guide: unrelated texts can outscore an edited copy.')}</p>
      )}
    </Disclosure>
  );
}

function VectorOffer(): JSX.Element {
  return (
    <p class="offer">
      <button class="link" onClick={sending({ type: 'trainVectors' })}>
        {t('Train on the Workspace')}
      </button>
      <button class="link" onClick={sending({ type: 'loadVectors' })}>
        {t('Load a File')}
      </button>
    </p>
  );
}

/** Those of the metrics that answer a question. */
function Answers({ question, metrics, isBusy }: MetricsProps & { question: Question }): JSX.Element {
  const answers = metrics.filter((metric) => questionOf(metric) === question);
  const lacksVectors = answers.some(({ unavailable }) => unavailable === REASONS.noVectors);
  return (
    <section aria-label={questionText(question)}>
      <div class="metric-headings">
        <h2>{questionText(question)}</h2>
        <span class="share muted">{t('Similarity')}</span>
        <span class="raw muted">{t('Value')}</span>
      </div>
      {answers.map((metric) => (
        <Row key={nameOf(metric)} metric={metric} isBusy={isBusy} />
      ))}
      {lacksVectors && <VectorOffer />}
    </section>
  );
}

export function Metrics({ metrics, isBusy }: MetricsProps): JSX.Element {
  const [showsAll, setShowsAll] = useKeptSwitch('all metrics');
  // The headline offers the sentence model, so its empty rows would only be in the way.
  const isShownFirst = (metric: Metric): boolean => isMain(metric) && metric.unavailable !== REASONS.noModel;
  const main = metrics.filter(isShownFirst);
  const others = metrics.filter((metric) => !isShownFirst(metric));
  const modelFirst = (a: Metric, b: Metric): number => Number(b.features === 'model') - Number(a.features === 'model');
  main.sort(modelFirst);
  const shown = showsAll ? [...main, ...others] : main;
  const toggle = (): void => {
    setShowsAll(!showsAll);
  };
  return (
    <>
      <div class="columns">
        {QUESTIONS.map((question) => (
          <Answers key={question} question={question} metrics={shown} isBusy={isBusy} />
        ))}
      </div>
      <p class="muted">
        <button class="link" aria-expanded={showsAll} onClick={toggle}>
          {showsAll ? t('Show only the main metrics') : t('Show all {0} metrics', metrics.length)}
        </button>{' '}
        {t('Hatched bars are rough guides.')}
      </p>
    </>
  );
}
