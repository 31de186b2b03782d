import { describe, expect, it } from 'vitest';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';

const see = (what: string) => `${P} See ${what} first.`;

describe('a link', () => {
  it.each([
    ['[agent 1.9](https://example.com/agent-1.9.msi)', '[agent 2.4](https://example.com/agent-2.4.msi)'],
    ['![agent 1.9](agent-1.9.png)', '![agent 2.4](agent-2.4.png)'],
    ['[agent](old.md)', '[agent](new.md "The new one")'],
    ['<a href="old.html">old agent</a>', '<a href="new.html">new agent</a>'],
  ])('goes whole, with its address: %s', (own, changed) => {
    expect(merged({ stale: see(own), changed: see(changed) })).toBe(see(changed));
  });

  it.each([
    ['[a](../guide.md#top)', '[a](x/guide.md#top)'],
    ['[a](#top)', '[a](x/y/b.md#top)'],
    ['[a](../../a.md#top)', '[a](#top)'],
    ['[![a](./p.png)](q.md)', '[![a](./x/y/p.png)](x/y/q.md)'],
    ['<img src="p.png">', '<img src="x/y/p.png">'],
    ['[a](/guide)', '[a](/guide)'],
    ['`[a](b.md)`', '`[a](b.md)`'],
  ])('leads to the same place from another folder: %s', (changed, written) => {
    expect(merged({ stale: P, changed: see(changed), changedPath: 'x/y/b.md' })).toBe(see(written));
  });

  it.each([
    ['is written alike', '[usage](#usage)', '[usage](#usage)'],
    ['leads to the same place', '[guide](guide.md)', '[guide](../guide.md)'],
  ])('stays where the changed copy’s %s', (_, own, changed) => {
    expect(merged({ stale: see(own), changed: see(changed), changedPath: 'x/b.md' })).toBe(see(own));
  });

  it('is written as HTML inside a block of HTML', () => {
    const item = (text: string) => `<ul><li>${text}</li></ul>`;
    expect(merged({ stale: item(P), changed: see('[the **guide**](g.md)') })).toBe(
      item(see('<a href="g.md">the guide</a>')),
    );
  });
});

describe('a reference', () => {
  it('stays one where the copy’s document defines it alike', () => {
    const defined = (text: string) => `${text}\n\n[install guide]: g.md`;
    expect(merged({ stale: defined(P), changed: defined(see('[install guide][]')) })).toBe(
      defined(see('[install guide][]')),
    );
  });

  it('brings its address where the copy’s document lacks it', () => {
    const changed = `${see('[install guide][]')}\n\n[install guide]: g.md`;
    expect(merged({ stale: P, changed })).toBe(see('[install guide](g.md)'));
  });

  it('never puts new text on the address that its label has in the copy’s document', () => {
    const page = (link: string, version: string) => `${see(link)}\n\n[download]: agent-${version}.msi`;
    const copies = { stale: page('[agent 1.9][download]', '1.9'), changed: page('[agent 2.4][download]', '2.4') };
    expect(merged(copies)).toBe(page('[agent 2.4](agent-2.4.msi)', '1.9'));
  });

  it('brings its address in reStructuredText too', () => {
    const changed = `${see('`install guide`_')}\n\n.. _install guide: https://example.com/g`;
    expect(merged({ stale: P, stalePath: 'a.rst', changed })).toBe(see('`install guide <https://example.com/g>`__'));
  });

  it('is carried where both documents define the substitution alike', () => {
    const defined = (text: string) => `${text}\n\n.. |product| replace:: Larder`;
    expect(merged({ stale: defined(P), stalePath: 'a.rst', changed: defined(see('|product|')) })).toBe(
      defined(see('|product|')),
    );
  });

  it.each([
    ['md', '[^1]', '[^1]: Theirs', '[^1]: Mine'],
    ['md', '[guide][nowhere]', '', ''],
    ['mdx', '<Badge />', "import Badge from './badge';", ''],
    ['rst', '|product|', '.. |product| replace:: Larder', ''],
    ['rst', '`Backups`_', 'Backups\n=======', ''],
    ['adoc', '{product}', ':product: Larder', ''],
    ['adoc', '<<backups>>', '[[backups]]\n== Backups', ''],
    ['tex', '\\product{}', '\\newcommand{\\product}{Larder}', ''],
  ])('is refused in %s where %s would be undefined, or mean something else', (ending, quote, theirs, own) => {
    const copies = { stale: `${P}\n\n${own}`, stalePath: `a.${ending}`, changed: `${see(quote)}\n\n${theirs}` };
    expect(merged(copies)).toEqual({ reason: 'undefinedReference', quote });
  });

  it('is not removed where the later ones count on it', () => {
    const stale = `${see('`this`__')}\n\n__ https://example.com`;
    expect(merged({ stale, stalePath: 'a.rst', changed: P })).toEqual({ reason: 'neededMarkup', quote: '`this`__' });
  });
});
