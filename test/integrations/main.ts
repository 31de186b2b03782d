/**
 * Uses DupLens from other people's programs: pre-commit, the steps of the GitHub action, and Neovim.
 * The first two install the last commit from its Git URL. Usage: tsx test/integrations/main.ts [NAME...]
 */
import assert from 'node:assert/strict';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkAction } from './action';
import { checkNeovim } from './neovim';
import { checkPreCommit } from './pre-commit';

const CHECKS = { neovim: checkNeovim, action: checkAction, 'pre-commit': checkPreCommit };

const given = process.argv.slice(2);
for (const name of given.length > 0 ? given : Object.keys(CHECKS)) {
  assert.ok(name in CHECKS, `${name} is none of these: ${Object.keys(CHECKS).join(', ')}`);
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'duplens-integration-')));
  process.env.DUPLENS_CACHE = join(temp, 'cache');
  try {
    CHECKS[name](temp);
    console.log(`${name}: passed.`);
  } finally {
    rmSync(temp, { recursive: true });
  }
}
