import * as l10n from '@vscode/l10n';
import { groupBy } from '../engine/math/arrays';
import { unreadKindOf } from './unread-kinds';

interface Skipped {
  path: string;
  reason: string;
}

export interface SkippedLine {
  paths: string[];
  /** A path, or such as "900 .po files". */
  subject: string;
  reason: string;
  /** What was skipped, and then why. It reads well after the word "Skipped". */
  text: string;
}

/** Nothing for a file that was skipped for a fault of its own. */
function unreadEndingOf({ path, reason }: Skipped): string | undefined {
  const kind = unreadKindOf(path);
  return kind?.reason === reason ? kind.ending : undefined;
}

function lineOf(files: readonly Skipped[]): SkippedLine {
  const paths = files.map(({ path }) => path);
  const [{ path, reason }] = files;
  const ending = unreadEndingOf(files[0]);
  if (files.length === 1 || ending === undefined) return { paths, subject: path, reason, text: `${path}: ${reason}` };
  const subject = l10n.t('{0} {1} files', files.length.toLocaleString('en'), ending);
  const advice = l10n.t('{0}. To leave them out, add "*{1}" to "exclude".', reason, ending);
  return { paths, subject, reason: advice, text: l10n.t('{0}, such as {1}: {2}', subject, path, advice) };
}

/** A line for each kind of document that is not read, and one for each other file, in the order given. */
export function skippedLines(skipped: readonly Skipped[]): SkippedLine[] {
  const groups = groupBy(skipped, (file) => unreadEndingOf(file) ?? file);
  return Array.from(groups.values(), lineOf);
}
