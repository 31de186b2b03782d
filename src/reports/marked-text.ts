import picocolors from 'picocolors';
import { abridge, type Segment } from '../engine/matching/differences';
import { printable } from '../cli/terminal';

export type Colours = ReturnType<typeof picocolors.createColors>;

/** Colour is for a terminal, and follows `NO_COLOR` and `FORCE_COLOR` there. */
export function coloursFor(toFile: boolean): Colours {
  return picocolors.createColors(
    !toFile && picocolors.isColorSupported && (process.stdout.isTTY || 'FORCE_COLOR' in process.env),
  );
}

/** An excerpt with its changes marked as in `git diff --word-diff`: `[-` for the first text, `{+` for the second. */
export function markChanges(segments: readonly Segment[], side: 'a' | 'b', colours: Colours, length?: number): string {
  const mark = (text: string): string => (side === 'a' ? colours.red(`[-${text}-]`) : colours.green(`{+${text}+}`));
  return abridge(segments, length)
    .map(({ text, state }) => (state === 'changed' ? mark(printable(text)) : printable(text)))
    .join('');
}
