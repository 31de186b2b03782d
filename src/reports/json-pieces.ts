import type { Pieces } from './pieces';

/** A record in which some lists are made item by item, as they are read. */
export type WithLazy<Whole, Key extends keyof Whole> = Omit<Whole, Key> & {
  [List in Key]: Whole[List] extends readonly (infer Item)[] | undefined ? Iterable<Item> : never;
};

function* listPieces(items: Iterable<unknown>): Pieces {
  const mayHoldLazyList = Array.isArray(items);
  let separator = '';
  yield '[';
  for (const item of items) {
    yield separator;
    if (mayHoldLazyList) yield* valuePieces(item);
    else yield JSON.stringify(item);
    separator = ',';
  }
  yield ']';
}

function* recordPieces(record: object): Pieces {
  let separator = '';
  yield '{';
  for (const [key, value] of Object.entries(record)) {
    if (value === undefined) continue;
    yield `${separator}${JSON.stringify(key)}:`;
    yield* valuePieces(value);
    separator = ',';
  }
  yield '}';
}

function* valuePieces(value: unknown): Pieces {
  if (typeof value !== 'object' || value === null) yield JSON.stringify(value);
  else if (Symbol.iterator in value) yield* listPieces(value as Iterable<unknown>);
  else yield* recordPieces(value);
}

/** One line of JSON for plain data, in which a generator of plain data may stand for a list. */
export function* jsonPieces(data: object): Pieces {
  yield* valuePieces(data);
  yield '\n';
}
