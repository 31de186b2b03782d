/** What sites add to Markdown. */
import { describe, expect, it } from 'vitest';
import { conflictOf } from '../../../src/engine/findings/finding';
import { proseOf } from '../../../src/engine/formats/format';
import { formatOfLanguage, formatOfPath } from '../../../src/engine/formats/formats';
import { markdown } from '../../../src/engine/formats/markdown/markdown';
import { findingsOf, indexOf, kindsBetween } from '../../support/in-memory';
import { KEYS, NETWORK, P, Z } from '../../support/samples';
import { bodySources, labelledBlocks } from './blocks';

const codeIn = (text: string) => markdown.codeBlocks!(text).map(({ start, end }) => text.slice(start, end));

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('with %s', (_, lineEnd) => {
  const sourcesIn = (text: string) => bodySources('a.md', text.replaceAll('\n', lineEnd));

  it.each([
    `{{< note >}} ${P} {{< /note >}}`,
    `{{% alert color="warning" %}}${P}{{% /alert %}}`,
    `{% note %}${P}{% endnote %}`,
    `{% callout type="note" %}${P}{% /callout %}`,
    `{{< unknown >}}\n${P}\n{{< /unknown >}}`,
    `{% include note.html content="${P}" %}`,
    `{% highlight sh %}\n\n${P}`,
    `{% comment %}\nOld\n{% endcomment %} ${P}`,
    `{{< code file=a.go />}}\n\n${P}\n\n{{< code >}}\nrun()\n{{< /code >}}`,
    `!!! 注意\n\n    ${P}`,
    `!!!note\n    ${P}`,
    `!!! note "${P}"`,
    `!!! note ${P}`,
    `???+ tip "Why"\n\n    ${P}`,
    `===+ "Tab"\n\n    ${P}`,
    `===! "Tab"\n\n    !!! note\n\n        ${P}`,
    `/// note | Why\n${P}\n///`,
    `:::note ${P}\n:::`,
    `:::note[${P}]\n:::`,
    `::: tip ${P} :::`,
    `> [!note] Why\n> ${P}`,
    `> [!NOTE] ${P}`,
    `  [^1]:\n    ${P}`,
    `<!-- Check this. --> ${P}`,
    `\`\`\`{grid-item-card}\n:link: a.md\n${P}\n\`\`\``,
  ])('the one paragraph is found in %j', (text) => {
    expect(sourcesIn(text)).toEqual([P]);
  });

  it.each([
    [`[^1]: ${P}\n\n    ${KEYS}\n\n${NETWORK}`, [P, KEYS, NETWORK]],
    [`Term\n:   ${P}\n\n    ${KEYS}\n\n        code`, ['Term', P, KEYS]],
    [`!!! note\n\n        code\n\n    ${P}\n${'\n'}${KEYS}`, [P, KEYS]],
    [`{{< note >}}${P}{{< /note >}}\n{{< tip >}}${KEYS}{{< /tip >}}`, [P, KEYS]],
    [`!!!${Z}`, [Z]],
    [`!!!Attention: ${P}`, [`Attention: ${P}`]],
  ])('each paragraph is found in %j', (text, expected) => {
    expect(sourcesIn(text)).toEqual(expected);
  });

  it.each([
    `{% highlight text %}\n${P}\n\n${P}\n{% endhighlight %}`,
    `{{< highlight go "linenos=table" >}}\n${P}\n{{< / highlight >}}`,
    `{% highlight text %}${P}{% endhighlight %}`,
    `{%- comment -%}\n${P}\n\n${P}\n{%- endcomment -%}`,
    `{% comment %} ${P}\n\n${P} {% endcomment %}`,
    `{{< figure src="a.png" alt="${P}" >}}`,
    '{* ../../docs_src/body/tutorial.py hl[1:4] *}',
    '{!../includes/setup.md!}',
    '<<< @/snippets/setup.js{2}',
    '[api]: /docs/{{< param version >}}/api\n[home]: {{ site.url }}',
    '[logo]: data:image/svg+xml;base64,PHN2Zz4=',
  ])('there is no prose in %j', (text) => {
    expect(sourcesIn(text)).toEqual([]);
  });
});

it('takes the content of a highlight tag for code', () => {
  expect(codeIn('{% highlight sh %}\nls\n\npwd\n{% endhighlight %}')).toEqual(['ls\n\npwd']);
});

it('takes a heading in HTML for a heading', () => {
  const text = '<h2 align="center">Setup</h2>\n<p>One</p>\n\n<div><H3>Disks</H3>Two</div>';
  expect(labelledBlocks('a.md', text)).toEqual(['h2 Setup', 'paragraph One', 'h3 Disks', 'paragraph Two']);
});

describe('a table', () => {
  it('is one although its rule has a column too many', () => {
    const text = '| a | b |\n| --- | --- |   |\n| c | d |\n\nText';
    expect(labelledBlocks('a.md', text)).toEqual([
      ...['a', 'b', 'c', 'd'].map((cell) => `tableCell ${cell}`),
      'paragraph Text',
    ]);
  });

  it('keeps a bar in code where the row would have too many cells', () => {
    expect(bodySources('a.md', '| a | b |\n|---|---|\n| c | Run `d | e`. |')).toEqual(['a', 'b', 'c', 'Run `d | e`.']);
  });
});

describe('a paragraph is identical to its plain copy', () => {
  const picture = `data:image/png;base64,${'iVBORw0KGgo+AAAA/NSUhEUg'.repeat(300)}`;

  it.each([
    '[[data folder]]',
    '[[Storage/Disks 2024#Layout|data folder]]',
    'data folder ![[disk 2.png]]',
    'data fol\u200bder',
    '<span>data</span><span>folder</span>',
    '<b>d</b>ata <abbr title="a directory">fold</abbr>er',
    'data folder ![an icon of a disk](disk.png)',
    'data folder :material-folder:',
    '[data folder](a.md){ target="_blank" }',
    '{term}`data folder`',
    'data {% comment %}or cache{% endcomment %} folder',
    'data\n{{< icon name="disk" >}}\nfolder',
    '`#!sh data folder`',
  ])('with %j in it', (words) => {
    expect(kindsBetween(P.replace('data folder', words), P)).toEqual(['identical']);
  });

  it.each([
    ['Markdown', `![logo](${picture})`],
    ['HTML', `<img src="${picture}">`],
    ['a bare address', picture],
  ])('with the data of a picture in %s', (_, markup) => {
    expect(kindsBetween(P.replace('folder', `folder ${markup}`), P)).toEqual(['identical']);
  });

  it('with code that is wrapped in a quote', () => {
    expect(kindsBetween(`> ${P.replace('data folder', '`data\n> folder`')}`, P)).toEqual(['identical']);
  });

  it.each(['<ruby>磁盘<rp>(</rp><rt>cí pán</rt><rp>)</rp></ruby>', '<ruby>磁<rt>cí<rt>1</rt>盘<rt>pán</ruby>'])(
    'with the reading in %s',
    (ruby) => {
      expect(kindsBetween(Z.replace('磁盘', ruby), Z)).toEqual(['identical']);
    },
  );
});

it.each([
  ['Open [[Vents|the vents]] and [[Doors]].', 'Open the vents and Doors.'],
  ['Take x[[1]] from up{job="a"}.', 'Take x[[1]] from up{job="a"}.'],
  ['It is host:port:path at 10:30:00.', 'It is host:port:path at 10:30:00.'],
  ["Ask the [maintainer]s for [Babel]'s list.", "Ask the maintainers for Babel's list."],
  ['![A caption](a.png)', 'A caption'],
])('shows %j as %j', (source, prose) => {
  expect(proseOf(source, markdown)).toBe(prose);
});

it.each(['.cursor/rules/style.mdc', '.cursorrules'])('reads %s as Markdown', (path) => {
  expect(formatOfPath(path)).toBe(markdown);
});

it.each([
  ['mdc', 'markdown'],
  ['quarto', 'quarto'],
  ['rmd', 'rmarkdown'],
])('reads an unsaved document in the language %s as %s', (languageId, name) => {
  expect(formatOfLanguage(languageId)?.name).toBe(name);
});

it.each([
  ['one term', 'keep', true],
  ['two terms', 'purge', false],
])('tells by their terms whether definitions of %s conflict', (_, term, expected) => {
  const index = indexOf({ 'a.md': `\`keep\`\n: ${P}`, 'b.md': `\`${term}\`\n: ${P.replace('30', '60')}` });
  expect(findingsOf(index).map((finding) => conflictOf(finding) !== undefined)).toEqual([expected, expected]);
});
