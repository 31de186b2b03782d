/** The value that the most text has. */
export function commonest<Item extends { text: string }, Value>(
  items: readonly Item[],
  valueOf: (item: Item, i: number) => Value | undefined,
): Value | undefined {
  const lengths = new Map<Value, number>();
  for (const [i, item] of items.entries()) {
    const value = valueOf(item, i);
    if (value !== undefined) lengths.set(value, (lengths.get(value) ?? 0) + item.text.length);
  }
  const ranked = [...lengths].sort(([, a], [, b]) => b - a);
  return ranked.at(0)?.[0];
}
