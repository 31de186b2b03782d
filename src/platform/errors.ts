import { getSystemErrorMap } from 'node:util';
import * as l10n from '@vscode/l10n';

/** A problem with what the user gave. Its message says enough, so no stack is shown. */
export class InputError extends Error {}

/** The system's own words, for the errors that a user is likely to meet. */
const SYSTEM_REASONS: Partial<Record<string, () => string>> = {
  ENOENT: () => l10n.t('no such file or directory'),
  EACCES: () => l10n.t('permission denied'),
  EPERM: () => l10n.t('operation not permitted'),
  EISDIR: () => l10n.t('illegal operation on a directory'),
  ENOTDIR: () => l10n.t('not a directory'),
  ELOOP: () => l10n.t('too many symbolic links encountered'),
  EBUSY: () => l10n.t('resource busy or locked'),
  ENOSPC: () => l10n.t('no space left on device'),
  EROFS: () => l10n.t('read-only file system'),
};

/** Why something failed, without the code, call and path that Node adds to a system error. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error.message;
  const [code = '', description] = getSystemErrorMap().get(errno) ?? [];
  return SYSTEM_REASONS[code]?.() ?? description ?? error.message;
}
