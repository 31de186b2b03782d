import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** File contents by relative path. */
export type Files = Record<string, string>;

/** What no encoding reads as text. */
export const BINARY_CONTENT = '\0\u0001\u0002\u0003\u0004'.repeat(41);

/** Writes straight to disk, as a shell or Git would, without the editor's knowledge. */
export function writeFiles(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
