/** Why a copy does not move to a snippet, in words. */
import * as l10n from '@vscode/l10n';
import type { Obstacle } from '../engine/extraction/obstacle';
import type { StayingCopy } from '../engine/extraction/selection';
import { clip } from '../engine/matching/abridge';
import { skippedMessage } from './fix-messages';
import { labelOf } from './messages';

const LONGEST_QUOTE = 60;

const REASONS: Record<Obstacle['reason'], (quote: string) => string> = {
  noIncludes: () => l10n.t('no known site builds this page, so it has no way to include a file'),
  snippetsOff: () => l10n.t('mkdocs.yml does not enable pymdownx.snippets with a fixed base_path'),
  otherSite: () => l10n.t('it is in another site than the other copies'),
  writtenOtherwise: () => l10n.t('its words, markup or links differ from the other copies'),
  alone: () => l10n.t('no other copy can move'),
  inTable: () => l10n.t('it is in a table cell'),
  inList: () => l10n.t('an include would change the list that it is in'),
  noPlaceForInclude: (markup) => l10n.t('an include is not safe after “{0}”', markup),
  tiedToNeighbour: () => l10n.t('it cannot be parted from the text next to it'),
  tiedToPage: (markup) => l10n.t('“{0}” must stay in the page', markup),
  describesPage: () => l10n.t('the page takes its title or description from it'),
  includedInPart: (path) => l10n.t('{0} includes a part of this file, or shows its source', path),
};

function isObstacle(cause: StayingCopy['cause']): cause is Obstacle {
  return cause.reason in REASONS;
}

export function stayingMessage({ place, cause }: StayingCopy): string {
  if (!isObstacle(cause)) return skippedMessage({ place, refusal: cause });
  const reason = REASONS[cause.reason](clip(cause.quote ?? '', LONGEST_QUOTE));
  return l10n.t('{0} stays as it is: {1}.', labelOf(place), reason);
}
