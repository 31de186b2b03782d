/** A real Neovim, with the set-up that the docs give. */
import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { KEYS, P } from '../support/samples';
import { commit, installFromCondaForge, run, write } from './project';

const LUA_BLOCK = /```lua\n(.*?)```/s;

export function checkNeovim(temp: string) {
  const neovim = installFromCondaForge(join(temp, 'neovim'), 'nvim', '0.12');
  const [, setUp] = LUA_BLOCK.exec(readFileSync('docs/other-editors.md', 'utf8'))!;
  write(temp, { 'init.lua': setUp });
  mkdirSync(join(temp, 'bin'));
  chmodSync('dist/cli.js', 0o755);
  symlinkSync(resolve('dist/cli.js'), join(temp, 'bin/duplens'));
  const project = join(temp, 'project');
  const edited = `# 指南\n\n${P.replace('30', '60')}\n`;
  commit(project, { 'a.md': edited, 'b.md': `${P}\n`, 'keys.md': `${KEYS}\n` });

  const variables = {
    PATH: [join(temp, 'bin'), process.env.PATH].join(delimiter),
    XDG_STATE_HOME: temp,
    XDG_CACHE_HOME: temp,
    NEW_TEXT: KEYS,
  };
  const script = resolve('test/integrations/neovim.lua');
  const seen = run(
    project,
    [neovim, '--headless', '-u', join(temp, 'init.lua'), '-i', 'NONE', '-l', script],
    variables,
  );
  assert.deepEqual(JSON.parse(seen), {
    conflict: { message: 'This copy says 60 days here, 30 days in b.md:1', underlined: '60 days', severity: 'WARN' },
    afterFix: 'Identical to b.md:1',
    inNewFile: 'Identical to keys.md:1',
  });
  assert.equal(readFileSync(join(project, 'b.md'), 'utf8'), `${P.replace('30', '60')}\n`);
  assert.equal(readFileSync(join(project, 'a.md'), 'utf8'), edited);
}
