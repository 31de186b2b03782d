/** The automatic numbers of a Word file (ECMA-376, part 1, section 17.9). */
import { type Numerals, writeNumber } from '../numerals';
import type { XmlElement } from '../xml';
import { type ParagraphFormat, valueIn } from './styles';

const NUMERALS: Partial<Record<string, Numerals>> = {
  chineseCounting: 'chinese',
  chineseCountingThousand: 'chinese',
  ideographDigital: 'chinese',
  japaneseCounting: 'chinese',
  taiwaneseCounting: 'chinese',
  taiwaneseCountingThousand: 'chinese',
  upperRoman: 'upperRoman',
  lowerRoman: 'lowerRoman',
  upperLetter: 'upperLetter',
  lowerLetter: 'lowerLetter',
};
/** Stands in a label for the number of a level, which here counts from 1. */
const PLACEHOLDER = /%([1-9])/g;
const LEVEL_COUNT = 9;

interface List {
  /** The definition of each level. */
  levels: (XmlElement | undefined)[];
  /** The last number at each level. Lists that have one definition count together. */
  counts: (number | undefined)[];
  /** The levels at which this list has yet to start again, and from what. */
  restarts: Map<number, number>;
}

function atLevel(elements: readonly XmlElement[], level: number): XmlElement | undefined {
  return elements.find((element) => element.attribute('ilvl') === String(level));
}

function listOf(instance: XmlElement, definition: XmlElement, counts: List['counts']): List {
  const list: List = { levels: [], counts, restarts: new Map() };
  for (let level = 0; level < LEVEL_COUNT; level++) {
    const override = atLevel(instance.children('lvlOverride'), level);
    list.levels.push(override?.child('lvl') ?? atLevel(definition.children('lvl'), level));
    const start = valueIn(override, 'startOverride');
    if (start !== undefined) list.restarts.set(level, Number(start));
  }
  return list;
}

function startOf(list: List, level: number): number {
  return Number(valueIn(list.levels[level], 'start') ?? 0);
}

function advance(list: List, level: number): void {
  const { counts, restarts } = list;
  for (let outer = 0; outer < level; outer++) counts[outer] ??= startOf(list, outer);
  const last = counts[level];
  counts[level] = restarts.get(level) ?? (last === undefined ? startOf(list, level) : last + 1);
  restarts.delete(level);
  counts.length = level + 1;
}

export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(part: XmlElement) {
    const definitions = part.children('abstractNum');
    const byId = new Map(definitions.map((definition) => [definition.attribute('abstractNumId'), definition]));
    const byStyle = new Map(definitions.map((definition) => [valueIn(definition, 'styleLink'), definition]));
    const counts = new Map<XmlElement, List['counts']>(definitions.map((definition) => [definition, []]));
    for (const instance of part.children('num')) {
      const named = byId.get(valueIn(instance, 'abstractNumId'));
      const style = valueIn(named, 'numStyleLink');
      const definition = style === undefined ? named : byStyle.get(style);
      if (!definition) continue;
      this.#lists.set(instance.attribute('numId') ?? '', listOf(instance, definition, counts.get(definition) ?? []));
    }
  }

  /** Counts a paragraph, and gives the label that it is shown with. */
  count({ listId, listLevel, styleId }: ParagraphFormat): string | undefined {
    const list = this.#lists.get(listId);
    if (!list) return undefined;
    const levelOfStyle = list.levels.findIndex((level) => styleId && valueIn(level, 'pStyle') === styleId);
    const level = listLevel ?? Math.max(levelOfStyle, 0);
    const definition = list.levels[level];
    if (!definition) return undefined;
    advance(list, level);
    if (valueIn(definition, 'numFmt') === 'bullet') return undefined;

    return valueIn(definition, 'lvlText')?.replace(PLACEHOLDER, (_, digit: string) => {
      const shownLevel = Number(digit) - 1;
      const format = valueIn(list.levels[shownLevel], 'numFmt') ?? '';
      if (format === 'none') return '';
      // Under "第一章", legal numbering gives "1.1" and not "一.1".
      return writeNumber(list.counts[shownLevel] ?? 1, definition.child('isLgl') ? 'arabic' : NUMERALS[format]);
    });
  }
}
