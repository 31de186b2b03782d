/** Writes the changed copy's tokens as source that means the same in the stale copy's place. */
import type { Place } from '../index/document';
import { type Atom, COMMON_STYLES, type InlineSyntax, type Markers } from '../inline/syntax';
import { sharesMarkup, syntaxOf } from '../inline/syntaxes';
import { type Mark, sourceOfToken, type Token, tokenise, type TokenisedSource } from '../inline/tokens';
import { oneLine } from '../text/markup';
import { rebaseAddress } from './addresses';
import { Refused } from './refusal';
import type { MergeTexts } from './regions';
import { inScriptOf } from './script';
import { isCellBetweenBars, lineBreakOf } from './target';
import { differInScript, meaningOf } from './token-keys';

/** A token as source, and the meanings that it must have when the result is read again. */
export interface WrittenToken {
  source: string;
  meanings: string[];
}

const FROM_LINE_END = /[\r\n][^]*/;

export class TokenWriter {
  readonly #changed: TokenisedSource;
  readonly #stale: TokenisedSource;
  readonly #place: Place;
  readonly #syntax: InlineSyntax;
  readonly #sharesMarkup: boolean;
  readonly #isCell: boolean;
  /** The changed copy's source in the stale copy's Chinese script, if that is another. */
  readonly #converted: string | undefined;

  constructor({ changed, stale }: MergeTexts, place: Place) {
    this.#changed = changed;
    this.#stale = stale;
    this.#place = place;
    this.#syntax = syntaxOf(stale.document.format);
    this.#sharesMarkup = sharesMarkup(changed.document, stale.document);
    this.#isCell = isCellBetweenBars(place);
    this.#converted = differInScript(changed, stale) ? inScriptOf(stale.source, changed.source) : undefined;
  }

  write(token: Token): WrittenToken {
    const written = token.atom ? this.#writeAtom(token, token.atom) : this.#writeText(token);
    return this.#isCell ? { ...written, source: written.source.replace(/(?<!\\)\|/g, '\\|') } : written;
  }

  /** Nothing if the stale copy's format lacks the style, which then costs only the look. */
  markersOf(mark: Mark): Markers | undefined {
    if (this.#sharesMarkup) return mark;
    const style = COMMON_STYLES.find((common) => common === mark.style);
    const markers = style && this.#syntax.markersOf(style, this.#stale.document);
    if (!markers && style === 'struck') throw new Refused('unwritableMarkup', `${mark.open}…${mark.close}`);
    return markers;
  }

  #writeText(token: Token): WrittenToken {
    const source = sourceOfToken(this.#changed, token);
    const shown = source === token.shown ? (this.#converted?.slice(token.start, token.end) ?? source) : token.shown;
    const isOneFormat = this.#changed.document.format === this.#stale.document.format;
    // In reStructuredText, a doubled colon is about the block that follows, which stays behind.
    const keepsSpelling = isOneFormat && shown === token.shown && source !== '::';
    return { source: keepsSpelling ? source : this.#syntax.escape(shown), meanings: [shown] };
  }

  #writeAtom(token: Token, atom: Atom): WrittenToken {
    const quote = oneLine(sourceOfToken(this.#changed, token));
    if (atom.isFixed && atom.kind !== 'link') throw new Refused('neededMarkup', quote);
    const shown = this.#converted && atom.kind === 'link' ? inScriptOf(this.#stale.source, atom.shown) : atom.shown;
    const wanted = { ...atom, shown: oneLine(shown) };
    const meaning = meaningOf({ ...token, atom: wanted }, this.#changed);

    // The source as it is keeps the most, but a label in it may mean something else in the other document.
    const asWritten = this.#sharesMarkup ? this.#moved(token, atom) : undefined;
    if (asWritten !== undefined && this.#meaningsOf(asWritten).join() === meaning && this.#isDefined(atom, quote)) {
      return { source: asWritten, meanings: [meaning] };
    }
    const address = atom.address === undefined ? undefined : this.#rebased(atom.address);
    const translated = this.#syntax.write({ ...wanted, address }, this.#stale.document);
    const meanings = translated === undefined ? [] : this.#meaningsOf(translated);
    const isPlainText = this.#stale.document.format.name === 'text';
    if (translated !== undefined && (isPlainText || meanings.join() === meaning))
      return { source: translated, meanings };

    const needsDefinition = atom.kind === 'reference' || atom.definition !== undefined;
    throw new Refused(needsDefinition ? 'undefinedReference' : 'unwritableMarkup', quote);
  }

  /** An atom's own source, with its addresses and line ends put right for the stale copy's place. */
  #moved(token: Token, atom: Atom): string | undefined {
    const source = sourceOfToken(this.#changed, token);
    if (atom.kind === 'break' && FROM_LINE_END.test(source)) {
      return this.#isCell ? undefined : source.replace(FROM_LINE_END, lineBreakOf(this.#place, this.#stale));
    }
    const moved = this.#syntax.mapAddresses(oneLine(source), (address) => this.#rebased(address));
    // Outside a table, code would show the backslash of an escaped bar.
    const wasEscapedForTable = atom.kind === 'code' && !atom.shown.includes('\\|');
    return wasEscapedForTable ? moved.replaceAll('\\|', '|') : moved;
  }

  #rebased(address: string): string {
    return rebaseAddress(address, this.#changed.document.path, this.#stale.document.path);
  }

  /** A reference that neither document defines may be defined for the whole site. Only a use of it shows that. */
  #isDefined(atom: Atom, source: string): boolean {
    return atom.kind !== 'reference' || atom.definition !== undefined || this.#stale.document.text.includes(source);
  }

  #meaningsOf(source: string): string[] {
    const text = tokenise(source, this.#stale.document);
    return text.tokens.map((token) => meaningOf(token, text));
  }
}
