import { describe, expect, it } from 'vitest';
import { conflictsBetween } from '../../src/engine/conflicts/conflicts';
import { isRecordOfItsTime } from '../../src/engine/conflicts/records';
import { sideOfText } from '../../src/engine/conflicts/side';
import { conflictOf } from '../../src/engine/findings/finding';
import { FindingsView } from '../../src/engine/findings/findings-view';
import { findingsIn, findingsOf, indexOf, textAt } from '../support/in-memory';
import { P, Z } from '../support/samples';

const P60 = P.replace('30', '60');
const Z60 = Z.replace('三十', '六十');
const saying = (phrase: string) => P.replace('30 days', phrase);

/** Whether two linked paragraphs conflict. It fails if none are linked. */
function haveConflict(files: Record<string, string>) {
  const findings = findingsOf(indexOf(files));
  expect(findings.length).toBeGreaterThanOrEqual(2);
  return findings.some(conflictOf);
}

const table = (key: string, text: string) =>
  `| Name | Type | Use |\n|---|---|---|\n| x | y | z |\n| ${key} | a | ${text} |`;
const shell = (command: string) => `\n\n\`\`\`sh\n${command}\n\`\`\`\n`;

describe('two texts have one subject', () => {
  it.each([
    ['on numbered pages', { '2.1 退货政策.md': P, '5.3 常见问题.md': P60 }],
    ['on pages with unrelated titles', { 'a.md': `# 退货政策\n\n${Z}`, 'b.md': `# 常见问题\n\n${Z60}` }],
    ['in two kinds of page on one topic', { 'a.md': `# Backup guide\n\n${P}`, 'b.md': `# Backup FAQ\n\n${P60}` }],
    ['on pages whose titles share a product', { 'a.md': `# Install Oak\n\n${P}`, 'b.md': `# Upgrade Oak\n\n${P60}` }],
    ['on pages for two readers', { 'a.md': `# Owner's guide\n\n${P}`, 'b.md': `# Courier's handbook\n\n${P60}` }],
    [
      'under a topic and a question on it',
      { 'a.md': `## 已删除的文件\n\n${Z}`, 'b.md': `## 删除的文件能保留多久\n\n${Z60}` },
    ],
    ['under two forms of one heading', { 'a.md': `## Deleted files\n\n${P}`, 'b.md': `## Deleting files\n\n${P60}` }],
    ['in chapters', { 'chapter1.md': P, 'chapter2.md': P60 }],
    ['under unrelated headings of one file', { 'a.md': `## Upgrading\n\n${P}\n\n## Questions\n\n${P60}` }],
    ['under the heading of one parameter', { 'a.md': `## \`keep\`\n\n${P}`, 'b.md': `### keep\n\n${P60}` }],
    ['in rows with one key', { 'a.md': table('keep', P), 'b.md': table('`keep`', P60) }],
    ['in the folder of one version', { 'v2/a.md': P, 'v2/b.md': P60 }],
    ['where a page is behind the version in a post', { 'blog/a.md': saying('v1.10'), 'b.md': saying('v1.9') }],
    ['where the example is a version', { 'a.md': saying(', such as v1.2'), 'b.md': saying(', such as v1.3') }],
    [
      'after code whose introduction has the value',
      { 'a.md': `After 30 days you see:${shell('ls')}\n${P}`, 'b.md': P60 },
    ],
    ['where a value is only the number of a step', { 'a.md': `## Step 3\n\n${saying('3')}`, 'b.md': saying('4') }],
  ])('%s', (_, files) => {
    expect(haveConflict(files)).toBe(true);
  });
});

describe('two texts have two subjects', () => {
  it.each([
    ['on the pages of two upgrades', { 'upgrade_3_0.md': saying('v3.0'), 'upgrade_3_3.md': saying('v3.3') }],
    ['on pages that are named after their values', { 'java16.md': saying('Java 16'), 'java21.md': saying('Java 21') }],
    ['in dated posts', { '2023-01-05-out.md': saying('v1.2'), '2024-02-06-out.md': saying('v1.3') }],
    ['in a changelog and a guide', { 'CHANGELOG.md': P, 'guide.md': P60 }],
    ['where a post has an earlier version than a page', { 'blog/a.md': saying('v1.9'), 'b.md': saying('v1.10') }],
    ['after a line that introduces the value', { 'a.md': `After 30 days:\n\n${P}`, 'b.md': P60 }],
    ['in the folders of two versions', { 'version-1.2/a.md': P, 'version-1.3/a.md': P60 }],
    ['under the headings of two parameters', { 'a.md': `## \`keep\`\n\n${P}\n\n## \`retain\`\n\n${P60}` }],
    ['under parallel headings', { 'a.md': `## 读取超时\n\n${Z}`, 'b.md': `## 写入超时\n\n${Z60}` }],
    ['under a heading that has the value', { 'a.md': `## The 30-day plan\n\n${P}`, 'b.md': P60 }],
    ['under a heading that has a swapped word', { 'a.md': `## Tape\n\n${P.replace('disk', 'tape')}`, 'b.md': P60 }],
    ['on the pages of two plugins', { 'a.md': `---\ntitle: syslog\n---\n\n${P}`, 'b.md': `# datadog\n\n${P60}` }],
    [
      'on pages that each keep to their own topic',
      { 'a.md': `# Oak\n\nOak is Oak.\n\n${P}`, 'b.md': `# Elm\n\nElm is Elm.\n\n${P60}` },
    ],
    ['on pages with parallel titles', { 'a.md': `# Run it on Oak\n\n${P}`, 'b.md': `# Run it on Elm\n\n${P60}` }],
    ['in rows with two keys', { 'a.md': table('keep', P), 'b.md': table('retain', P60) }],
    ['after two leading terms', { 'a.md': `- **Gold**: ${P}`, 'b.md': `- **Silver**: ${P60}` }],
    ['nested under two names', { 'a.md': `- \`keep\`\n  - ${P}`, 'b.md': `- \`retain\`\n  - ${P60}` }],
    ['as items of one list', { 'a.md': `- ${P}\n- ${P60}` }],
    ['under one caption in two sections', { 'a.md': `## Rain\n\n**Cure**\n\n${P}\n\n## Fog\n\n**Cure**\n\n${P60}` }],
    ['under the headings of examples', { 'a.md': `## Example\n\n${P}`, 'b.md': `## Example\n\n${P60}` }],
    ['after "for example"', { 'a.md': saying(', for example, 30 days'), 'b.md': saying(', for example, 60 days') }],
    [
      'beside code that has each value',
      { 'a.md': P + shell('keep --days 30\nls'), 'b.md': P60 + shell('prune --after 60') },
    ],
  ])('%s', (_, files) => {
    expect(haveConflict(files)).toBe(false);
  });
});

describe('a record of its time', () => {
  it.each([
    'CHANGELOG.md',
    'docs/release-notes/a.md',
    'whatsnew-4.4.rst',
    'blog/a.md',
    '2024/05/22/a.md',
    '更新日志.md',
  ])('is %s', (path) => expect(isRecordOfItsTime(path)).toBe(true));

  it.each(['release-process.md', 'shell-history.md', 'exchangelog.md', 'schema-changes.md'])('is not %s', (path) => {
    expect(isRecordOfItsTime(path)).toBe(false);
  });
});

it('gives the place of the words that differ, past any markup', () => {
  const text = `# Title\n\n${saying('[a](b.md) **30%**')}`;
  const [finding] = findingsIn(indexOf({ 'a.md': text, 'b.md': saying('a 60%') }), 'a.md');
  const { hereSpan } = conflictOf(finding)!.conflicts[0];
  expect(text.slice(hereSpan.start, hereSpan.end)).toBe('30%');
});

it('compares short counterparts of one file', () => {
  const { document } = sideOfText('Use Node.js 20.\n\nUse Node.js 18.');
  const here = { document, start: 0, end: 15 };
  const there = { document, start: 17, end: 32 };
  expect(conflictsBetween(here, there)).toEqual([]);
  expect(conflictsBetween(here, there, { isCounterpart: true })).toMatchObject([{ here: '20', there: '18' }]);
});

it('drops a conflict whose words were born different', () => {
  const index = indexOf({ 'a.md': P, 'b.md': P60, 'c.md': saying('90 days') });
  const view = new FindingsView(index, {
    wereBornDifferent: (here, there) => textAt(here) === '30 days' && textAt(there) === '60 days',
  });
  const conflicting = view.findingsIn('a.md')[0].matches.filter(({ conflicts }) => conflicts);
  expect(conflicting.map(({ place }) => place.document.path)).toEqual(['c.md']);
});
