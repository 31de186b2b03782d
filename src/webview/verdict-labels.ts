/** What the panel says about a comparison as a whole. */
import { t } from '@vscode/l10n';
import { type Comparison, type Headline, REASONS, scoreText, whyWithoutModel } from '../protocol/panel';
import { percent } from './numbers';

interface HeadlineText {
  title: string;
  detail: string;
}

/** What was found in common, whatever the score makes of it. */
function detailOf({ verdict, similarity = 0 }: Comparison): string {
  return {
    identical: t('The same text, apart from markup, case and punctuation.'),
    edited: t('{0} of the two texts is the same.', percent(similarity)),
    contained: t('A passage of one stands in the other, {0} the same.', percent(similarity)),
    reworded: t('The same meaning in other words.'),
    translated: t('One text translates the other.'),
    different: t('Neither is a copy of the other.'),
  }[verdict];
}

export function verdictOf(comparison: Comparison): HeadlineText {
  const detail = detailOf(comparison);
  const isByWords = comparison.compared === 'words';
  const looseDetail = t('They are related, but say different things in part.');
  const texts: Record<Headline, HeadlineText> = {
    identical: { title: t('Identical'), detail },
    edited: { title: t('An edited copy'), detail },
    'changed copy': { title: t('A copy that says something else'), detail },
    contained: { title: t('A shared passage'), detail },
    'passage only': { title: t('Different, but for a passage'), detail },
    reworded: { title: t('Reworded'), detail: isByWords ? t('Much the same content in other words.') : detail },
    'loosely reworded': { title: t('Loosely reworded'), detail: looseDetail },
    translated: { title: t('A translation'), detail: t('One text translates the other.') },
    'loosely translated': { title: t('A loose translation'), detail: looseDetail },
    'same meaning': { title: t('The same meaning'), detail: t('They say much the same, each in its own way.') },
    'similar words': { title: t('Much the same words'), detail: t('They share many words, but neither is a copy.') },
    'partly alike': { title: t('Partly alike'), detail },
    'other roles': { title: t('Same words, other roles'), detail: t('Who does what to whom is reversed.') },
    different: { title: isByWords ? t('Different words') : t('Different meanings'), detail },
    'no copy': { title: t('Not a copy'), detail: t('Too little of the wording is shared.') },
    'too short': {
      title: t('Too short to judge'),
      detail: t('A text has fewer than three words, so the metrics below are mostly chance.'),
    },
  };
  return texts[comparison.headline];
}

/** What the headline and the score rest on. */
export function basisOf(comparison: Comparison): string {
  if (comparison.compared === 'meaning') return t('Words and meaning were compared.');
  const reason = whyWithoutModel(comparison);
  if (!reason) return t('The score is from your classifier, which compares only words.');
  if (reason === REASONS.pending) return t('Only words have been compared so far.');
  const onlyWords = t('Only words were compared.');
  return reason === REASONS.noModel ? onlyWords : `${onlyWords} ${t(reason)}`;
}

export function noticeOf({ notice, conflicts, swappedRoles }: Comparison): string | undefined {
  if (conflicts) return conflicts.map(({ here, there }) => t('A says {0}, B says {1}.', here, there)).join(' ');
  if (swappedRoles) return t('“{0}” and “{1}” have changed places.', swappedRoles.a, swappedRoles.b);
  if (notice === 'below minimum') return t('A text is short, so a scan would not compare it.');
  if (notice === 'same file') return t('Within one file, a copy has to be closer than this.');
  return undefined;
}

/** The score, if there is one that can be trusted. */
export function scoreOf({ metrics }: Comparison): string | undefined {
  const overall = metrics.find(({ measure }) => measure === 'classifier');
  return overall?.reliable ? scoreText(overall.value) : undefined;
}
