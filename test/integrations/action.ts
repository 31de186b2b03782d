/** Runs the steps of `action.yml` as a runner would, on a checkout of one commit. */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { KEYS, NETWORK, P } from '../support/samples';
import { attempt, commit, git, installFromCondaForge, OWN_URL, run } from './project';

const NO_COMMIT = '0'.repeat(40);

interface Event {
  name: string;
  /** The branch or the ref that is checked out. */
  ref: string;
  baseBranch?: string;
  before?: string;
}

function runSteps(action: string, workspace: string, event: Event, given: Record<string, string>) {
  const { inputs, runs } = parse(readFileSync(join(action, 'action.yml'), 'utf8'));
  const context = {
    ...Object.fromEntries(Object.keys(inputs).map((name) => [`inputs.${name}`, given[name] ?? inputs[name].default])),
    'github.action_path': action,
    'github.event.before': event.before ?? '',
    'github.event.repository.default_branch': 'main',
  };
  const filled = (text: string) =>
    text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name] ?? assert.fail(`${name} is not known.`));
  const runner = {
    GITHUB_ACTION_PATH: action,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_REF_NAME: event.ref,
    GITHUB_BASE_REF: event.baseBranch ?? '',
  };
  const [build, check] = runs.steps.map((step) => {
    const variables = Object.entries<string>(step.env ?? {}).map(([name, value]) => [name, filled(value)]);
    const cwd = filled(step['working-directory'] ?? workspace);
    return attempt(cwd, ['bash', '-eo', 'pipefail', '-c', step.run], { ...runner, ...Object.fromEntries(variables) });
  });
  assert.equal(build.status, 0, build.output);
  const annotations = check.stdout.matchAll(/^::(\w+) file=([^,]+),line=(\d+)/gm);
  const annotated = Array.from(annotations, ([, level, file, line]) => `${level} ${file}:${line}`);
  assert.notEqual(check.status, 2, check.output);
  return { status: check.status, annotated };
}

/** A branch that adds a copy, and a main branch that has gained another since. Both have two old copies. */
function writeOrigin(origin: string) {
  const start = commit(origin, { 'docs/a.md': P, 'docs/b.md': P, 'docs/my keys.md': KEYS, 'network.md': NETWORK });
  git(origin, 'switch', '--create', 'topic');
  commit(origin, { 'docs/new.md': `# New\n\n${KEYS}\n` });
  git(origin, 'switch', 'main');
  commit(origin, { 'later.md': NETWORK });
  git(origin, 'switch', '--detach');
  git(origin, 'merge', '--no-edit', 'topic');
  git(origin, 'update-ref', 'refs/pull/1/merge', 'HEAD');
  return start;
}

export function checkAction(temp: string) {
  run('.', [installFromCondaForge(join(temp, 'linter'), 'actionlint', '1.7')]);
  const action = join(temp, 'action');
  git(temp, 'clone', '--quiet', OWN_URL, action);
  const origin = join(temp, 'origin');
  const start = writeOrigin(origin);

  function outcomeOf(event: Event, inputs = {}) {
    const workspace = mkdtempSync(join(temp, 'checkout-'));
    git(workspace, 'init');
    git(workspace, 'remote', 'add', 'origin', pathToFileURL(origin).href);
    git(workspace, 'fetch', '--depth=1', 'origin', event.ref);
    git(workspace, 'checkout', '--detach', 'FETCH_HEAD');
    return runSteps(action, workspace, event, inputs);
  }

  const newCopy = { status: 1, annotated: ['notice docs/new.md:3'] };
  const pullRequest = { name: 'pull_request', ref: 'refs/pull/1/merge', baseBranch: 'main' };
  assert.deepEqual(outcomeOf(pullRequest), newCopy);
  assert.deepEqual(outcomeOf(pullRequest, { 'fail-on': 'warning' }), { ...newCopy, status: 0 });
  assert.deepEqual(outcomeOf(pullRequest, { paths: 'docs/my keys.md\ndocs/new.md\n' }), newCopy);
  assert.deepEqual(outcomeOf(pullRequest, { args: '--only conflict' }), { status: 0, annotated: [] });
  assert.deepEqual(outcomeOf({ name: 'push', ref: 'topic', before: start }), newCopy);
  assert.deepEqual(outcomeOf({ name: 'push', ref: 'topic', before: NO_COMMIT }), newCopy);
  for (const base of ['main', 'origin/main'])
    assert.deepEqual(outcomeOf({ name: 'schedule', ref: 'topic' }, { base }), newCopy);
  assert.equal(outcomeOf({ name: 'schedule', ref: 'main' }).annotated.length, 4);
  assert.equal(outcomeOf(pullRequest, { base: 'none' }).annotated.length, 6);
}
