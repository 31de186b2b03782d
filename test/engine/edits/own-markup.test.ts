import { describe, expect, it } from 'vitest';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';

const withDays = (days: string) => P.replace('30 days', days);
const pageOf = (ending: string, text: string) => (['html', 'dita'].includes(ending) ? `<p>${text}</p>` : text);

/** Merges a Markdown copy, with its words for "30 days", into a copy in another format. */
function mergedInto(ending: string, own: string, changed: string) {
  const stale = pageOf(ending, withDays(own));
  return merged({ stale, stalePath: `a.${ending}`, changed: withDays(changed), changedPath: 'b.md' });
}

describe.each([
  ['dita', '<indexterm>copy<indexterm>age of</indexterm></indexterm>'],
  ['dita', '<citation>Lee</citation>'],
  ['html', '<a id="age"></a>'],
  ['html', '<sup><a href="#fn1">1</a></sup>'],
  ['html', '<a class="footnote-ref" href="#fn1">1</a>'],
  ['md', '[^1]'],
  ['rst', ' [1]_'],
  ['adoc', 'footnote:[Ask first.]'],
  ['adoc', 'indexterm:[copy]'],
  ['tex', '\\footnote{Ask first.}'],
  ['tex', '~\\cite{lee}'],
  ['tex', '\\index{copy}'],
])('with no earlier text, a copy in %s keeps its %s', (ending, markup) => {
  it.each([
    ['the words are the same', '30 days@', '30 days', '30 days@'],
    ['the word before it is replaced', '30 days@', '30 weeks', '30 weeks@'],
    ['more words replace those before it', 'a month@', 'two full weeks', 'two full weeks@'],
    ['the words on both sides are replaced', '30 days@ or more', '30 weeks and more', '30 weeks@ and more'],
    ['the word after it is replaced', '30 days@ or more', '30 days and more', '30 days@ and more'],
    ['the words before it are removed', '30 days or more@', '30 days', '30 days@'],
  ])('where %s', (_, own, changed, result) => {
    const expected = pageOf(ending, withDays(result.replace('@', markup)));
    expect(mergedInto(ending, own.replace('@', markup), changed)).toBe(expected);
  });
});

describe('with no earlier text, a copy', () => {
  it.each([
    ['html', '30 days <img src="days.png" alt="a calendar">'],
    ['html', '30<br>days'],
    ['tex', '30 days\\marginpar{Check}'],
  ])('in %s keeps the markup without words in %s', (ending, own) => {
    expect(mergedInto(ending, own, '30 days')).toBe(pageOf(ending, withDays(own)));
  });

  it('keeps its note in place of the other copy’s', () => {
    expect(mergedInto('md', '30 days[^a]', '30 weeks[^b]')).toBe(withDays('30 weeks[^a]'));
  });

  it('does not hand its note on to another sentence', () => {
    expect(merged({ stale: `${P} Then delete it.[^1]`, changed: P })).toEqual({ reason: 'ownMarkup', quote: '[^1]' });
  });

  it.each([
    ['md', '[six months](law.md)'],
    ['html', '<a href="law.html">30 days</a>'],
    ['rst', '|period|'],
    ['dita', '<term>30 days</term>'],
    ['tex', '\\citet{lee}'],
  ])('in %s does not give up %s for plain words', (ending, own) => {
    expect(mergedInto(ending, own, 'two months')).toEqual({ reason: 'ownMarkup', quote: own });
  });

  it.each(['`keep-days`', 'the `keep days` setting'])('keeps its link around %s', (words) => {
    const own = `[${words}](options.md)`;
    expect(mergedInto('md', own, words)).toBe(withDays(own));
  });

  it('gives up a link together with all of its words', () => {
    expect(mergedInto('md', '[a month, or so](law.md)', 'two weeks, at most')).toBe(withDays('two weeks, at most'));
  });

  it('does not give up a link that is an anchor too', () => {
    const own = '<a id="age" href="law.html">30 days</a>';
    expect(mergedInto('html', own, '[60 days](law.html)')).toEqual({ reason: 'neededMarkup', quote: own });
  });

  it.each(['30 days', '60 days'])('does not add the other copy’s look to its own on %s', (days) => {
    expect(mergedInto('dita', '<b>30 days</b>', `*${days}*`)).toBe(`<p>${withDays(`<b>${days}</b>`)}</p>`);
  });

  it('takes the look of words that it has plain', () => {
    expect(mergedInto('dita', '30 days', '*30 days*')).toBe(`<p>${withDays('<i>30 days</i>')}</p>`);
  });

  it('keeps its styles when new markup cannot go inside one of them', () => {
    expect(mergedInto('rst', '*only* **30 days**', 'only 30 `full` days')).toBe(
      withDays('*only* **30** ``full`` **days**'),
    );
  });

  it('is not kept from an edit by the other copy’s index term', () => {
    const changed = `<p>${withDays('60 days<indexterm>copy</indexterm>')}</p>`;
    expect(merged({ stale: P, changed, changedPath: 'b.dita' })).toBe(withDays('60 days'));
  });
});

it('removes a note that the earlier text shows the other copy to have removed', () => {
  const earlier = withDays('30 days[^1]');
  expect(merged({ earlier, stale: earlier, changed: P })).toBe(P);
});
