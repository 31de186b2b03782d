/** A feature or a metric may be missing. The reason then travels in its place, as far as the report. */
import type { Reason } from './comparison';

export type OrReason<Value extends object> = Value | Reason;

export function isReason(value: OrReason<object>): value is Reason {
  return typeof value === 'string';
}

/** Goes on with a value, or passes the reason along. */
export function andThen<From extends object, To extends object>(
  value: OrReason<From>,
  next: (value: From) => OrReason<To>,
): OrReason<To> {
  return isReason(value) ? value : next(value);
}

export function orEmpty<Item>(list: OrReason<Item[]>): Item[] {
  return isReason(list) ? [] : list;
}
