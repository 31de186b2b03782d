import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { duplens, folderWith, scanJson, scannedPlaces, write } from '../support/on-disk';
import { KEYS, NETWORK, P, P_REWORDED, RESTORE, Z } from '../support/samples';

const words = (name: string, count: number) => Array.from({ length: count }, (_, i) => `${name}${i}`).join(' ');
const csvRows = (cwd: string, ...args: string[]) =>
  parse<Record<string, string>>(duplens(cwd, 'scan', '--format', 'csv', ...args).stdout, { bom: true, columns: true });

describe('a run that stands in three files', () => {
  const RUN = `## Set 1 < up\n\n${words('s', 20)}\n\n\`\`\`\nmake\n\`\`\`\n\n${words('t', 20)}\n`;
  const folder = () => folderWith({ 'a.md': RUN, 'b.md': `# B\n\n${RUN}`, 'c.md': RUN });

  it('is one row of the text', () => {
    const { stdout } = duplens(folder(), 'scan');
    const row = stdout.split('\n\n').filter((block) => /\((section|group) /.test(block));
    expect(row.map((block) => block.replace(/section \w+/, 'section ID').split('\n'))).toEqual([
      [
        expect.stringMatching(
          /^2 paragraphs and 1 code block in 3 places, identical \(section ID\) +merging saves \d+ words$/,
        ),
        '  a.md:1-9',
        expect.stringContaining(words('s', 20)),
        '  b.md:3-11',
        '  c.md:1-9',
      ],
    ]);
  });

  it('names its groups with --limit 0', () => {
    const cwd = folder();
    const [first, second] = scanJson(cwd).sections[0].groups;
    const lines = `    a.md:3  identical (group ${first})\n    a.md:9  identical (group ${second})`;
    expect(duplens(cwd, 'scan', '--limit', '0').stdout).toContain(lines);
  });

  it('shows under a place the first paragraph that it has edited', () => {
    const cwd = folderWith({ 'a.md': RUN, 'b.md': RUN.replace('t19', 't19 too') });
    expect(duplens(cwd, 'scan').stdout).toContain(`  b.md:1-9\n      ${words('t', 20)} {+too+}`);
  });

  it('is one section of the JSON, with its places, its length and its groups', () => {
    const { sections, findings } = scanJson(folder());
    expect(sections).toMatchObject([
      {
        places: [
          { path: 'a.md', start: { line: 1 }, end: { line: 9 } },
          { path: 'b.md', start: { line: 3 }, end: { line: 11 } },
          { path: 'c.md', start: { line: 1 }, end: { line: 9 } },
        ],
        words: 44,
        savedWords: 88,
        identical: true,
        groups: [findings[0].group, findings[1].group],
      },
    ]);
  });

  it('is one row of the HTML, where its heading stays text', () => {
    const page = duplens(folder(), 'scan', '--format', 'html').stdout;
    expect(page.match(/class="task"/g)).toHaveLength(1);
    expect(page).toContain('<b>2 paragraphs and 1 code block in 3 places, identical</b>');
    expect(page).toContain('<i>Set 1 &lt; up</i>');
  });

  it('is a CSV row for each copy, which names the section', () => {
    const cwd = folder();
    const section = `#${scanJson(cwd).sections[0].id}`;
    const paths = ['a.md', 'a.md', 'b.md', 'b.md', 'c.md', 'c.md'];
    expect(csvRows(cwd)).toMatchObject(paths.map((path) => ({ path, match_count: '2', section })));
  });
});

it('a JSON finding has the start of its text, without markup', () => {
  const text = `**Bold** start\n${words('w', 80)}`;
  const [{ excerpt }] = scanJson(folderWith({ 'a.md': text, 'b.md': text })).findings;
  expect(excerpt).toBe(`${`Bold start ${words('w', 80)}`.slice(0, 160)}…`);
});

describe('CSV, for copies that are kept in sync,', () => {
  const synced = () => {
    const cwd = folderWith({ 'a.md': KEYS, 'b.md': KEYS });
    duplens(cwd, 'baseline', 'accept', scanJson(cwd).findings[0].group, '--keep-in-sync');
    return cwd;
  };

  it('has a row for each side of an edit', () => {
    const cwd = synced();
    write(cwd, { 'a.md': `${KEYS} Ask first.` });
    expect(csvRows(cwd)).toMatchObject([
      { path: 'a.md', kind: 'outOfSync', match_path: 'b.md', text: `${KEYS} Ask first.`, match_text: KEYS },
      { path: 'b.md', kind: 'outOfSync', match_path: 'a.md' },
    ]);
  });

  it('names the file that lost its copy', () => {
    const cwd = synced();
    write(cwd, { 'a.md': '# Nothing is left' });
    expect(csvRows(cwd)).toMatchObject([{ path: 'b.md', kind: 'outOfSync', match_path: 'a.md', match_line: '' }]);
  });

  it('has no such row, and the scan passes, if another kind is asked for', () => {
    const cwd = synced();
    write(cwd, { 'a.md': `${KEYS} Ask first.` });
    expect(csvRows(cwd, '--only', 'conflict')).toEqual([]);
    expect(duplens(cwd, 'scan', '--only', 'conflict').status).toBe(0);
    expect(duplens(cwd, 'scan', '--only', 'outOfSync').status).toBe(1);
  });
});

describe('with a conflict, an identical pair and an edited pair', () => {
  const folder = () =>
    folderWith({
      'conflict1.md': P,
      'conflict2.md': P.replace('30', '60'),
      'identical1.md': KEYS,
      'identical2.md': KEYS,
      'edited1.md': RESTORE,
      'edited2.md': `${RESTORE} Ask first.`,
    });

  it('the text has the summary, then the conflict, then the rows', () => {
    const { stdout } = duplens(folder(), 'scan');
    expect(stdout).toMatch(
      /^1 conflict\. 6 duplicated [^]*\nConflicts in 1 group\n[^]*\nDuplicates in 2 single groups/,
    );
  });

  it('--limit counts conflicts and rows together', () => {
    const { stdout } = duplens(folder(), 'scan', '--limit', '2');
    expect(stdout.match(/\(group /g)).toHaveLength(2);
    expect(stdout).toContain('… and 1 more group.');
  });

  it.each(['text', 'json', 'sarif', 'html', 'csv'])('--only narrows %s', (format) => {
    const { stdout } = duplens(folder(), 'scan', '--only', 'conflict', '--format', format);
    const listed = format === 'json' ? JSON.stringify(JSON.parse(stdout).findings) : stdout;
    const place = format === 'html' ? /[a-z]+\d\.md(?=:1)/g : /[a-z]+\d\.md/g;
    expect(new Set(listed.match(place))).toEqual(new Set(['conflict1.md', 'conflict2.md']));
  });

  it.each([[['--only', 'identical, edited']], [['--only', 'identical', '--only', 'edited']]])('%j adds up', (flags) => {
    expect(scannedPlaces(folder(), ...flags)).toEqual([
      'edited1.md:1',
      'edited2.md:1',
      'identical1.md:1',
      'identical2.md:1',
    ]);
  });

  it('--only decides the exit code', () => {
    const cwd = folder();
    expect(duplens(cwd, 'scan', '--only', 'edited').status).toBe(1);
    expect(duplens(cwd, 'scan', '--only', 'contained')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No duplicates of the chosen kinds.'),
    });
  });

  it.each([
    ['conflicts', 'There is no kind "conflicts".'],
    [',', 'No kind is named.'],
  ])('--only %s is refused, with the kinds', (value, problem) => {
    const { status, stderr } = duplens(folder(), 'scan', '--only', value);
    const kinds = 'identical, edited, contained, reworded, translated, conflict, outOfSync, lagging';
    expect(status).toBe(2);
    expect(stderr).toContain(`${problem} The kinds are ${kinds}.`);
  });

  it('--only is refused with --update-baseline, which would accept what was not shown', () => {
    const cwd = folder();
    expect(duplens(cwd, 'scan', '--only', 'identical', '--update-baseline').status).toBe(2);
    expect(existsSync(join(cwd, '.duplens-baseline.json'))).toBe(false);
  });
});

it('--only reworded looks for rewordings', () => {
  const cwd = folderWith({ 'a.md': P, 'b.md': P_REWORDED, 'c.md': KEYS, 'd.md': KEYS, 'e.md': NETWORK });
  expect(scannedPlaces(cwd, '--only', 'reworded')).toEqual(['a.md:1', 'b.md:1']);
});

describe('a translation that lacks a section, beside a changelog,', () => {
  const folder = () =>
    folderWith({
      'docs/en/a.md': `# Upgrade\n\n${P}\n\n## Keys\n\n${KEYS}\n\n${NETWORK}`,
      'docs/zh/a.md': `# 升级\n\n${Z}`,
      'CHANGELOG.md': P,
    });
  const report = (format: string) => duplens(folder(), 'scan', '--format', format).stdout;

  it('is in the text, after the summary and what was set aside', () => {
    const lines = report('text').split('\n');
    expect(lines[0]).toMatch(/^1 lagging translation\. No duplicates\./);
    expect(lines[1]).toMatch(/^Set aside 1 file of changelogs/);
    expect(lines).toContain('      docs/en/a.md:5  Missing section: Keys');
  });

  it('is in the HTML, after what was set aside', () => {
    expect(report('html')).toMatch(
      /Set aside 1 file of changelogs[^]*<h2>Translations that lag[^]*Missing section: Keys/,
    );
  });

  it('is in the JSON, with the layout', () => {
    expect(JSON.parse(report('json'))).toMatchObject({
      layout: { records: { files: 1, paths: ['CHANGELOG.md'] } },
      lagging: [{ path: 'docs/zh/a.md', source: 'docs/en/a.md', missing: [{ kind: 'section', start: { line: 5 } }] }],
    });
  });

  it('is one note in SARIF', () => {
    expect(JSON.parse(report('sarif')).runs[0].results).toMatchObject([{ ruleId: 'lagging', level: 'note' }]);
  });

  it('is one row of the CSV', () => {
    expect(csvRows(folder())).toMatchObject([
      { path: 'docs/zh/a.md', kind: 'lagging', match_path: 'docs/en/a.md', text: '1 section missing' },
    ]);
  });

  it('fails a scan only if its kind is asked for', () => {
    const cwd = folder();
    expect(duplens(cwd, 'scan').status).toBe(0);
    expect(duplens(cwd, 'scan', '--only', 'lagging').status).toBe(1);
  });

  it('is left out if another kind is asked for', () => {
    expect(scanJson(folder(), '--only', 'conflict').lagging).toEqual([]);
  });
});
