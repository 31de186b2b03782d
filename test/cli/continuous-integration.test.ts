import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { Document } from '../../src/engine/index/document';
import { fingerprintAt } from '../../src/reports/line-fingerprints';
import { git, repositoryWith } from '../git/real-git';
import { duplens, folderWith, scannedPlaces, write } from '../support/on-disk';
import { KEYS, NETWORK, P } from '../support/samples';

const P60 = P.replace('30', '60');

describe('--fail-on', () => {
  const STRICT = JSON.stringify({ severity: { identical: 'hint', conflict: 'error' } });

  it.each([
    ['a duplicate', { 'b.md': P }, [0, 0, 1]],
    ['a conflict', { 'b.md': P60 }, [0, 1, 1]],
    ['a duplicate that is a hint', { 'b.md': P, '.duplens.json': STRICT }, [0, 0, 0]],
    ['a conflict that is an error', { 'b.md': P60, '.duplens.json': STRICT }, [1, 1, 1]],
  ])('goes by the severity of %s', (_, files, statuses) => {
    const cwd = folderWith({ 'a.md': P, ...files });
    const levels = ['error', 'warning', 'information'];
    expect(levels.map((level) => duplens(cwd, 'scan', '--fail-on', level).status)).toEqual(statuses);
  });

  it('still reports what does not fail', () => {
    expect(scannedPlaces(folderWith({ 'a.md': P, 'b.md': P }), '--fail-on', 'error')).toEqual(['a.md:1', 'b.md:1']);
  });

  it('counts a copy that was left behind', () => {
    const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
    write(cwd, { 'a.md': P.replace('another disk', 'a second disk') });
    const statusOf = (level: string) => duplens(cwd, 'scan', '--fail-on', level, '--changed').status;
    expect([statusOf('error'), statusOf('warning')]).toEqual([0, 1]);
  });

  it('leaves --max-rate in force', () => {
    const cwd = folderWith({ 'a.md': P, 'b.md': P });
    expect(duplens(cwd, 'scan', '--fail-on', 'error', '--max-rate', '50').status).toBe(1);
  });
});

it('leaves untracked files out with --tracked, as copies and as sources', () => {
  const cwd = repositoryWith({ 'a.md': P });
  write(cwd, { 'staged.md': `${P}\n\n${KEYS}`, 'notes.md': `${P}\n\n${KEYS}` });
  git(cwd, 'add', 'staged.md');
  expect(scannedPlaces(cwd, '--changed', '--tracked')).toEqual(['staged.md:1']);
});

describe('SARIF for GitHub', () => {
  const runIn = (cwd: string, ...args: string[]) =>
    JSON.parse(duplens(cwd, 'scan', '--format', 'sarif', ...args).stdout).runs[0];
  const uriOf = ({ physicalLocation }) => physicalLocation.artifactLocation.uri;
  const fingerprintsIn = (cwd: string) => runIn(cwd).results.map((result) => result.partialFingerprints);

  it('counts paths from the top of the repository', () => {
    const [result] = runIn(join(repositoryWith({ 'docs/a.md': P, 'docs/b.md': P }), 'docs')).results;
    expect([...result.locations, ...result.relatedLocations].map(uriOf)).toEqual(['docs/a.md', 'docs/b.md']);
  });

  it('links each related place from the message', () => {
    const [result] = runIn(folderWith({ 'a.md': P, 'b.md': P, 'c.md': P })).results;
    expect(result.message.text).toBe('Identical to b.md:1, and 1 more\n[b.md:1](1), [c.md:1](2)');
    expect(result.relatedLocations.map((each) => [each.id, uriOf(each)])).toEqual([
      [1, 'b.md'],
      [2, 'c.md'],
    ]);
  });

  it('gives each result a rule that has help', () => {
    const { results, tool } = runIn(folderWith({ 'a.md': P, 'b.md': P60 }));
    expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
      id: 'conflict',
      fullDescription: { text: expect.stringContaining('disagree') },
      help: { text: expect.stringContaining('Correct the copy') },
    });
  });

  it('keeps a fingerprint when lines are added above, and tells two copies in one file apart', () => {
    const before = fingerprintsIn(folderWith({ 'a.md': `${P}\n\n${P}\n` }));
    expect(before[0]).not.toEqual(before[1]);
    expect(fingerprintsIn(folderWith({ 'a.md': `${NETWORK}\r\n\r\n${P}\r\n\r\n${P}\r\n` }))).toEqual(before);
  });

  it('has the fingerprints that the tests of GitHub’s upload action expect', () => {
    const document = new Document('a.md', ' a\nb\n  \t\tc\n d', markdown);
    const fingerprints = [0, 3, 5, 11].map((start) => fingerprintAt({ document, start, end: start }));
    expect(fingerprints).toEqual([
      '271789c17abda88f:1',
      '54703d4cd895b18:1',
      '180aee12dab6264:1',
      'a23a3dc5e078b07b:1',
    ]);
  });

  it('keeps the 5,000 most severe results, and says so', () => {
    const cwd = folderWith({ 'a.md': `${KEYS}\n\n`.repeat(5100), 'y.md': P, 'z.md': P60 });
    const { stdout, stderr } = duplens(cwd, 'scan', '--format', 'sarif');
    const [{ results, invocations }] = JSON.parse(stdout).runs;
    expect(results).toHaveLength(5000);
    expect(results[1].ruleId).toBe('conflict');
    expect(stderr).toContain('5,000 most severe of 5,102');
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('5,102');
  });
});

describe('--format github', () => {
  const linesIn = (cwd: string, ...args: string[]) =>
    duplens(cwd, 'scan', '--format', 'github', ...args)
      .stdout.trimEnd()
      .split('\n');

  it('annotates the changed lines, by their paths in the repository', () => {
    const cwd = repositoryWith({ 'docs/a.md': P, 'docs/b.md': P, 'docs/c.md': KEYS });
    write(cwd, { 'docs/a.md': `${P}\n\n${KEYS}` });
    expect(linesIn(join(cwd, 'docs'), '--changed')).toEqual([
      '::notice file=docs/a.md,line=3,endLine=3,title=DupLens%3A A paragraph is the same as another.::Identical to c.md:1',
    ]);
  });

  it('names a copy that was left behind on the line that was edited', () => {
    const cwd = repositoryWith({ 'a.md': P, 'b.md': P });
    write(cwd, { 'a.md': P60 });
    const onEdited = linesIn(cwd, '--changed').filter((line) => line.startsWith('::warning file=a.md,line=1,'));
    expect(onEdited[0]).toMatch(/::1 other copy still has the old text%0Ab\.md:1/);
  });

  it('escapes a name that would end a property', () => {
    expect(linesIn(folderWith({ 'a,50%.md': P, 'b.md': P }))[0]).toMatch(/^::notice file=a%2C50%25\.md,line=1,/);
  });
});
