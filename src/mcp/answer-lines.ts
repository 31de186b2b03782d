/** Findings for an agent: few lines, each place as `path:line`, and enough of its text to judge it by. */
import { join } from 'node:path';
import { BASELINE_FILE, CONFIG_FILE } from '../config/config';
import { skippedLines } from '../documents/skipped-lines';
import { conflictsFirst, type Finding, isConflicting, type Match } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import { clip } from '../engine/matching/abridge';
import { lackedEditsOf } from '../engine/sync/left-behind-copies';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { printableLine } from '../engine/text/printable';
import { foldersUpToRepository, relativePath } from '../platform/paths';
import { describeMatch, labelOf, problemOf } from '../reports/messages';
import type { SearchResult } from '../reports/search-results';
import { leftBehindBlocks, syncedCopyLine } from '../reports/text/out-of-sync-lines';
import { textStyle } from '../reports/text/style';
import { describeLag } from '../reports/translation-messages';
import type { LaggingTranslation } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';

/** Lines that belong together. */
export type Block = string[];

export const PLAIN = textStyle(false);
/** The items of one list in an answer, unless the agent asks for more. */
export const USUAL_LIMIT = 10;
const MOST_MATCHES = 3;
const MOST_SKIPPED = 3;
/** In characters. */
const LONGEST_QUOTE = 240;
const LONGEST_OWN_QUOTE = 80;

export function quoteOf(place: Place, length = LONGEST_QUOTE): string {
  return `“${printableLine(clip(place.document.prose(place), length))}”`;
}

export function answerOf(blocks: readonly Block[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** The blocks of the first so many items, and a count of the others. */
export function firstBlocks<Item>(items: readonly Item[], limit: number, blockOf: (item: Item) => Block): Block[] {
  const blocks = items.slice(0, limit).map(blockOf);
  return items.length > limit ? [...blocks, [`… and ${items.length - limit} more.`]] : blocks;
}

function matchLines(match: Match): Block {
  return [`  ${printableLine(describeMatch(match))}`, `    ${quoteOf(match.place)}`];
}

export function findingBlock(finding: Finding): Block {
  const { place, matches, matchCount } = finding;
  const inOrder = [...matches.filter(isConflicting), ...matches.filter((match) => !isConflicting(match))];
  const shown = inOrder.slice(0, MOST_MATCHES);
  const lines = [
    `${problemOf(finding)}: ${printableLine(labelOf(place))} ${quoteOf(place, LONGEST_OWN_QUOTE)}`,
    ...shown.flatMap(matchLines),
  ];
  return matchCount > shown.length ? [...lines, `  … and ${matchCount - shown.length} more.`] : lines;
}

export function findingBlocks(findings: readonly Finding[]): Block[] {
  return firstBlocks(conflictsFirst(findings), USUAL_LIMIT, findingBlock);
}

export function outOfSyncBlocks(copies: readonly OutOfSyncCopy[], limit: number): Block[] {
  const synced = copies.filter(({ leftBehind }) => !leftBehind);
  const lacked = lackedEditsOf(copies);
  return [
    ...firstBlocks(synced, limit, (copy) => [syncedCopyLine(copy, PLAIN), `  ${quoteOf(copy.place)}`]),
    ...leftBehindBlocks(lacked.slice(0, limit), PLAIN),
    lacked.length > limit ? [`… and ${lacked.length - limit} more left behind.`] : [],
  ];
}

export function lagBlock(lag: LaggingTranslation): Block {
  return [printableLine(`lagging: ${labelOf(lag.place)} ${describeLag(lag)}`)];
}

export function resultBlock({ place, score, text, body, copies }: SearchResult): Block {
  const elsewhere = copies.length > 0 ? `, and ${copies.length} more with the same text` : '';
  const quotes = [text, body].flatMap((quote) => (quote ? `  “${printableLine(clip(quote, LONGEST_QUOTE))}”` : []));
  return [`${printableLine(labelOf(place))} (score ${score.toFixed(2)}${elsewhere})`, ...quotes];
}

/** A scan would use the nearest one above the folder, and so might report less. */
function unreadSettingsOf({ base, fileSystem }: Workspace): string[] {
  const folders = foldersUpToRepository(base, fileSystem);
  return [CONFIG_FILE, BASELINE_FILE].flatMap((name) => {
    const nearest = folders.find((folder) => fileSystem.exists(join(folder, name)));
    return nearest === undefined || nearest === base ? [] : relativePath(base, join(nearest, name));
  });
}

/** What an answer has had to do without. */
export function gapsBlock(workspace: Workspace): Block {
  const lines = skippedLines(workspace.skipped());
  return [
    ...firstBlocks(lines, MOST_SKIPPED, ({ text }) => [`Skipped ${printableLine(text)}`]).flat(),
    ...unreadSettingsOf(workspace).map(
      (path) => `${path} is outside the folder, and was not applied. Start the server there.`,
    ),
  ];
}
