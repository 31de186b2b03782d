import { getSystemErrorMap } from 'node:util';

/** A problem with what the user gave. Its message says enough, so no stack is shown. */
export class InputError extends Error {}

/** Why something failed, without the code, call and path that Node adds to a system error. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error.message;
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  return description ?? error.message;
}
