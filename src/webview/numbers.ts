/** Makes up for products such as 0.29 * 100, which fall just short of a whole number. */
const ROUNDING_ERROR = 1e-9;

/** Rounded down, so that only what is all the same reads as 100%. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + ROUNDING_ERROR)}%`;
}

/** A metric's own value: whole from 100 up, and below that to three decimals without trailing zeros. */
export function rawValue(value: number): string {
  const decimals = value >= 100 ? 0 : 3;
  return String(Number(value.toFixed(decimals)));
}
