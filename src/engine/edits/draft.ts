/** The result of a merge as source, before it becomes edits. */
import type { Place } from '../index/document';
import { syntaxOf } from '../inline/syntaxes';
import { type Mark, sourceOfToken, type TokenisedSource } from '../inline/tokens';
import type { Span } from '../text/span';
import type { MergedToken } from './merged-tokens';
import type { MergeTexts } from './regions';
import { mergeSeparators } from './separators';
import { markersBetween, marksOfTokens } from './style-runs';
import type { TextEdit } from './text-edit';
import { meaningOf } from './token-keys';
import { TokenWriter, type WrittenToken } from './token-writer';

/** What stands between two tokens. */
export interface Joint {
  closing: string;
  separator: string;
  opening: string;
  /** The stale copy's own source here, as long as nothing about it has changed. */
  untouched: string | undefined;
}

export interface DraftToken extends WrittenToken {
  marks: readonly Mark[];
  isAtom: boolean;
  /** Where it stands in the stale copy's source, if it is from there. */
  kept: Span | undefined;
}

/** It has a joint before each token, and one after the last. */
export interface Draft {
  tokens: DraftToken[];
  joints: Joint[];
}

/** Edits with no more than this between them, in characters, are shown as one. */
const MOST_BRIDGED = 3;
const LETTER = /[\p{L}\p{N}]/u;

export function sourceOfJoint({ closing, separator, opening, untouched }: Joint): string {
  return untouched ?? closing + separator + opening;
}

/** The source of the joint before a token of a text, if a joint has the same parts. */
function sourceIfSame(joint: Omit<Joint, 'untouched'>, text: TokenisedSource, at: number): string | undefined {
  const before = at > 0 ? text.tokens[at - 1] : undefined;
  const after = text.tokens.at(at);
  const { closing, opening } = markersBetween(before?.marks ?? [], after?.marks ?? []);
  const isSame =
    joint.closing === closing && joint.opening === opening && joint.separator === text.separators[at].source;
  return isSame ? text.source.slice(before?.end ?? 0, after?.start) : undefined;
}

function touchesLetter(joint: Omit<Joint, 'untouched'>, before?: DraftToken, after?: DraftToken): boolean {
  if (!before || !after) return false;
  const endsMarkup = before.isAtom || joint.closing !== '';
  const startsMarkup = after.isAtom || joint.opening !== '';
  const closesOnLetter = endsMarkup && (startsMarkup || LETTER.test(after.source[0]));
  return closesOnLetter || (startsMarkup && LETTER.test(before.source.slice(-1)));
}

export function draftOf(merged: readonly MergedToken[], texts: MergeTexts, place: Place): Draft {
  const { stale, changed } = texts;
  const writer = new TokenWriter(texts, place);
  const marks = marksOfTokens(merged, writer);
  const tokens = merged.map(({ stale: staleAt, changed: changedAt = 0 }, at): DraftToken => {
    const token = staleAt === undefined ? changed.tokens[changedAt] : stale.tokens[staleAt];
    const common = { marks: marks[at], isAtom: token.atom !== undefined };
    if (staleAt === undefined) return { ...common, ...writer.write(token), kept: undefined };
    return { ...common, source: sourceOfToken(stale, token), meanings: [meaningOf(token, stale)], kept: token };
  });

  const { markupSeparator = '' } = syntaxOf(stale.document.format);
  const joints = mergeSeparators(merged, texts).map((separator, at): Joint => {
    const before = at > 0 ? tokens[at - 1] : undefined;
    const after = tokens.at(at);
    const joint = { ...markersBetween(before?.marks ?? [], after?.marks ?? []), separator };
    const staleBefore = at > 0 ? merged[at - 1].stale : -1;
    const staleAfter = after ? merged[at].stale : stale.tokens.length;
    const wereNeighbours = staleAfter !== undefined && staleBefore === staleAfter - 1;
    const untouched = wereNeighbours ? sourceIfSame(joint, stale, staleAfter) : undefined;
    const needsSeparator = separator === '' && touchesLetter(joint, before, after);
    return { ...joint, separator: needsSeparator ? markupSeparator : separator, untouched };
  });
  return { tokens, joints };
}

/** The least edit that turns a stretch of a text into some other text, without cutting into a word or a line end. */
function editOf(text: string, span: Span, replacement: string): TextEdit | undefined {
  const old = text.slice(span.start, span.end);
  if (old === replacement) return undefined;
  const leadOf = (source: string): string => /^[\s>]*/.exec(source)?.[0] ?? '';
  const tailOf = (source: string): string => source.slice(source.trimEnd().length);
  const lead = leadOf(old) === leadOf(replacement) ? leadOf(old).length : 0;
  const oldTail = tailOf(old.slice(lead));
  const tail = oldTail === tailOf(replacement.slice(lead)) ? oldTail.length : 0;
  return { start: span.start + lead, end: span.end - tail, text: replacement.slice(lead, replacement.length - tail) };
}

/** The edits that make a block read as a draft. They leave alone each token that the block keeps. */
export function editsOf({ tokens, joints }: Draft, place: Place): TextEdit[] {
  const { text } = place.document;
  const edits: TextEdit[] = [];
  let from = place.start;
  let replacement = '';
  for (const [at, joint] of joints.entries()) {
    replacement += sourceOfJoint(joint);
    const token = tokens.at(at);
    if (token && !token.kept) {
      replacement += token.source;
      continue;
    }
    const edit = editOf(
      text,
      { start: from, end: token?.kept ? place.start + token.kept.start : place.end },
      replacement,
    );
    const last = edits.at(-1);
    if (edit && last && edit.start - last.end <= MOST_BRIDGED) {
      last.text += text.slice(last.end, edit.start) + edit.text;
      last.end = edit.end;
    } else if (edit) {
      edits.push(edit);
    }
    from = place.start + (token?.kept?.end ?? 0);
    replacement = '';
  }
  return edits;
}
