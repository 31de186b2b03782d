import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type Comparison, type PanelState, summaryOf } from '../protocol/panel';
import { EvidenceList } from './evidence';
import { send, sending } from './host';
import { toMarkdown } from './markdown';
import { Metrics } from './metrics';
import { TextSide } from './text-side';
import { Verdict } from './verdict';

function CopyButtons({ state, comparison }: { state: PanelState; comparison: Comparison }): JSX.Element {
  const copyMarkdown = (): void => {
    send({ type: 'copy', text: toMarkdown(state, comparison) });
  };
  const copyJson = (): void => {
    send({ type: 'copy', text: JSON.stringify(summaryOf(comparison), undefined, 2) });
  };
  return (
    <footer>
      <button onClick={copyMarkdown}>{t('Copy as Markdown')}</button>
      <button onClick={copyJson}>{t('Copy as JSON')}</button>
    </footer>
  );
}

export function Panel({ state }: { state: PanelState }): JSX.Element {
  const { comparison } = state;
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
        <button onClick={sending({ type: 'swap' })}>{t('Swap')}</button>
      </div>
      {comparison && (
        <>
          <Metrics metrics={comparison.metrics} isBusy={state.isBusy} />
          <EvidenceList evidence={comparison.evidence} />
          <CopyButtons state={state} comparison={comparison} />
        </>
      )}
    </>
  );
}
