/** How a paragraph or a run of a Word file is formatted, by its styles and its own properties. */
import { BLACK_FACE, NOT_PROSE_STYLE } from '../style-names';
import type { XmlElement } from '../xml';

const HEADING_STYLE = /^(?:title$|(?:heading|标题) ?(?<level>[1-9])?$)/i;
/** Outline levels count from 0, and this one means body text. */
const BODY_OUTLINE_LEVEL = 9;
/** In half points, as in the file. */
const DEFAULT_SIZE = 20;
const OFF = new Set(['0', 'false', 'off']);
/** Ends a chain of styles that are based on each other in a circle. */
const LONGEST_CHAIN = 20;

export interface ParagraphFormat {
  styleId?: string;
  isProse: boolean;
  headingLevel?: number;
  startsPage: boolean;
  /** A large first letter is kept as a paragraph of its own. */
  isDropCap: boolean;
  listId?: string;
  /** From 0. */
  listLevel?: number;
}

export interface RunFormat {
  isHidden: boolean;
  isStressed: boolean;
  /** In points. */
  size: number;
}

/** Lists of properties. The first that has a property decides it. */
type Layers = readonly (XmlElement | undefined)[];

/** Most properties are an element with one value. */
export function valueIn(parent: XmlElement | undefined, name: string): string | undefined {
  return parent?.child(name)?.attribute('val');
}

function find<Value>(layers: Layers, read: (layer: XmlElement) => Value | undefined): Value | undefined {
  for (const layer of layers) {
    const value = layer && read(layer);
    if (value !== undefined) return value;
  }
  return undefined;
}

function isOn(layers: Layers, name: string): boolean {
  const property = find(layers, (layer) => layer.child(name));
  return property !== undefined && !OFF.has(property.attribute('val') ?? '');
}

function levelOfName(name: string): number | undefined {
  const match = HEADING_STYLE.exec(name);
  return match ? Number(match.groups?.level ?? 1) : undefined;
}

/** 0 for body text, and nothing if the properties do not say. */
function outlineLevelIn(properties: XmlElement | undefined): number | undefined {
  const value = valueIn(properties, 'outlineLvl');
  if (value === undefined) return undefined;
  return Number(value) < BODY_OUTLINE_LEVEL ? Number(value) + 1 : 0;
}

export class Styles {
  readonly #byId: Map<string | undefined, XmlElement>;
  readonly #defaultId: string | undefined;
  readonly #runDefaults: XmlElement | undefined;

  constructor(part: XmlElement) {
    const styles = part.children('style');
    this.#byId = new Map(styles.map((style) => [style.attribute('styleId') ?? '', style]));
    const isDefault = (style: XmlElement): boolean => !OFF.has(style.attribute('default') ?? '0');
    this.#defaultId = styles
      .find((style) => style.attribute('type') === 'paragraph' && isDefault(style))
      ?.attribute('styleId');
    this.#runDefaults = part.child('docDefaults')?.child('rPrDefault')?.child('rPr');
  }

  ofParagraph(properties: XmlElement | undefined): ParagraphFormat {
    const styleId = valueIn(properties, 'pStyle') ?? this.#defaultId;
    const chain = this.#chainOf(styleId);
    // A Word in another language gives its styles other ids, and keeps their English names.
    const name = valueIn(chain.at(0), 'name') ?? styleId ?? '';
    const layers = [properties, ...chain.map((style) => style.child('pPr'))];
    const levelOfStyle = (style: XmlElement): number | undefined =>
      levelOfName(valueIn(style, 'name') ?? '') ?? outlineLevelIn(style.child('pPr'));
    // A subtitle, an author or a date is often based on the title, and heads nothing.
    const inherited = chain.filter((style) => valueIn(style, 'name')?.toLowerCase() !== 'title');
    const level = levelOfName(name) ?? outlineLevelIn(properties) ?? find(inherited, levelOfStyle);
    const listLevel = find(layers, (layer) => valueIn(layer.child('numPr'), 'ilvl'));
    return {
      styleId,
      isProse: !NOT_PROSE_STYLE.test(name),
      headingLevel: level === 0 ? undefined : level,
      startsPage: isOn(layers, 'pageBreakBefore'),
      isDropCap: (properties?.child('framePr')?.attribute('dropCap') ?? 'none') !== 'none',
      listId: find(layers, (layer) => valueIn(layer.child('numPr'), 'numId')),
      listLevel: listLevel === undefined ? undefined : Number(listLevel),
    };
  }

  ofRun(properties: XmlElement | undefined, paragraph: ParagraphFormat): RunFormat {
    const styles = [...this.#chainOf(valueIn(properties, 'rStyle')), ...this.#chainOf(paragraph.styleId)];
    const layers = [properties, ...styles.map((style) => style.child('rPr')), this.#runDefaults];
    const chineseFace = find(layers, (layer) => layer.child('rFonts')?.attribute('eastAsia'));
    return {
      isHidden: isOn(layers, 'vanish'),
      isStressed: isOn(layers, 'b') || BLACK_FACE.test(chineseFace ?? ''),
      size: Number(find(layers, (layer) => valueIn(layer, 'sz')) ?? DEFAULT_SIZE) / 2,
    };
  }

  /** A style, the one that it is based on, and so on. */
  #chainOf(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = this.#byId.get(id);
    while (style && chain.length < LONGEST_CHAIN) {
      chain.push(style);
      style = this.#byId.get(valueIn(style, 'basedOn'));
    }
    return chain;
  }
}
