/** Reads inline markup by patterns, for the formats whose own parsers give no offsets. */
import type { Atom, Piece, SourceDocument } from './syntax';

/** The named groups of a match. One that took no part is empty. */
export type Groups = Record<string, string>;

/** What the matches of a pattern are. That of a styled rule has the groups `open` and `close`. */
export type Rule = { pattern: string } & (
  | { atom: (groups: Groups, document: SourceDocument) => Atom }
  | { shown: (groups: Groups) => string }
  | { style: (groups: Groups) => string }
  | { isUnseen: true }
);

function groupsOf(match: RegExpExecArray): Groups {
  const named = Object.entries<string | undefined>(match.groups ?? {});
  return { whole: match[0], ...Object.fromEntries(named.map(([name, value]) => [name, value ?? ''])) };
}

function pieceOf(rule: Rule, match: RegExpExecArray, offset: number, document: SourceDocument): Piece {
  const start = offset + match.index;
  const end = start + match[0].length;
  const groups = groupsOf(match);
  if ('atom' in rule) return { start, end, type: 'atom', atom: rule.atom(groups, document) };
  if ('shown' in rule) return { start, end, type: 'escape', shown: rule.shown(groups) };
  if ('isUnseen' in rule) return { start, end, type: 'unseen' };
  const inner = { start: start + groups.open.length, end: end - groups.close.length };
  return { start, end, type: 'styled', style: rule.style(groups), inner };
}

/** Of the rules that match first, the earliest in the list wins. Styled text is read for markup in its turn. */
export function readerOf(rules: readonly Rule[], nests = true): (source: string, document: SourceDocument) => Piece[] {
  const patterns = rules.map(({ pattern }) => new RegExp(pattern, 'gu'));

  function matchFrom(rule: number, source: string, from: number): RegExpExecArray | null {
    patterns[rule].lastIndex = from;
    return patterns[rule].exec(source);
  }

  function read(source: string, document: SourceDocument, offset: number): Piece[] {
    const pieces: Piece[] = [];
    let next = rules.map((_, rule) => matchFrom(rule, source, 0));
    for (;;) {
      const earliest = Math.min(...next.map((match) => match?.index ?? Infinity));
      const winner = next.findIndex((match) => match?.index === earliest);
      const match = winner < 0 ? null : next[winner];
      if (!match) return pieces;

      const piece = pieceOf(rules[winner], match, offset, document);
      pieces.push(piece);
      if (piece.type === 'styled' && nests) {
        const { start, end } = piece.inner;
        pieces.push(...read(source.slice(start - offset, end - offset), document, start));
      }
      const from = piece.end - offset;
      next = next.map((known, rule) => (known && known.index < from ? matchFrom(rule, source, from) : known));
    }
  }

  return (source, document) => read(source, document, 0);
}

/** A text as a pattern that matches it alone. */
export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
