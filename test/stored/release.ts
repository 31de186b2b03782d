import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/on-disk';

/** One folder of the files that 0.1.0 wrote, in a copy of them all that the test may change. */
export function storedFolder(name: 'baseline' | 'classifiers' | 'config' | 'vectors') {
  const copy = folderWith();
  cpSync('test/fixtures/0.1.0', copy, { recursive: true });
  return join(copy, name);
}
