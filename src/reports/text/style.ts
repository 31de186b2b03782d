import picocolors from 'picocolors';
import { abridgeMarked, type MarkedText } from '../../engine/findings/sentence-pairs';
import type { Place } from '../../engine/index/document';
import { abridge } from '../../engine/matching/abridge';
import type { Segment } from '../../engine/matching/differences';
import { printableLine } from '../../engine/text/printable';
import { labelOf } from '../messages';

type Colours = ReturnType<typeof picocolors.createColors>;

export interface TextStyle extends Colours {
  /** The name of a list. */
  title: (text: string) => string;
  /** A place, in the form that terminals make a link of. */
  link: (place: Place) => string;
  /** An excerpt with its changes marked as in `git diff --word-diff`: `[-` in side a, `{+` in side b. */
  changes: (segments: readonly Segment[], side: 'a' | 'b', length: number) => string;
  /** An excerpt with its marked sentences between « and ». */
  sentences: (stretches: readonly MarkedText[], length: number) => string;
}

export function textStyle(isColoured: boolean): TextStyle {
  const colours = picocolors.createColors(isColoured);
  const markChanged = {
    a: (text: string): string => colours.red(`[-${text}-]`),
    b: (text: string): string => colours.green(`{+${text}+}`),
  };
  return {
    ...colours,
    title: (text) => colours.bold(colours.underline(text)),
    link: (place) => colours.cyan(printableLine(labelOf(place))),
    changes: (segments, side, length) =>
      abridge(segments, length)
        .map(({ text, state }) => (state === 'changed' ? markChanged[side](printableLine(text)) : printableLine(text)))
        .join(''),
    sentences: (stretches, length) =>
      abridgeMarked(stretches, length)
        .map(({ text, isMarked }) => (isMarked ? colours.magenta(`«${printableLine(text)}»`) : printableLine(text)))
        .join(''),
  };
}
