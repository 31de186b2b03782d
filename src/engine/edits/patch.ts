/** Changes the words in which two paragraphs differ, one place at a time. */
import { contentOf, gapContents, gapsBetween } from '../matching/gaps';
import { oneLine } from '../text/markup';
import type { Span } from '../text/span';
import { carry } from './carry';
import { HARD_BREAK, type Source } from './source';

/** The units of a target and of its model when their differences were accepted. */
export interface Accepted {
  target: Int32Array;
  model: Int32Array;
}

export interface Rewritten {
  text: string;
  /** What the text must read as. */
  units: Int32Array;
}

/** The least that has to be replaced in `target`, and with what from `model`, to close one gap. */
function narrow(target: Source, inTarget: Span, model: Source, inModel: Span): [Span, Span] {
  const sides = [
    [target, inTarget],
    [model, inModel],
  ] as const;
  const [a, b] = sides.map(([source, gap]) => source.around(gap));
  const inner = sides.map(([{ units }, { start, end }]) =>
    start < end ? { start: units.starts[start], end: units.ends[end - 1] } : undefined,
  );
  // An empty gap has one separator, which can stand for the one before the other side's words or the one after them.
  const [x, y] = [inner[0] ?? { start: a.end, end: a.start }, inner[1] ?? { start: b.end, end: b.start }];
  const keepsLead =
    target.punctuationIn({ start: a.start, end: x.start }) === model.punctuationIn({ start: b.start, end: y.start });
  const keepsTrail =
    target.punctuationIn({ start: x.end, end: a.end }) === model.punctuationIn({ start: y.end, end: b.end });
  const isAtEnd = inTarget.end === target.units.hashes.length;
  const [lead, trail] =
    (inner[0] && inner[1]) || !keepsLead || !keepsTrail ? [keepsLead, keepsTrail] : [!isAtEnd, isAtEnd];
  return [
    { start: lead ? x.start : a.start, end: trail ? x.end : a.end },
    { start: lead ? y.start : b.start, end: trail ? y.end : b.end },
  ];
}

/** Nothing if a change would touch markup, or runs into an accepted difference. */
export function patch(target: Source, model: Source, accepted?: Accepted): Rewritten | undefined {
  const now = { target: target.units.hashes, model: model.units.hashes };
  const staying = accepted ? gapContents(accepted.target, accepted.model) : [];
  let [text, from, units, fromUnit] = ['', 0, [] as number[], 0];
  for (const gap of gapsBetween(target.casedUnits, model.casedUnits)) {
    if (contentOf(gap, now.target, now.model) === staying[0]) {
      staying.shift();
      continue;
    }
    const [replaced, replacement] = narrow(target, gap.a, model, gap.b);
    const words = carry(oneLine(model.slice(replacement)), model, target);
    if (
      words === undefined ||
      replaced.start < from ||
      target.hasMarkupIn(replaced) ||
      HARD_BREAK.test(target.slice(replaced)) ||
      model.hasMarkupIn(replacement)
    )
      return undefined;
    text += target.text.slice(from, replaced.start) + words;
    units = [...units, ...now.target.subarray(fromUnit, gap.a.start), ...now.model.subarray(gap.b.start, gap.b.end)];
    [from, fromUnit] = [replaced.end, gap.a.end];
  }
  return staying.length > 0
    ? undefined
    : { text: text + target.text.slice(from), units: Int32Array.from([...units, ...now.target.subarray(fromUnit)]) };
}
