import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Comparison, PanelState } from '../protocol/panel';
import { noticeOf, verdictOf } from './labels';

/** The score, if there is one that can be trusted. */
export function scoreOf({ metrics }: Comparison): string | undefined {
  const overall = metrics.find(({ measure }) => measure === 'classifier');
  return overall?.reliable ? overall.value.toFixed(2) : undefined;
}

export function Verdict({ state: { comparison, isBusy, error } }: { state: PanelState }): JSX.Element {
  const { title, detail } = comparison
    ? verdictOf(comparison)
    : { title: t('Compare two texts'), detail: t('Select text in an editor, paste it, or type it below.') };
  const notice = comparison && noticeOf(comparison);
  const score = comparison && (scoreOf(comparison) ?? (isBusy && comparison.notice !== 'too short' ? '…' : undefined));
  return (
    <div class={`verdict ${comparison?.verdict ?? ''}`} role="status" aria-busy={isBusy}>
      <div>
        <h1>{title}</h1>
        <p>{detail}</p>
        {notice && <p class="notice">{notice}</p>}
        {error && <p class="error">{error}</p>}
      </div>
      {score && (
        <p class="score" title={t('How alike the two texts are in meaning, from 0 to 1.')}>
          <strong>{score}</strong> {t('score')}
        </p>
      )}
    </div>
  );
}
