import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const BASELINE = '.duplens-baseline.json';
const places = (cwd: string, ...args: string[]) =>
  scanJson(cwd, ...args).findings.map(({ path, start }) => `${path}:${start.line}`);

function accepted(files: Record<string, string>) {
  const cwd = folderWith(files);
  expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
  return cwd;
}

describe('the baseline', () => {
  it('survives a rename and a typo fix, and reports a further copy', () => {
    const cwd = accepted({ 'a.md': P.replace('scheduler', 'schedular'), 'b.md': P.replace('scheduler', 'schedular') });
    renameSync(join(cwd, 'a.md'), join(cwd, 'moved.md'));
    expect(duplens(cwd, 'scan').status).toBe(0);
    write(cwd, { 'moved.md': `${KEYS}\n\n${P}` });
    expect(duplens(cwd, 'scan').status).toBe(0);
    write(cwd, { 'c.md': P.replace('disk', 'spare disk') });
    expect([duplens(cwd, 'scan').status, places(cwd).length]).toEqual([1, 1]);
  });

  it('reports a new conflict between accepted copies, until that is accepted too', () => {
    const cwd = accepted({ 'a.md': P, 'b.md': P });
    write(cwd, { 'b.md': P.replace('30', '60') });
    expect(scanJson(cwd).findings.map(({ matches }) => matches[0].conflicts)).toEqual([
      [{ here: '30 days', there: '60 days' }],
      [{ here: '60 days', there: '30 days' }],
    ]);
    expect(duplens(cwd, 'scan').stdout).toContain('Conflict: a.md:1 says 30 days, b.md:1 says 60 days');
    expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
  });

  it('is the same when written again, and keeps what a partial scan does not see', () => {
    const cwd = accepted({ 'x/a.md': P, 'x/b.md': P, 'y/a.md': KEYS, 'y/b.md': KEYS });
    const before = readFileSync(join(cwd, BASELINE), 'utf8');
    duplens(cwd, 'scan', 'x', '--update-baseline');
    expect(readFileSync(join(cwd, BASELINE), 'utf8')).toBe(before);
    expect(places(join(cwd, 'y'))).toEqual([]);
  });

  it('lists and restores groups', () => {
    const cwd = accepted({ 'a.md': P, 'b.md': P });
    const [, id] = /^(\w{8}) {2}accepted {2}a\.md, b\.md/.exec(duplens(cwd, 'baseline', 'list').stdout)!;
    expect([
      duplens(cwd, 'baseline', 'restore', 'nope').status,
      duplens(cwd, 'baseline', 'restore', id).status,
    ]).toEqual([2, 0]);
    expect(places(cwd)).toEqual(['a.md:1', 'b.md:1']);
  });

  it('is listed and restored from outside the folder of its config', () => {
    const cwd = folderWith({ 'docs/.duplens.json': '{}', 'docs/a.md': P, 'docs/b.md': P });
    duplens(cwd, 'scan', 'docs', '--update-baseline');
    const id = duplens(cwd, 'baseline', 'list', '--folder', 'docs').stdout.slice(0, 8);
    expect([
      duplens(cwd, 'baseline', 'restore', id, '--folder', 'docs').status,
      duplens(cwd, 'scan', 'docs').status,
    ]).toEqual([0, 1]);
  });

  it('opens as version 1 was released, and fails a scan whose synced copies have drifted', () => {
    const groups = [
      { id: '0a1b2c3d', keepInSync: true, copies: [{ text: P, paths: ['a.md', 'b.md'] }], conflicts: [['1', '2']] },
    ];
    const cwd = folderWith({ 'a.md': P, 'b.md': P, [BASELINE]: JSON.stringify({ version: 1, groups }) });
    expect(duplens(cwd, 'scan').status).toBe(0);
    write(cwd, { 'b.md': KEYS });
    expect(duplens(cwd, 'scan')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Out of sync: a.md:1 has lost its copy in b.md'),
    });
  });

  describe('with copies that are kept in sync', () => {
    const on = (system: string, days = '30') => P.replace('server', `${system} server`).replace('30', days);
    const synced = (files: Record<string, string>) =>
      folderWith({
        ...files,
        [BASELINE]: JSON.stringify({
          version: 1,
          groups: [
            {
              id: 'x',
              keepInSync: true,
              copies: Object.entries(files).map(([path, text]) => ({ text, paths: [path] })),
            },
          ],
        }),
      });
    const outOfSync = (cwd: string) =>
      scanJson(cwd).outOfSync.map(({ path, edited, lostIn }) => `${path} ${lostIn ?? edited}`);

    it('passes one edit to every variant, and names the copy that then gets another', () => {
      const cwd = synced({ 'a.md': on('Linux'), 'b.md': on('macOS'), 'c.md': on('Windows') });
      write(cwd, { 'a.md': on('Linux', '60'), 'b.md': on('macOS', '60'), 'c.md': on('Windows', '60') });
      expect(duplens(cwd, 'scan').status).toBe(0);
      write(cwd, { 'b.md': on('macOS', '90') });
      expect(outOfSync(cwd)).toEqual(['a.md false', 'b.md true', 'c.md false']);
    });

    it('tells one change from the same change in another place', () => {
      const cwd = synced({ 'a.md': on('Linux'), 'b.md': on('macOS') });
      write(cwd, {
        'a.md': on('Linux').replace('stop', 'never stop'),
        'b.md': on('macOS').replace('keep', 'never keep'),
      });
      expect(outOfSync(cwd)).toEqual(['a.md true', 'b.md true']);
    });

    it('takes in a further copy, and notices when its file is gone', () => {
      const cwd = synced({ 'a.md': P, 'b.md': P });
      write(cwd, { 'c.md': P });
      duplens(cwd, 'scan', '--update-baseline');
      renameSync(join(cwd, 'c.md'), join(cwd, 'n.md'));
      expect(outOfSync(cwd)).toEqual([]);
      write(cwd, { 'n.md': KEYS });
      expect(outOfSync(cwd)).toEqual(['a.md c.md', 'b.md c.md']);
    });
  });

  it.each(['<<<<<<< HEAD\n{}', '', '{ "version": 2, "groups": [] }', '{ "version": 1, "groups": [7] }'])(
    'is an error, and stays as it is, when it holds %j',
    (text) => {
      const cwd = folderWith({ 'a.md': P, 'b.md': P, [BASELINE]: text });
      expect(duplens(cwd, 'scan', '--update-baseline')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(BASELINE),
      });
      expect(readFileSync(join(cwd, BASELINE), 'utf8')).toBe(text);
    },
  );
});

describe('quieting', () => {
  const ALL = [P, KEYS, NETWORK, RESTORE].join('\n\n');

  it('follows the comments, but not those in code', () => {
    const cwd = folderWith({
      'all.md': ALL,
      'a.md': `<!-- duplens-disable -->\n\n${P}\n\n<!-- duplens-enable -->\n${KEYS}\n\n<!-- duplens-disable-next: it is a quote -->\n${NETWORK}\n\n${RESTORE}`,
      'b.mdx': `${ALL}\n\n{/* duplens-disable-file */}`,
      'c.md': `\`\`\`\n<!-- duplens-disable-file -->\n\`\`\`\n\n\`<!-- duplens-disable -->\`\n\n${P}`,
      'd.txt': `# duplens-disable-next\n${P}\n${KEYS}`,
    });
    expect(places(cwd).filter((place) => !place.startsWith('all'))).toEqual(['a.md:6', 'a.md:11', 'c.md:7', 'd.txt:3']);
  });

  it('never counts the text of a boilerplate file', () => {
    const pages = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`${i}.md`, P.replace('30', String(i))]));
    expect(
      places(
        folderWith({
          ...pages,
          LICENSE: `${P}\n`,
          'x.md': KEYS,
          'y.md': KEYS,
          '.duplens.json': '{ "boilerplate": ["LICENSE"] }',
        }),
      ),
    ).toEqual(['x.md:1', 'y.md:1']);
  });

  it('keeps isolated folders apart, and still compares inside each', () => {
    const cwd = folderWith({
      'docs/a.md': P,
      'docs/b.md': P,
      'versioned_docs/v1/a.md': P,
      'versioned_docs/v1/deep/b.md': `${P} More.`,
      'versioned_docs/v2/a.md': P,
      '.duplens.json': '{ "isolated": ["versioned_docs/*"] }',
    });
    expect(
      scanJson(cwd).findings.map(({ path, matches }) => [path, ...matches.map((match) => match.path)].join(' ')),
    ).toEqual([
      'docs/a.md docs/b.md',
      'docs/b.md docs/a.md',
      'versioned_docs/v1/a.md versioned_docs/v1/deep/b.md',
      'versioned_docs/v1/deep/b.md versioned_docs/v1/a.md',
    ]);
  });

  it('leaves out a kind that is off', () => {
    const files = { 'a.md': `${P}\n\n${KEYS}`, 'b.md': `${P} More.\n\n${KEYS}` };
    const without = (kind: string) =>
      places(folderWith({ ...files, '.duplens.json': JSON.stringify({ severity: { [kind]: 'off' } }) }));
    expect([without('identical'), without('edited')]).toEqual([
      ['a.md:1', 'b.md:1'],
      ['a.md:3', 'b.md:3'],
    ]);
  });
});

it('reports with --changed only on what Git shows as changed', () => {
  const cwd = folderWith({ 'old.md': P, 'older.md': P });
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test', '-c', 'commit.gpgsign=false', ...args], {
      cwd,
    });
  expect(duplens(cwd, 'scan', '--changed')).toMatchObject({ status: 2, stderr: expect.stringContaining('needs Git') });
  for (const command of ['init -q -b main', 'add .', 'commit -qm first', 'checkout -qb work'])
    git(...command.split(' '));
  expect(duplens(cwd, 'scan', '--changed').status).toBe(0);
  write(cwd, { 'committed.md': P });
  for (const command of ['add .', 'commit -qm second']) git(...command.split(' '));
  write(cwd, { '新 的/untracked.md': P });
  expect([places(cwd, '--changed'), places(cwd, '--changed', 'main')]).toEqual([
    ['新 的/untracked.md:1'],
    ['committed.md:1', '新 的/untracked.md:1'],
  ]);
  expect(duplens(cwd, 'scan', '--changed', 'no-such-branch').status).toBe(2);
});
