import assert from 'node:assert/strict';
import { join } from 'node:path';
import { KEYS, NETWORK, P } from '../support/samples';
import { attempt, commit, git, gitCommand, OWN_URL, run, write } from './project';

export function checkPreCommit(temp: string) {
  run(temp, ['python3', '-m', 'venv', 'python']);
  run(temp, ['python/bin/pip', 'install', '--quiet', 'pre-commit==4.7.0']);
  const hook = { id: 'duplens', language_version: 'system' };
  const config = { repos: [{ repo: OWN_URL, rev: git('.', 'rev-parse', 'HEAD'), hooks: [hook] }] };
  const project = join(temp, 'project');
  commit(project, { 'a.md': P, 'b.md': P, 'c.md': KEYS, '.pre-commit-config.yaml': JSON.stringify(config) });
  const variables = { PRE_COMMIT_HOME: join(temp, 'hooks') };
  run(project, [join(temp, 'python/bin/pre-commit'), 'install', '--install-hooks'], variables);

  function tryToCommit(files: Record<string, string>) {
    git(project, 'reset', '--hard');
    write(project, files);
    git(project, 'add', ...Object.keys(files));
    return attempt(project, gitCommand('commit', '--message=Edit'), variables);
  }

  const copied = tryToCommit({ 'new.md': KEYS });
  assert.equal(copied.status, 1, 'A new copy was committed.');
  assert.match(copied.output, /DupLens\.+Failed[^]*new\.md:1/);

  const halfEdited = tryToCommit({ 'a.md': P.replace('30', '60') });
  assert.equal(halfEdited.status, 1, 'A copy was left behind.');
  assert.match(halfEdited.output, /b\.md:1 lacks the edit in a\.md:1/);

  write(project, { 'untracked.md': NETWORK });
  const original = tryToCommit({ 'new.md': NETWORK });
  assert.equal(original.status, 0, original.output);
  assert.match(original.output, /DupLens\.+Passed/);
}
