/** How a script tells a person that it failed: in words, without a stack trace. */

export function printFailure(error: unknown): void {
  console.error(error instanceof Error ? error.message : error);
}
