/** The automatic numbers of the headings of an OpenDocument text. */
import { type Numerals, writeNumber } from '../numerals';
import type { XmlElement } from '../xml';

/** By the first character of a format, which is its number one. */
const NUMERALS: Partial<Record<string, Numerals>> = {
  一: 'chinese',
  I: 'upperRoman',
  i: 'lowerRoman',
  A: 'upperLetter',
  a: 'lowerLetter',
};

export class OutlineNumbers {
  /** The definition of each level. */
  readonly #levels: XmlElement[];
  /** The last number at each level. */
  readonly #counts: (number | undefined)[] = [];

  constructor(outlineStyle: XmlElement | undefined) {
    this.#levels = outlineStyle?.children() ?? [];
  }

  /** Counts a heading, and gives the label that it is shown with. */
  count(level: number): string | undefined {
    const definition = this.#levels.at(level - 1);
    if (!definition) return undefined;
    const last = this.#counts[level - 1];
    this.#counts[level - 1] = last === undefined ? Number(definition.attribute('start-value') ?? 1) : last + 1;
    this.#counts.length = level;
    if (!definition.attribute('num-format')) return undefined;

    const numbers = this.#levels.slice(0, level).map((outer, i) => {
      const format = outer.attribute('num-format');
      return format ? writeNumber(this.#counts[i] ?? 1, NUMERALS[format[0]]) : '';
    });
    const shown = numbers.slice(-Number(definition.attribute('display-levels') ?? 1)).filter(Boolean);
    return (definition.attribute('num-prefix') ?? '') + shown.join('.') + (definition.attribute('num-suffix') ?? '');
  }
}
