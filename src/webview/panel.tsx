import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type PanelState, summaryOf } from '../protocol/panel';
import { EvidenceList } from './evidence';
import { send } from './host';
import { toMarkdown } from './markdown';
import { Metrics } from './metrics';
import { TextSide } from './text-side';
import { Verdict } from './verdict';

export function Panel({ state }: { state: PanelState }): JSX.Element {
  const { comparison } = state;
  const copy = (text: () => string) => (): void => {
    send({ type: 'copy', text: text() });
  };
  return (
    <>
      <Verdict state={state} />
      <div class="columns">
        <TextSide side="a" content={state.a} segments={comparison?.segments.a} />
        <TextSide side="b" content={state.b} segments={comparison?.segments.b} />
      </div>
      <div class="legend">
        {comparison && (
          <span class="muted" aria-hidden="true">
            <del>{t('only in A')}</del> <ins>{t('only in B')}</ins> <mark>{t('moved')}</mark>
          </span>
        )}
        <button
          onClick={() => {
            send({ type: 'swap' });
          }}
        >
          {t('Swap')}
        </button>
      </div>
      {comparison && (
        <>
          <Metrics metrics={comparison.metrics} isBusy={state.isBusy} />
          <EvidenceList evidence={comparison.evidence} />
          <footer>
            <button onClick={copy(() => toMarkdown(state, comparison))}>{t('Copy as Markdown')}</button>
            <button onClick={copy(() => JSON.stringify(summaryOf(comparison), undefined, 2))}>
              {t('Copy as JSON')}
            </button>
          </footer>
        </>
      )}
    </>
  );
}
