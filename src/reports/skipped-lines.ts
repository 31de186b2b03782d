import * as l10n from '@vscode/l10n';
import { unreadKindOf } from '../documents/unread-kinds';
import { groupBy } from '../engine/math/arrays';
import type { Skipped } from '../workspace/workspace';
import { withCommas } from './numbers';

export interface SkippedLine {
  paths: string[];
  /** What was skipped, and then why. It reads well after the word "Skipped". */
  text: string;
}

/** Nothing for a file that was skipped for a fault of its own. */
function unreadEndingOf({ path, reason }: Skipped): string | undefined {
  const kind = unreadKindOf(path);
  return kind?.reason === reason ? kind.ending : undefined;
}

function textOf(files: readonly Skipped[]): string {
  const [first] = files;
  const ending = unreadEndingOf(first);
  if (files.length === 1 || ending === undefined) return `${first.path}: ${first.reason}`;
  return l10n.t(
    '{0} {1} files, such as {2}: {3}. To leave them out, add "*{1}" to "exclude".',
    withCommas(files.length),
    ending,
    first.path,
    first.reason,
  );
}

/** A line for each kind of document that is not read, and one for each other file, in the order given. */
export function skippedLines(skipped: readonly Skipped[]): SkippedLine[] {
  const groups = groupBy(skipped, (file) => unreadEndingOf(file) ?? file);
  return Array.from(groups.values(), (files) => ({ paths: files.map(({ path }) => path), text: textOf(files) }));
}
