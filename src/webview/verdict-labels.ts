/** What the panel says about a comparison as a whole. */
import { t } from '@vscode/l10n';
import type { Comparison } from '../protocol/panel';
import { percent } from './numbers';

export function verdictOf({ verdict, similarity = 0, notice }: Comparison): { title: string; detail: string } {
  if (notice === 'too short') {
    return {
      title: t('Too short to judge'),
      detail: t('A text has fewer than three words, so the metrics below are mostly chance.'),
    };
  }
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
  if (notice === 'same file') return t('Within one file, a copy has to be closer than this.');
  return undefined;
}

/** The score, if there is one that can be trusted. */
export function scoreOf({ metrics }: Comparison): string | undefined {
  const overall = metrics.find(({ measure }) => measure === 'classifier');
  return overall?.reliable ? overall.value.toFixed(2) : undefined;
}
