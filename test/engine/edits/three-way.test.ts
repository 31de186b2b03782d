import { describe, expect, it } from 'vitest';
import { merged, mergeOf } from '../../support/merging';
import { P, Z } from '../../support/samples';

const SENTENCE = 'Ask the database team first.';
const sixty = P.replace('30', '60');

it('keeps a sentence that the copy added, and takes a changed number', () => {
  expect(merged({ earlier: P, changed: sixty, stale: `${P} ${SENTENCE}` })).toBe(`${sixty} ${SENTENCE}`);
});

it('keeps a number that the copy changed, and takes an added sentence', () => {
  expect(merged({ earlier: P, changed: `${P} ${SENTENCE}`, stale: sixty })).toBe(`${sixty} ${SENTENCE}`);
});

it('keeps a difference that the copies always had, right beside the edit', () => {
  const on = (system: string) => P.replace('the server', `the ${system} server`);
  const copies = { earlier: on('Linux'), changed: on('Linux').replace('server', 'host'), stale: on('macOS') };
  expect(merged(copies)).toBe(on('macOS').replace('server', 'host'));
});

it('takes an edit into the middle of a longer paragraph', () => {
  const around = (text: string) => `${SENTENCE} ${text} That is all there is to it.`;
  expect(merged({ earlier: P, changed: sixty, stale: around(P) })).toBe(around(sixty));
});

it('has nothing to do for a copy that has the edit already', () => {
  const merge = mergeOf({ earlier: P, changed: sixty, stale: `${sixty} ${SENTENCE}` });
  expect([merge.missing, merge.clashes, merge.result().edits]).toEqual([[], [], []]);
});

it('does not add a sentence again that the copy has at another place', () => {
  const stale = `${SENTENCE} ${P}`;
  expect(merged({ earlier: P, changed: `${P} ${SENTENCE}`, stale })).toBe(stale);
});

it('takes a rewrite of the whole paragraph', () => {
  const changed = 'Back up everything. There is no way to roll the index back afterwards.';
  expect(merged({ earlier: P, changed, stale: `- ${P}` })).toBe(`- ${changed}`);
});

it('takes the removal of a link and of a style, which only an earlier text can show', () => {
  const earlier = P.replace('scheduler', '[scheduler](s.md)').replace('30 days', '**30 days**');
  expect(merged({ earlier, changed: P, stale: earlier })).toBe(P);
});

it('takes a space that was added between Chinese and digits', () => {
  const earlier = Z.replace('三十', '30');
  const spaced = Z.replace('三十', ' 30 ');
  expect(merged({ earlier, changed: spaced, stale: `注意：${earlier}` })).toBe(`注意：${spaced}`);
});

describe('where both copies changed the same words', () => {
  const copies = { earlier: P, changed: `${sixty} ${SENTENCE}`, stale: P.replace('30', '45') };

  it('quotes both', () => {
    expect(mergeOf(copies).clashes).toMatchObject([{ own: '45', changed: '60' }]);
  });

  it('keeps the copy’s own words if it is told to, and takes the rest', () => {
    expect(merged(copies, 'own')).toBe(`${copies.stale} ${SENTENCE}`);
  });

  it('takes the changed copy’s words if it is told to', () => {
    expect(merged(copies, 'changed')).toBe(copies.changed);
  });

  it('never joins the halves of a Chinese number', () => {
    const halves = { earlier: Z, changed: Z.replace('三十', '六十'), stale: Z.replace('三十', '三百') };
    expect(mergeOf(halves).clashes).toMatchObject([{ own: '三百', changed: '六十' }]);
  });

  it('counts a sentence that one copy removed and the other edited', () => {
    const stale = P.slice(0, P.indexOf(' The upgrade'));
    expect(mergeOf({ earlier: P, changed: sixty, stale }).clashes).toMatchObject([{ own: '' }]);
  });
});
