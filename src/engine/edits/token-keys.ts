/** When two tokens, perhaps of different documents and formats, are the same. */
import { syntaxOf, sharesMarkup } from '../inline/syntaxes';
import { sourceOfToken, type Token, type TokenisedSource } from '../inline/tokens';
import { foldHan, scriptOf } from '../text/simplified';
import { oneLine } from '../text/markup';
import { resolveAddress } from './addresses';

function squeezed(text: string): string {
  return oneLine(text).replace(/\s+/g, ' ').trim();
}

/** What a token means, in any format and from any document. */
export function meaningOf(token: Token, text: TokenisedSource): string {
  const { atom } = token;
  if (!atom) return token.shown;
  const { path, format } = text.document;
  const resolve = (address: string): string => resolveAddress(address, path);
  const isNamedBySource = atom.kind === 'other' || (atom.kind === 'reference' && atom.definition === undefined);
  const source = isNamedBySource ? syntaxOf(format).mapAddresses(sourceOfToken(text, token), resolve) : '';
  return [atom.kind, squeezed(atom.shown), resolve(atom.address ?? ''), atom.definition, squeezed(source)].join('\n');
}

/** Whether one text is in Simplified characters and another in Traditional ones. */
export function differInScript(a: TokenisedSource, b: TokenisedSource): boolean {
  const scripts = new Set([scriptOf(a.source), scriptOf(b.source)]);
  return scripts.has('simplified') && scripts.has('traditional');
}

/** Numbers the tokens of a copy and of the texts that it is merged with, so that equal tokens have equal numbers. */
export class TokenNumbering {
  readonly #numbersByKey = new Map<string, number>();
  /** Markup that is written alike counts as the same, though `#usage` leads to another place in each page. */
  readonly #numbersBySource = new Map<string, number>();
  readonly #sharesMarkup: boolean;
  readonly #foldsScript: boolean;

  constructor(stale: TokenisedSource, changed: TokenisedSource) {
    this.#sharesMarkup = sharesMarkup(stale.document, changed.document);
    this.#foldsScript = differInScript(stale, changed);
  }

  numbersOf(text: TokenisedSource): Int32Array {
    return Int32Array.from(text.tokens, (token) => this.#numberOf(token, text));
  }

  #numberOf(token: Token, text: TokenisedSource): number {
    if (!token.atom || !this.#sharesMarkup) return this.#numberOfKey(meaningOf(token, text));
    const source = this.#folded(squeezed(sourceOfToken(text, token)));
    const number =
      this.#numbersBySource.get(source) ??
      this.#numberOfKey(meaningOf(token, text) + squeezed(token.atom.detail ?? ''));
    this.#numbersBySource.set(source, number);
    return number;
  }

  #numberOfKey(key: string): number {
    const folded = this.#folded(key);
    const number = this.#numbersByKey.get(folded) ?? this.#numbersByKey.size;
    this.#numbersByKey.set(folded, number);
    return number;
  }

  #folded(text: string): string {
    return this.#foldsScript ? text.replace(/\p{sc=Han}/gu, foldHan) : text;
  }
}
