/** The asymptotic series is exact enough from here up. */
const SERIES_START = 6;

/** The derivative of the logarithm of the gamma function, for a positive value. */
export function digamma(value: number): number {
  // The recurrence ψ(x) = ψ(x + 1) − 1/x carries a small value up to the series.
  let raised = value;
  let shift = 0;
  while (raised < SERIES_START) {
    shift -= 1 / raised;
    raised++;
  }
  return shift + Math.log(raised) - 1 / (2 * raised) - 1 / (12 * raised * raised) + 1 / (120 * raised ** 4);
}
