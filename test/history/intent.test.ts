/** Which edits are taken to hold for a copy. The finder runs on texts in memory, with a commit or without one. */
import { describe, expect, it } from 'vitest';
import { markdown } from '../../src/engine/formats/markdown/markdown';
import { recordFiles } from '../../src/engine/history/commit-record';
import { hashesOf } from '../../src/engine/history/fragment-finder';
import { HashFilter } from '../../src/engine/history/hash-filter';
import { LeftBehindFinder } from '../../src/engine/history/left-behind';
import { pastOf } from '../../src/engine/history/past';
import { weightOf } from '../../src/engine/history/weight';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { finish } from '../../src/engine/math/steps';
import { DEFAULT_OPTIONS } from '../../src/config/options';

const TEXT = 'The scheduler keeps the log of each finished job for 30 days, and then removes it from the disk.';
const EDITED = TEXT.replace('30', '60');

function indexOf(files) {
  const index = new DuplicateIndex(DEFAULT_OPTIONS);
  for (const [path, text] of Object.entries<string>(files)) index.set(path, text, markdown);
  return index;
}

function recordOf(subject, path, earlier, later) {
  const files = finish(recordFiles([{ earlierPath: path, path, earlier, later }]));
  return { id: subject, date: '2024-03-02', subject, isFirst: false, files };
}

function pastIn(index, records) {
  const standing = new HashFilter(20);
  for (const document of index.documents()) for (const hash of hashesOf(document)) standing.add(hash);
  return finish(pastOf(records, standing, (path) => path));
}

/** Whether the stale page is reported before the edit is committed, and after. */
function reported(edit) {
  const { changed = 'a.md', stale = 'b.md', before = TEXT, after = EDITED, copy = before, subject = 'Fix' } = edit;
  const index = indexOf({ [changed]: after, [stale]: copy });
  const past = pastIn(index, [recordOf(subject, changed, before, after)]);
  const versions = new Map([[index.document(changed), before]]);
  return {
    typed: new LeftBehindFinder(index).find([], versions).length > 0,
    committed: new LeftBehindFinder(index).find(past.edits, new Map()).length > 0,
  };
}

const LINKED = 'Read the [notes on the upgrade](../notes.md) before you move the data folder to a new disk.';
const IN_PAGE = LINKED.replace('../notes.md', '#notes');
const CHINESE = '向路由发送请求，并在请求体中包含系统提示和用户的问题。';
const fenced = (...lines) => ['```sh', ...lines, '```'].join('\n');
const COMMAND = 'cluster deploy production ./topology.yaml --user admin --wait-timeout 120 --log-level info';
const tableOf = (value) => `| Key | Meaning | Default |\n|---|---|---|\n| workers | ${TEXT} | ${value} |`;
const NEXT = 'An administrator can archive it before that day.';
const NAMED = TEXT.replace('scheduler', '`hasMany` method');
const ADAPTED = `${NAMED}\n\n${NAMED.replace('hasMany', 'morphMany')}`;
const OTHER_LINES = Array.from({ length: 20 }, (_, i) => `Step ${i} of the guide has been written anew.`).join('\n\n');

describe('an edit holds for a copy', () => {
  it.each([
    ['in an ordinary page', {}],
    ['that differs only in backticks', { copy: TEXT.replace('scheduler', '`scheduler`') }],
    ['that has commas of another width', { copy: TEXT.replace(', ', '，') }],
    ['beside it, whose relative link led to the same page', { before: LINKED, after: LINKED.replace('.md', '-2.md') }],
    [
      'of code in the page of another language',
      { changed: 'en/a.md', stale: 'zh/a.md', before: fenced(COMMAND), after: fenced(COMMAND.replace('120', '300')) },
    ],
  ])('%s', (_copy, edit) => {
    expect(reported(edit)).toEqual({ typed: true, committed: true });
  });
});

describe('an edit is left to its writer, and not raised later', () => {
  it.each([
    ['between two versions of a page', { changed: 'v2.1/a.md', stale: 'v2.0/a.md' }],
    ['between a page and its next version', { changed: 'spec_2_0.md', stale: 'spec.md' }],
    ['between two copies of one release note', { changed: 'dev/releases/2.0.md', stale: 'old/releases/2.0.md' }],
    ['if its commit adds a feature', { subject: 'feat(jobs): keep logs longer' }],
    ['if it rewrites the text', { after: 'The scheduler keeps the log of a job until somebody asks to archive it.' }],
    ['if it mends a link within its page', { before: IN_PAGE, after: IN_PAGE.replace('#notes', '#upgrade-notes') }],
    ['if its relative link led elsewhere', { stale: 'b/b.md', before: LINKED, after: LINKED.replace('.md', '-2.md') }],
    ['if it puts a term into English', { before: CHINESE, after: CHINESE.replace('路由', ' Route ') }],
    [
      'if it rewords, while the page is revised, what many others say',
      { after: `${TEXT.replace('removes', 'deletes')}\n\n${OTHER_LINES}`, copy: `${TEXT}\n\n`.repeat(6) },
    ],
    [
      'if it takes out a link to its own page',
      { before: LINKED.replace('../notes', 'a'), after: LINKED.replace(/\[(.*)\]\(.*\)/, '$1') },
    ],
    [
      'if it changes the default of an option that several pages list',
      { before: tableOf('0'), after: tableOf('1'), copy: `${tableOf('0')}\n\n${tableOf('0')}` },
    ],
    ['if its commit adds support for something', { subject: '[Jobs] Add archive support' }],
    ['if it joins two paragraphs', { before: `${TEXT}\n\n${NEXT}`, after: `${TEXT} ${NEXT}` }],
    [
      'if it gives an entry of one page its own name',
      { stale: 'a.md', before: `${NAMED}\n\n${NAMED}`, after: ADAPTED, copy: ADAPTED },
    ],
    ['if it only makes a link', { after: TEXT.replace('scheduler', '[scheduler](/scheduler)') }],
    [
      'if it changes an example while the page is revised',
      { before: fenced(COMMAND), after: `${fenced(COMMAND.replace('120', '300'))}\n\n${OTHER_LINES}` },
    ],
  ])('%s', (_reason, edit) => {
    expect(reported(edit)).toEqual({ typed: true, committed: false });
  });
});

describe('an edit is never held against', () => {
  it.each([
    ['a changelog', { stale: 'CHANGELOG.md' }],
    ['a blog post', { stale: 'blog/logs.md' }],
    [
      'a page of which it does not bring in the name',
      { changed: 'worker.md', after: TEXT.replace('scheduler', 'worker') },
    ],
    ['a page of which it takes out the name', { stale: 'scheduler.md', after: TEXT.replace('scheduler', 'worker') }],
    [
      'a section of which it takes out the name',
      {
        before: `# 删除\n\n${CHINESE}`,
        after: `# 删除\n\n${CHINESE.replace('路由', '网关')}`,
        copy: `# 配置路由\n\n${CHINESE}`,
      },
    ],
    [
      'the section of another version',
      {
        before: `## v3.7\n\n### Definitions\n\n${TEXT.replace('The', 'The v3.6')}`,
        after: `## v3.7\n\n### Definitions\n\n${TEXT.replace('The', 'The v3.7')}`,
        copy: TEXT.replace('The', 'The v3.6'),
      },
    ],
    ['a page in a folder of which it takes out the name', { stale: 'jobs/b.md', after: TEXT.replace('job', 'task') }],
    ['prose in the page of another language', { changed: 'docs/fr/a.md', stale: 'docs/en/a.md' }],
    [
      'another example with the same command',
      {
        before: fenced(COMMAND, '', 'cluster start'),
        after: fenced(COMMAND.replace('120', '300'), '', 'cluster start'),
        copy: fenced(COMMAND, '', 'cluster destroy'),
      },
    ],
  ])('%s', (_copy, edit) => {
    expect(reported(edit)).toEqual({ typed: false, committed: false });
  });
});

it('holds only the later of two edits that undo each other in two pages', () => {
  const records = [recordOf('Longer', 'a.md', TEXT, EDITED), recordOf('Shorter', 'b.md', EDITED, TEXT)];
  const { edits } = pastIn(indexOf({ 'a.md': EDITED, 'b.md': TEXT }), records);
  expect(edits.map(({ commit }) => commit?.subject)).toEqual(['Shorter']);
});

it('follows an edit once, however often a repeated text is changed back and forth', () => {
  const twice = (text) => `${text}\n\n${text}\n`;
  const versions = Array.from({ length: 40 }, (_, i) => twice(i % 2 === 0 ? TEXT : EDITED));
  const records = versions.slice(1).map((later, i) => recordOf(`Edit ${i}`, 'a.md', versions[i], later));
  const { edits } = pastIn(indexOf({ 'a.md': versions[39], 'b.md': TEXT }), records);
  // Each of the 20 commits that took the old text out did so in two places.
  expect(edits).toHaveLength(40);
});

it.each([
  ['30', '60', 'substance'],
  ['三十', '六十', 'substance'],
  ['month', 'week', 'substance'],
  ['`--native-ssh`', '`--ssh`', 'substance'],
  ['can', 'cannot', 'substance'],
  ['[notes](/v1)', '[notes](/v2)', 'substance'],
  ['没有', '未', 'polish'],
  ['study', 'read', 'polish'],
  ['Store Duration', '`Store Duration`', 'look'],
  ['notes', '[notes](/v2)', 'look'],
  ['notes', '<a id="note-1">notes</a>', 'look'],
])('a change of %s into %s is %s', (own, changed, weight) => {
  expect(weightOf([{ span: { start: 0, end: own.length }, own, changed }], false)).toBe(weight);
});
