/** How a paragraph or a span of an OpenDocument text is formatted. */
import { BLACK_FACE, NOT_PROSE_STYLE } from '../style-names';
import type { XmlElement } from '../xml';

/** Ends a chain of styles that are based on each other in a circle. */
const LONGEST_CHAIN = 20;
/** In points. */
const DEFAULT_SIZE = 12;
const BOLD = /^(?:bold|[6-9]00)$/;
const HAN = /\p{sc=Han}/u;
/** A style's name writes a space as `_20_`. */
const ESCAPED_SPACE = /_20_/g;

export interface TextFormat {
  isHidden: boolean;
  isStressed: boolean;
  /** In points. */
  size: number;
}

function find(styles: readonly XmlElement[], group: string, name: string): string | undefined {
  return styles.map((style) => style.child(group)?.attribute(name)).find((value) => value !== undefined);
}

/** A size may be a percentage of the one that it inherits. */
function sizeIn(styles: readonly XmlElement[], property: string): number {
  let scale = 1;
  for (const style of styles) {
    const value = style.child('text-properties')?.attribute(property);
    if (value?.endsWith('%')) scale *= parseFloat(value) / 100;
    else if (value) return scale * parseFloat(value);
  }
  return scale * DEFAULT_SIZE;
}

export class Styles {
  readonly #byName = new Map<string | undefined, XmlElement>();
  readonly #automatic: Set<XmlElement>;
  readonly #defaults: XmlElement[];

  /** Of styles.xml and of content.xml. */
  constructor(common: XmlElement | undefined, automatic: XmlElement | undefined) {
    this.#automatic = new Set(automatic?.children('style'));
    for (const style of [...(common?.children('style') ?? []), ...this.#automatic]) {
      this.#byName.set(style.attribute('name') ?? '', style);
    }
    this.#defaults =
      common?.children('default-style').filter((style) => style.attribute('family') === 'paragraph') ?? [];
  }

  /** The name that the author sees. An automatic style only holds a paragraph's own formatting. */
  shownName(name: string | undefined): string {
    const named = this.#chainOf(name).find((style) => !this.#automatic.has(style));
    return (named?.attribute('name') ?? name ?? '').replace(ESCAPED_SPACE, ' ');
  }

  isProse(name: string | undefined): boolean {
    return !NOT_PROSE_STYLE.test(this.shownName(name));
  }

  /** Whether a heading in this style is numbered with the others. */
  followsOutline(name: string | undefined): boolean {
    const lists = this.#chainOf(name).map((style) => style.attribute('list-style-name'));
    return (lists.find((list) => list !== undefined) ?? 'Outline') === 'Outline';
  }

  breaksPage(name: string | undefined, side: 'before' | 'after'): boolean {
    const chain = this.#chainOf(name);
    const changesPageStyle = side === 'before' && chain.some((style) => style.attribute('master-page-name'));
    const kind =
      find(chain, 'paragraph-properties', `break-${side}`) ?? find(chain, 'table-properties', `break-${side}`);
    return changesPageStyle || kind === 'page';
  }

  /** `names` are those of the spans around a text and of its paragraph, from the inside. */
  ofText(text: string, names: readonly (string | undefined)[]): TextFormat {
    const styles = [...names.flatMap((name) => this.#chainOf(name)), ...this.#defaults];
    const script = HAN.test(text) ? '-asian' : '';
    const valueOf = (property: string): string => find(styles, 'text-properties', property) ?? '';
    return {
      isHidden: valueOf('display') === 'none',
      isStressed: BOLD.test(valueOf(`font-weight${script}`)) || BLACK_FACE.test(valueOf(`font-name${script}`)),
      size: sizeIn(styles, `font-size${script}`),
    };
  }

  /** A style, its parent, and so on. */
  #chainOf(name: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = this.#byName.get(name);
    while (style && chain.length < LONGEST_CHAIN) {
      chain.push(style);
      style = this.#byName.get(style.attribute('parent-style-name'));
    }
    return chain;
  }
}
