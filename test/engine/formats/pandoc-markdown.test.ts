/** Quarto and R Markdown. */
import { describe, expect, it } from 'vitest';
import { proseOfAll } from '../../../src/engine/formats/format';
import { quarto } from '../../../src/engine/formats/markdown/markdown';
import { kindsBetween } from '../../support/in-memory';
import { KEYS, P } from '../../support/samples';
import { bodySources, labelledBlocks } from './blocks';

describe.each(['a.qmd', 'a.Rmd'])('%s', (name) => {
  it.each([
    ['a chunk', `\`\`\`{r}\n#| label: a\n${KEYS}\n\`\`\`\n${P}`],
    ['a chunk whose options hold code', `${P}\n\`\`\`{r a, fig.cap="The \`b\` plot"}\n${KEYS}\n\n${KEYS}\n\`\`\``],
    ['a callout', `::: {.callout-note collapse="true"}\n${P}\n:::`],
    ['nested divs', `:::: columns\n::: {.column width="40%"}\n${P}\n:::\n::::`],
    ['a chunk of prose', `\`\`\`{block2, type='rmdnote'}\n${P}\n\`\`\``],
    ['an include', `{{< include _setup.qmd >}}\n\n${P}`],
    ['a formula', `$$\na = b\n$$ {#eq-a}\n\n${P}`],
    ['a caption', `: ${P}`],
  ])('has one paragraph beside %s', (_, text) => {
    expect(bodySources(name, text)).toEqual([P]);
  });

  it.each([
    '[@lee2020]',
    '[see @lee2020, p. 3; -@wu]',
    '@fig-disks',
    '\\@ref(fig:disks)',
    '`r nrow(disks)`',
    '`{python} len(disks)`',
    '{{< var disks >}}',
    '$n + 1$',
    '\\index{folder@\\texttt{folder}}',
    '^[It is [large](a.md).]',
  ])('has a paragraph with %s in it that is identical to its plain copy', (markup) => {
    expect(kindsBetween(P.replace('folder', `folder ${markup}`), P, name)).toEqual(['identical']);
  });
});

it('reads a note apart from the sentence that holds it', () => {
  expect(proseOfAll('Stop it^[Ask `first`.] now. Type `^[a]`.', quarto)).toBe('Stop it now. Type ^[a].\nAsk first.');
});

it('takes no address and no code for a citation', () => {
  expect(proseOfAll('Ask lee@example.com about `@param`.', quarto)).toBe('Ask lee@example.com about @param.');
});

it('finds lettered items, and the later paragraphs in them', () => {
  const text = '1.  One\n\n    a.  Two\n    b.  Three\n\n        Four\n\n(@) Five';
  const items = ['One', 'Two', 'Three', 'Four', 'Five'].map((item) => `listItem ${item}`);
  expect(labelledBlocks('a.qmd', text)).toEqual(items);
});

it.each(['B. Russell wrote it.', 'Take plan\nb. It works.'])('finds no item in %j', (text) => {
  expect(labelledBlocks('a.qmd', text)).toEqual([`paragraph ${text}`]);
});

it('reads each paragraph of a grid table whole, and not its code', () => {
  const table = [
    '+------+--------------+',
    '| Name | Use          |',
    '+:=====+=============:+',
    '| keep | Days to keep |',
    '| days | a copy.      |',
    '|      |              |',
    '|      | ``` yaml     |',
    '|      | keep: 3      |',
    '|      | ```          |',
    '+------+--------------+',
  ].join('\n');
  expect(proseOfAll(table, quarto)).toBe('Name\nUse\nkeep days\nDays to keep a copy.');
});
