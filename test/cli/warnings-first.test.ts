import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { git, repositoryWith } from '../git/real-git';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { KEYS, P, RESTORE } from '../support/samples';

const P60 = P.replace('30', '60');
const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { bom: true, columns: true });

describe('the summary', () => {
  it('counts one conflict, however many copies take each side', () => {
    const cwd = folderWith({ 'a.md': P, 'b.md': P, 'c.md': P60, 'd.md': P60 });
    expect(scanJson(cwd).summary).toMatchObject({ conflicts: 4, distinctConflicts: 1 });
    expect(duplens(cwd, 'scan').stdout).toContain('1 conflict. 4 duplicated paragraphs');
  });

  it('counts the same two values twice if they stand in two statements', () => {
    const cwd = folderWith({
      'a.md': P,
      'b.md': P60,
      'c.md': `${KEYS} Wait 30 days.`,
      'd.md': `${KEYS} Wait 60 days.`,
    });
    expect(scanJson(cwd).summary.distinctConflicts).toBe(2);
  });
});

describe('two lines that share only a subject', () => {
  const folder = () => folderWith({ 'a.md': '## max_guests\n\nDefault: 8\n', 'b.md': '`max_guests` defaults to 12.' });

  it('are one conflict, and no duplicate', () => {
    expect(scanJson(folder()).summary).toMatchObject({ distinctConflicts: 1, duplicated: 0, groups: 0, rate: 0 });
  });

  it('are shown without a similarity', () => {
    const { stdout } = duplens(folder(), 'scan');
    expect(stdout).toContain('b.md:1  on the same subject\n      max_guests defaults to 12.');
    expect(stdout).toContain('1 conflict. No duplicates.');
    const [row] = rowsOf(duplens(folder(), 'scan', '--format', 'csv').stdout);
    expect(row).toMatchObject({ kind: 'sameSubject', similarity: '', conflicts: '8 ≠ 12' });
  });
});

describe('a copy that was left behind, and then a conflict, lead', () => {
  const SUBJECT = '<script>alert(1)</script> Wait longer';
  const waiting = (hours: number) => `${RESTORE} Wait ${hours} hours if 1 < 2.\n`;
  const repository = () => {
    const cwd = repositoryWith({ 'a.md': KEYS, 'b.md': KEYS, 'y.md': waiting(5), 'z.md': waiting(5) });
    write(cwd, { 'y.md': waiting(9) });
    git(cwd, 'commit', '-qam', SUBJECT);
    return cwd;
  };
  const report = (format: string) => duplens(repository(), 'scan', '--history', '--format', format).stdout;

  it('the text', () => {
    expect(report('text')).toMatch(/^1 copy left behind\. .*\n\nLeft behind on [^]*Conflict: y\.md[^]*a\.md/);
  });

  it('SARIF', () => {
    const rules = JSON.parse(report('sarif')).runs[0].results.map(({ ruleId }: { ruleId: string }) => ruleId);
    expect(rules).toEqual(['outOfSync', 'conflict', 'conflict', 'identical', 'identical']);
  });

  it('CSV', () => {
    expect(rowsOf(report('csv'))).toMatchObject([
      {
        path: 'z.md',
        kind: 'leftBehind',
        match_path: 'y.md',
        conflicts: '5 ≠ 9',
        commit: expect.stringContaining(SUBJECT),
      },
      { path: 'y.md', conflicts: '9 hours ≠ 5 hours' },
      { path: 'z.md', conflicts: '5 hours ≠ 9 hours' },
      { path: 'a.md', conflicts: '', commit: '' },
      { path: 'b.md' },
    ]);
  });

  it('HTML, where the commit and the copy stay text', () => {
    const page = report('html');
    const headings = Array.from(page.matchAll(/<h2>(.*?)</g), (match) => match[1]);
    expect(headings).toEqual([
      'Copies left behind',
      'Conflicts',
      'Duplicates, by the words that merging would save',
      'Where the text is repeated',
      'Documents',
      'Passages beside their sources',
    ]);
    expect(page).toContain('&lt;script&gt;alert(1)&lt;/script&gt; Wait longer');
    expect(page).toContain('Wait <del>5</del><ins>9</ins> hours if 1 &lt; 2.');
    expect(page).toContain('Wait <b class="conflict">9 hours</b> if 1 &lt; 2.');
  });
});
