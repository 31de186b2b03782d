import { expect, it } from 'vitest';
import { findingsIn, indexOf, textAt } from '../support/in-memory';
import { linkByMeaning } from '../support/meaning-links';
import { P, Z } from '../support/samples';

function linked(a: string, b: string, [pathA, pathB] = ['a.md', 'b.md'], pairs?: [number, number][]) {
  const index = indexOf({ [pathA]: a, [pathB]: b }, { minLength: 5 });
  linkByMeaning(index, pathA, pathB, { pairs });
  return index;
}

function quotesIn(index: ReturnType<typeof indexOf>, path = 'a.md') {
  const [{ matches }] = findingsIn(index, path);
  return matches[0].conflicts?.map(({ here, there }) => [here, there]) ?? [];
}

const KEPT = 'Backups are kept on the server for 30 days after they are made.';

it.each([
  ['a paraphrase', KEPT, 'We delete every backup once 60 days have passed.', ['30 days', '60 days']],
  ['another unit', KEPT, 'We delete every backup once two weeks have passed.', ['30 days', 'two weeks']],
  ['a translation', P, Z.replace('三十', '六十'), ['30 days', '六十天']],
  ['a number with no unit', 'Each team may register up to 5 devices.', '每个团队最多可以登记 8 台设备。', ['5', '8']],
  [
    'one of two dimensions',
    'An upload may be 2 GB large and take 5 minutes.',
    'You have 9 minutes to send a file of no more than 2 GB.',
    ['5 minutes', '9 minutes'],
  ],
])('quotes both numbers of %s, from either side', (_, a, b, quotes) => {
  const index = linked(a, b);
  expect(quotesIn(index)).toEqual([quotes]);
  expect(quotesIn(index, 'b.md')).toEqual([quotes.toReversed()]);
});

it('points at the numbers in the source', () => {
  const index = linked(
    `# Backups\n\n${KEPT.replace('30 days', '**30 days**')}`,
    '每份备份在服务器上保留 60 天后删除。',
  );
  const [{ paragraph, matches }] = findingsIn(index, 'a.md');
  const [{ hereSpan, thereSpan }] = matches[0].conflicts!;
  expect(textAt({ ...paragraph, ...hereSpan })).toBe('30 days');
  expect(textAt({ ...matches[0].paragraph, ...thereSpan })).toBe('60 天');
});

it.each([
  ['a true translation', P, Z],
  ['a number that one side leaves out', KEPT, 'We delete every backup after a while, so fetch yours in time.'],
  ['a number that one side adds', KEPT, 'We delete every backup after 30 days, with a warning 5 days ahead.'],
  ['two dimensions', KEPT, 'We keep every backup that is smaller than 60 GB.'],
  ['one amount in two units', KEPT, 'We delete every backup once a month has passed.'],
  ['an amount that is rounded', 'The index takes 96 MB on the disk.', 'You need about 100 MB of space for the index.'],
  ['one amount on two scales', 'The city has 1.5 million people in all.', '这座城市总共有 150 万人口居住。'],
  ['an amount within a range', 'A restore takes 5 to 10 minutes in all.', 'Expect to wait 7 minutes for a restore.'],
  ['a minimum and a maximum', 'A name has at least 2 bytes in all.', 'The length of names is at most 64 bytes.'],
  ['two parameters', 'By default `read_timeout` is set to 5 seconds.', 'Unless changed, `idle_limit` lasts 9 seconds.'],
  ['a name on one side', 'An export to MySQL takes about 5 minutes.', 'You will wait 9 minutes for each export.'],
  [
    'two sets of data',
    'The test read 28 GB in 5 minutes at a load of 40%.',
    'With the load at 70%, reading 3 GB took us 9 minutes.',
  ],
  [
    'texts that each name their own heading',
    '## Monitoring\n\nTo learn about monitoring, watch this video of 29 minutes.',
    '## Accounts\n\nA recording that lasts 22 minutes explains accounts to you.',
  ],
  ['two worked examples', 'For example, a job may run for 5 minutes.', 'Suppose that the task takes you 9 minutes.'],
])('finds no conflict in %s', (_, a, b) => {
  expect(quotesIn(linked(a, b))).toEqual([]);
});

it('compares only the sentences that correspond', () => {
  const a = `${KEPT} You can fetch a backup from any of your devices.`;
  const b = 'Every device of yours is able to download backups. A download link expires after 2 days at the latest.';
  expect(quotesIn(linked(a, b, undefined, [[1, 0]]))).toEqual([]);
});

it.each([
  ['a release note', ['a.md', 'release-notes/b.md']],
  ['another version', ['v1/a.md', 'v2/a.md']],
])('finds no conflict with %s', (_, paths) => {
  const index = linked(KEPT, 'We delete every backup once 60 days have passed.', paths);
  expect(quotesIn(index, paths[0])).toEqual([]);
});

it('finds the conflict in an edited copy that is too far apart for its words alone to tell', () => {
  const edited = P.replace('30 days', '60 days').replace('stop the scheduler and copy', 'pause all jobs, then move');
  const a = P.replace('another disk', 'some other machine').replace('rewrites', 'replaces');
  const index = indexOf({ 'a.md': a, 'b.md': edited });
  expect(findingsIn(index, 'a.md')[0].matches).toMatchObject([{ kind: 'edited', conflicts: undefined }]);
  linkByMeaning(index, 'a.md', 'b.md');
  expect(quotesIn(index)).toEqual([['30 days', '60 days']]);
});
