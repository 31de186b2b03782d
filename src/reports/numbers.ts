/** Numbers as a person reads them. */

/** Makes up for products such as 0.29 * 100, which fall just short of a whole number. */
const ROUNDING_ERROR = 1e-9;
const BETWEEN_THOUSANDS = /\B(?=(\d{3})+$)/g;

/** Rounded down, so that only what is all the same reads as 100. */
export function percentOf(share: number): number {
  return Math.floor(share * 100 + ROUNDING_ERROR);
}

export function formatRate(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

/** As `toLocaleString('en')` would, without the time it takes to load the locale. */
export function withCommas(count: number): string {
  return String(count).replace(BETWEEN_THOUSANDS, ',');
}

/** "1 file", or "1,200 files". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}
