/** The numbers and units of measure that formulas and siunitx's commands print. */
import { anyOf, optional, sequence } from '../patterns';

function symbolsIn(pairs: string): Map<string, string> {
  const entries = pairs.trim().split(/\s+/);
  return new Map(entries.map((entry) => entry.split('=') as [string, string]));
}

/** The commands that spell out a unit or join two numbers, each with what it prints. */
const SYMBOLS = symbolsIn(`
  femto=f pico=p nano=n micro=µ milli=m centi=c deci=d hecto=h kilo=k mega=M giga=G tera=T peta=P kibi=Ki mebi=Mi
  gibi=Gi gram=g kilogram=kg tonne=t metre=m meter=m litre=L liter=L second=s minute=min hour=h day=d ampere=A
  kelvin=K mole=mol candela=cd hertz=Hz newton=N pascal=Pa joule=J watt=W coulomb=C volt=V farad=F ohm=Ω siemens=S
  tesla=T henry=H lux=lx decibel=dB electronvolt=eV angstrom=Å hectare=ha radian=rad byte=B celsius=°C
  degreeCelsius=°C degree=° circ=° percent=% %=% per=/ squared=² cubed=³ mu=µ times=× cdot=× pm=± mathrm= text=
  textrm= rm= mathbf= !=`);
const COMMAND = /\\([a-zA-Z]+|.)/g;
/** As in `1{,}000` and `1\,000`. */
const GROUPING_OF_DIGITS = /(?<=\d)(?:\{,\}|\\,)(?=\d{3})/g;
const SIGNS_WITHOUT_PRINT = /[{}"]|\^(?=\{?°)/g;

/** A number or a unit as it is printed. A command that is not known, such as `\bar`, prints its name. */
export function printedQuantity(source: string): string {
  return source
    .replace(GROUPING_OF_DIGITS, '')
    .replace(COMMAND, (_, name: string) => SYMBOLS.get(name) ?? (/\w/.test(name) ? name : ' '))
    .replace(SIGNS_WITHOUT_PRINT, '')
    .replaceAll('~', ' ');
}

const RELATION = /[=<>≈≤≥]|\\(?:approx|sim|simeq|[lg]eq?)(?![a-z])/;
const GAP = /(?:\s|~|\\[ ,;:!])*/;
const NUMBER = /[-+−]?\d(?:[\d.,]|\{,\}|\\,(?=\d))*/;
const POWER = /\^(?:\d|\{-?\d+\})/;
const NUMBER_WITH_POWER = sequence(NUMBER, optional(POWER));
const FACTOR_OR_ERROR = sequence(GAP, /\\(?:times|cdot|pm)/, GAP, NUMBER_WITH_POWER);
const DEGREES = /\^\{?\\circ\}?C?/;
/** Letters in italics are variables, so a unit is upright. Typst has it in quotes. */
const UPRIGHT_UNIT = /(?:\\mu ?)?\\(?:mathrm|text|textrm)\{[^{}]{1,20}\}|"[^"]{1,20}"/;
const UNIT = sequence(GAP, anyOf(/\\?%/, DEGREES, UPRIGHT_UNIT));
const VALUE = sequence(NUMBER_WITH_POWER, optional(FACTOR_OR_ERROR), optional(UNIT), optional(UNIT));
const STATED_VALUE = new RegExp(sequence(anyOf(/^/, RELATION), GAP, `(?<value>${VALUE})`, /\s*$/));
const LONGEST_STATEMENT = 100;

/**
 * What a formula adds to its sentence: the value that it states, as in `250` or `p < 0.05`, and otherwise a space.
 * Its variables are left out, since two authors name them differently.
 */
export function shownForFormula(formula: string): string {
  const value = formula.length > LONGEST_STATEMENT ? undefined : STATED_VALUE.exec(formula)?.groups?.value;
  return value === undefined ? ' ' : ` ${printedQuantity(value)} `;
}
