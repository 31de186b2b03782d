/** The tags of template languages: Hugo's and Quarto's shortcodes, and the tags of Liquid, Jinja and Markdoc. */
import { anyOf, sequence } from '../patterns';

/** A tag holds no start or end of another. The bound keeps a very long one from filling the stack. */
const ANGLE_TAG = /\{\{<[^{>]*(?:(?:\{(?!\{<)|>(?!\}\}))[^{>]*){0,200}>\}\}/;
const PERCENT_TAG = /\{%[^{%]*(?:(?:\{(?!%)|%(?!\}))[^{%]*){0,200}%\}/;
export const TEMPLATE_TAG = anyOf(ANGLE_TAG, sequence(/\{/, PERCENT_TAG, /\}/), PERCENT_TAG);

const TAG_START = String.raw`\{(?:\{[<%]|%)-?\s*`;
const CLOSING_SIGN = String.raw`(?:/\s*|end)`;
const NAME = new RegExp(String.raw`^${TAG_START}(${CLOSING_SIGN})?([\w./-]*\w)`);
const CLOSING_TAG = new RegExp(String.raw`${TAG_START}${CLOSING_SIGN}([\w./-]*\w)\s*-?[>%]\}\}?`, 'g');
const CLOSES_ITSELF = /\/\s*[>%]\}\}?$/;

const COMMENT_START = String.raw`${TAG_START}comment\b`;
const COMMENT_END = String.raw`${TAG_START}${CLOSING_SIGN}comment\s*-?[>%]\}\}?`;
/** With what it holds. */
export const TEMPLATE_COMMENT = `${COMMENT_START}(?:(?!${COMMENT_START})[^])*?${COMMENT_END}`;

export interface TagName {
  name: string;
  isClosing: boolean;
}

/** Of the tag that a text starts with. */
export function tagNameOf(text: string): TagName {
  const match = NAME.exec(text);
  return { name: match?.[2] ?? '', isClosing: match?.[1] !== undefined };
}

/** Whether a text has an opening tag with a name, which is letters and hyphens. */
export function hasOpeningTag(text: string, name: string): boolean {
  return new RegExp(String.raw`${TAG_START}${name}(?![\w-])`).test(text);
}

/** Where the closing tags of a document stand. It is searched once, however many tags are left open. */
export class ClosingTags {
  readonly #text: string;
  #offsetsByName: Map<string, number[]> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The offset of the first tag from `from` on that closes `name`. */
  next(name: string, from: number): number | undefined {
    this.#offsetsByName ??= this.#findAll();
    const offsets = this.#offsetsByName.get(name) ?? [];
    let low = 0;
    let high = offsets.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (offsets[middle] < from) low = middle + 1;
      else high = middle;
    }
    return offsets.at(low);
  }

  /** Whether a tag is one of a pair, which stands around some text. */
  isPaired(tag: string): boolean {
    const { name, isClosing } = tagNameOf(tag);
    return isClosing || (!CLOSES_ITSELF.test(tag) && this.next(name, 0) !== undefined);
  }

  #findAll(): Map<string, number[]> {
    const offsetsByName = new Map<string, number[]>();
    for (const { 1: name, index } of this.#text.matchAll(CLOSING_TAG)) {
      const offsets = offsetsByName.get(name) ?? [];
      offsets.push(index);
      offsetsByName.set(name, offsets);
    }
    return offsetsByName;
  }
}
