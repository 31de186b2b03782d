/** What a baseline must know of paragraphs that only a model links. */
import { canConflict } from '../findings/copy-conflicts';
import { type Finding, isOnlyInOtherWords, type Match } from '../findings/finding';
import type { Place } from '../index/document';
import { isParagraph } from './neighbours';
import type { Scope } from './scope';

/** The models that a scan has used. */
export interface UsedModels {
  lsa: boolean;
  meaning: boolean;
}

/** Whether a place has rewordings or translations, and no copy. */
export function isOnlyReworded(place: Place, { index, view }: Scope): boolean {
  if (!isParagraph(place) || index.copiesOf(place.distinctText).length > 1) return false;
  const finding = view.findingOf(place);
  return finding !== undefined && isOnlyInOtherWords(finding);
}

function isConflictOfMeaning({ conflicts, link }: Match): boolean {
  return conflicts !== undefined && link !== undefined && !canConflict(link);
}

/** Whether a scan without the sentence model would miss a finding, or one of its conflicts. */
export function needsSentenceModel(finding: Finding, { index }: Scope): boolean {
  if (finding.matches.some(isConflictOfMeaning)) return true;
  return isOnlyInOtherWords(finding) && index.linksOf(finding.paragraph.distinctText, 'lsa').length === 0;
}
