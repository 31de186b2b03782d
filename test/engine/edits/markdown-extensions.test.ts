/** An edit leaves whole what sites add to Markdown. */
import { describe, expect, it } from 'vitest';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';

const EDITED = P.replace('30 days', '60 days');

describe('an edit', () => {
  it.each([
    '{{< note >}} @ {{< /note >}}',
    '{% note %}@{% endnote %}',
    '{% include note.html content="@" %}',
    '!!! note "@"',
    ':::note[@]\n:::',
    'Term\n:   @',
    '[^1]: A note.\n\n    @',
  ])('stays inside %j', (page) => {
    expect(merged({ stale: page.replace('@', P), changed: EDITED })).toBe(page.replace('@', EDITED));
  });

  it.each([':material-disk:', '![[disk.png]]', '{% comment %}Is it?{% endcomment %}', '{{< ref "a" >}}'])(
    'keeps the %s in a copy',
    (markup) => {
      const withMarkup = (text: string) => text.replace('folder', `folder ${markup}`);
      const copies = { stale: withMarkup(P), changed: EDITED };
      expect(merged(copies)).toBe(withMarkup(EDITED));
    },
  );

  it.each(['[[Disks 2025|a month]]', '<ruby>月<rt>yuè</rt></ruby>'])('carries %s whole', (markup) => {
    const changed = P.replace('30 days', markup);
    expect(merged({ stale: P, earlier: P, changed })).toBe(changed);
  });

  it('does not carry one tag of a pair', () => {
    const changed = `${P} {{% warning %}} Ask first.\n\nOr wait. {{% /warning %}}`;
    expect(merged({ stale: P, earlier: P, changed })).toMatchObject({ quote: '{{% warning %}}' });
  });

  it('does not end a quoted argument', () => {
    const stale = `{% include note.html content="${P}" %}`;
    expect(merged({ stale, changed: P.replace('scheduler', '"scheduler"') })).toEqual({ reason: 'changedStructure' });
  });
});
