import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isMain, type Metric, nameOf, REASONS } from '../protocol/panel';
import { Bar, percent } from './bar';
import { Disclosure } from './disclosure';
import { send, useKeptSwitch } from './host';
import { describeMetric, questionOf, questions } from './labels';

export function rawValue(value: number): string {
  return String(Number(value.toFixed(value >= 100 ? 0 : 3)));
}

function Row({ metric, isBusy }: { metric: Metric; isBusy: boolean }): JSX.Element {
  const { name, basis, meaning, blindSpot } = describeMetric(metric);
  const summary = (
    <>
      <span class="name" title={meaning}>
        {name} <span class="muted">{basis}</span>
      </span>
      {metric.unavailable ? (
        <span class="muted reason">
          {metric.unavailable === REASONS.pending && isBusy ? t('Computing…') : t(metric.unavailable)}
        </span>
      ) : (
        <>
          <Bar share={metric.similarity} isRough={!metric.reliable} />
          <span class="share">{percent(metric.similarity)}</span>
          <span class="raw muted" title={t('Raw value')}>
            {rawValue(metric.value)}
          </span>
        </>
      )}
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
      <button
        class="link"
        onClick={() => {
          send({ type: 'trainVectors' });
        }}
      >
        {t('Train on the Workspace')}
      </button>
      <button
        class="link"
        onClick={() => {
          send({ type: 'loadVectors' });
        }}
      >
        {t('Load a File')}
      </button>
    </p>
  );
}

export function Metrics({ metrics, isBusy }: { metrics: Metric[]; isBusy: boolean }): JSX.Element {
  const [showsAll, setShowsAll] = useKeptSwitch('all metrics');
  const shown = [...metrics.filter(isMain), ...(showsAll ? metrics.filter((metric) => !isMain(metric)) : [])];
  return (
    <>
      <div class="columns">
        {questions().map((question, i) => (
          <section key={i} aria-label={question}>
            <h2>{question}</h2>
            {shown
              .filter((metric) => questionOf(metric) === i)
              .map((metric) => (
                <Row key={nameOf(metric)} metric={metric} isBusy={isBusy} />
              ))}
            {shown.some((metric) => questionOf(metric) === i && metric.unavailable === REASONS.noVectors) && (
              <VectorOffer />
            )}
          </section>
        ))}
      </div>
      <p class="muted">
        <button
          class="link"
          aria-expanded={showsAll}
          onClick={() => {
            setShowsAll(!showsAll);
          }}
        >
          {showsAll ? t('Show only the main metrics') : t('Show all {0} metrics', metrics.length)}
        </button>{' '}
        {t('Hatched bars are rough guides.')}
      </p>
    </>
  );
}
