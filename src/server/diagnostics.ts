import { posix } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import type { Place } from '../engine/duplicates/document';
import type { Finding, Match } from '../engine/duplicates/finding';
import { rangeOf } from './locations';
import type { Root } from './root';

const SOURCE = 'DupLens';

/** `path:line`, with no folder if the place is beside the file that it is mentioned in. */
export function labelOf({ document, start }: Place, from: Place): string {
  const isBeside = posix.dirname(document.path) === posix.dirname(from.document.path);
  const name = isBeside ? posix.basename(document.path) : document.path;
  return `${name.replace(/^untitled:/, '')}:${document.positionAt(start).line}`;
}

function describe({ kind, similarity, place }: Match, from: Place): string {
  const where = labelOf(place, from);
  const percent = Math.floor(similarity * 100 + 1e-9);
  if (kind === 'identical') return l10n.t('Identical to {0}', where);
  if (kind === 'reworded') return l10n.t('Says much the same as {0}', where);
  if (kind === 'contained') return l10n.t('A passage {0}% the same as {1}', percent, where);
  return l10n.t('{0}% the same as {1}', percent, where);
}

export function diagnosticOf({ place, matches, matchCount, rewordedCount }: Finding, root: Root): Diagnostic {
  const best = describe(matches[0], place);
  const isHint = matches[0].kind === 'reworded';
  // Rewordings arrive later, and must not change a message that is already there.
  const more = (isHint ? matchCount : matchCount - rewordedCount) - 1;
  return {
    range: rangeOf(place),
    severity: isHint ? DiagnosticSeverity.Hint : DiagnosticSeverity.Information,
    source: SOURCE,
    code: matches[0].kind,
    message: more > 0 ? l10n.t('{0}, and {1} more', best, more) : best,
    relatedInformation: matches.map((match) => ({ location: root.locationOf(match.place), message: describe(match, place) })),
  };
}
