/** What an edit must know of the markup inside a block: how to read it, and how to write it. */
import type { Format } from '../formats/format';
import type { Span } from '../text/span';

/** The document that gives a block's relative addresses and references their meaning. */
export interface SourceDocument {
  readonly path: string;
  readonly text: string;
  readonly format: Format;
}

/** Markup that is only ever carried whole. */
export interface Atom {
  /** A `reference` needs a definition in its document. `other` is anything that only its own format can write. */
  kind: 'link' | 'picture' | 'code' | 'formula' | 'break' | 'reference' | 'other';
  /** What a reader sees of it. */
  shown: string;
  /** Where a link or a picture leads, as its document gives it. */
  address?: string;
  /** What only its own format can tell of a link or a picture, such as its title or the styles in its text. */
  detail?: string;
  /** What its document defines it as, if it does. */
  definition?: string;
  /** Set for the mark of a footnote or a citation, which adds no word to its sentence. */
  isNote?: boolean;
  /** Set if other text depends on it, so that it may be neither added nor removed. */
  isFixed?: boolean;
}

/** The styles that every format may have. A format's own are named by their opening marker. */
export const COMMON_STYLES = ['strong', 'emphasis', 'struck'] as const;
export type CommonStyle = (typeof COMMON_STYLES)[number];

export interface Markers {
  open: string;
  close: string;
}

/** A stretch of source that is not plain text. */
export type Piece = Span &
  (
    | { type: 'atom'; atom: Atom }
    /** Another spelling of some text, such as an entity. */
    | { type: 'escape'; shown: string }
    /** A comment, an anchor or an index term. It belongs to its place, so an edit neither carries nor removes it. */
    | { type: 'unseen' }
    /** Styled text. The piece takes in its markers, and `inner` is what lies between them. */
    | { type: 'styled'; style: string; inner: Span }
  );

export interface InlineSyntax {
  /** The pieces of a block's source, in any order. Those inside an atom are passed over. */
  read(source: string, document: SourceDocument): Piece[];
  /** The source with spaces in place of what stands among its lines and is not its own, such as other columns. */
  ownTextOf?(source: string): string;
  /** Whether a `>` at the start of a later line marks a quote. */
  hasQuoteMarkers?: boolean;
  /** What must stand between markup and a letter that touches it. */
  markupSeparator?: string;
  /** Plain text as source. */
  escape(text: string): string;
  /** An atom of another format as source, if this format has such a thing. */
  write(atom: Atom, document: SourceDocument): string | undefined;
  markersOf(style: CommonStyle, document: SourceDocument): Markers | undefined;
  /** Source of this format with each address in it replaced. */
  mapAddresses(source: string, map: (address: string) => string): string;
}

export function atomPiece({ start, end }: Span, atom: Atom): Piece {
  return { start, end, type: 'atom', atom };
}

/** The same marker on both sides. */
export function symmetric(marker: string): Markers {
  return { open: marker, close: marker };
}
