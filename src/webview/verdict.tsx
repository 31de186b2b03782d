import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { type PanelComparison, type PanelState, REASONS, whyWithoutModel } from '../protocol/panel';
import { sending } from './host';
import { basisOf, noticeOf, scoreOf, verdictOf } from './verdict-labels';

/** An ellipsis holds the place of a score that is on its way. */
function shownScore({ comparison, isBusy }: PanelState): string | undefined {
  if (!comparison) return undefined;
  const isExpected = isBusy && comparison.notice !== 'too short';
  return scoreOf(comparison) ?? (isExpected ? '…' : undefined);
}

/** What was compared, and the offer of the sentence model if that would add to it. */
function Basis({ comparison }: { comparison: PanelComparison }): JSX.Element {
  const reason = whyWithoutModel(comparison);
  const lacksModel = reason === REASONS.noModel || reason === REASONS.modelMissing;
  const { downloadMegabytes } = comparison;
  const offer = downloadMegabytes
    ? t('Compare meaning too (downloads about {0} MB)', downloadMegabytes)
    : t('Compare meaning too');
  return (
    <p class="muted">
      {basisOf(comparison)}{' '}
      {lacksModel && (
        <button class="link" onClick={sending({ type: 'enableMeaning' })}>
          {offer}
        </button>
      )}
    </p>
  );
}

export function Verdict({ state }: { state: PanelState }): JSX.Element {
  const { comparison, isBusy } = state;
  const error = state.error ?? comparison?.modelError;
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
        {comparison && <Basis comparison={comparison} />}
        {error && <p class="error">{error}</p>}
      </div>
      {score && (
        <p class="score" title={t('How alike the two texts are, from 0 to 1.')}>
          <strong>{score}</strong> {t('score')}
        </p>
      )}
    </div>
  );
}
