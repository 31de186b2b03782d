import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';

const FILES = { 'a.md': '## max_guests\n\nDefault: 8\n', 'b.md': '`max_guests` defaults to 12.\n' };

function accepted() {
  const cwd = folderWith(FILES);
  expect(scanJson(cwd).findings).toHaveLength(2);
  expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
  return cwd;
}

describe('an accepted conflict between short lines', () => {
  it('is not reported, even after a rename', () => {
    const cwd = accepted();
    expect(scanJson(cwd).findings).toEqual([]);
    renameSync(join(cwd, 'a.md'), join(cwd, 'moved.md'));
    expect(scanJson(cwd).findings).toEqual([]);
  });

  it('is reported again when a value changes', () => {
    const cwd = accepted();
    write(cwd, { 'b.md': '`max_guests` defaults to 20.\n' });
    expect(scanJson(cwd).findings).toHaveLength(2);
  });
});
