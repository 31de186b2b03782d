import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PanelState } from '../protocol/panel';
import { noticeOf, scoreOf, verdictOf } from './verdict-labels';

/** An ellipsis holds the place of a score that is on its way. */
function shownScore({ comparison, isBusy }: PanelState): string | undefined {
  if (!comparison) return undefined;
  const isExpected = isBusy && comparison.notice !== 'too short';
  return scoreOf(comparison) ?? (isExpected ? '…' : undefined);
}

export function Verdict({ state }: { state: PanelState }): JSX.Element {
  const { comparison, isBusy, error } = state;
  const { title, detail } = comparison
    ? verdictOf(comparison)
    : { title: t('Compare two texts'), detail: t('Select text in an editor, paste it, or type it below.') };
  const notice = comparison && noticeOf(comparison);
  const score = shownScore(state);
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
