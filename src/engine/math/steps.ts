/** Long work that pauses at times and yields the share that is done, so that its caller can report, answer or stop. */
export type Steps<Result> = Generator<number, Result, void>;

/** Runs steps as the part from `from` to `to` of a larger task. */
export function* part<Result>(steps: Steps<Result>, from: number, to: number): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

/** Runs steps to their end, with no pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const ITEMS_PER_STEP = 64;

/** Maps each item, with a pause after every few. */
export function* mapInSteps<Item, Result>(items: readonly Item[], make: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  yield* forEachStep(items, (item) => {
    results.push(make(item));
  });
  return results;
}

/** Visits each item, with a pause after every few. */
export function* forEachStep<Item>(items: readonly Item[], visit: (item: Item) => void): Steps<void> {
  for (let i = 0; i < items.length; i++) {
    visit(items[i]);
    if (i % ITEMS_PER_STEP === 0) yield i / items.length;
  }
}
