import { describe, expect, it } from 'vitest';
import { typst } from '../../../src/engine/formats/typst/typst';
import { codeIn, shownIn } from './shown';

const labelled = (text: string) =>
  typst.blocks(text).map((block, i) => {
    return `${block.kind === 'heading' ? `h${block.level}` : block.kind} ${shownIn(typst, text)[i]}`;
  });

describe('blocks', () => {
  it.each([
    [
      'headings',
      '= One <a>\nText\n== Two\n#heading(level: 3)[Three]',
      ['h1 One', 'paragraph Text', 'h2 Two', 'h3 Three'],
    ],
    ['paragraphs', '\ufeffOne\r\n// why\r\ntwo\r\n\r\nThree', ['paragraph One two', 'paragraph Three']],
    [
      'lists',
      '- One\n  more\n\n  Again\n  + Two\n3. Three\nAfter',
      ['listItem One more', 'listItem Again', 'listItem Two', 'listItem Three', 'paragraph After'],
    ],
    ['a note in the margin', 'One\n#sidenote[Why\nso.]\ntwo', ['paragraph One two', 'paragraph Why so.']],
    ['terms', '/ Disk: Holds: data', ['listItem Disk', 'listItem Holds: data']],
    [
      'tables',
      '#figure(table(columns: (1fr, 2fr), table.header[a][b], [c]), caption: [Sizes]) <t>',
      ['tableCell a', 'tableCell b', 'tableCell c', 'paragraph Sizes'],
    ],
    ['an unknown function', '#theorem("Euler")[\n  One\n\n  - Two\n]', ['paragraph One', 'listItem Two']],
    [
      'conditions',
      '#if long { [One] } else if short [\nTwo\n\n] else [Three]',
      ['paragraph One', 'paragraph Two', 'paragraph Three'],
    ],
    ['what a template is given', '#show: paper.with(\n  size: "a4",\n  abstract: [One],\n)', ['paragraph One']],
    ['text around a displayed formula', 'One\n$ a + b $\nTwo', ['paragraph One', 'paragraph Two']],
    [
      'a sentence and its note',
      'One#footnote[Why.\n\nHow.] two',
      ['paragraph One two', 'paragraph Why.', 'paragraph How.'],
    ],
  ])('are found in %s', (_, text, expected) => {
    expect(labelled(text)).toEqual(expected);
  });

  it.each([
    '#set text(\n  font: "a)b",\n)',
    '#show heading: it => [Old #it]',
    '#let note(body) = {\n  [Old]\n}',
    '#import "a.typ": b, c',
    '/* Old /* older */\n\nold */',
    '```py\nold()\n\nolder()\n```',
    '$ "old $" #box[$a$] $',
    '#pagebreak()',
  ])('are not found in %j', (text) => {
    expect(shownIn(typst, `${text}\nNew`)).toEqual(['New']);
  });

  it('are found however deep the calls are nested', () => {
    expect(shownIn(typst, `${'#block['.repeat(20_000)}\n\nNew`).at(-1)).toBe('New');
  });
});

it('finds raw blocks as code, without their language', () => {
  expect(codeIn(typst, '```sh\nmake\n```\n\nRun `it`.')).toEqual(['make']);
});

it.each([
  ['*Bold* and _slanted_ snake_case 中*文*字', 'Bold and slanted snake_case 中文字'],
  ['See #link("https://example.com")[the *guide*].', 'See the guide.'],
  ['See https://example.com/a_b now', 'See now'],
  ['A #term(kind: "x")[word]s and\n#term[more]\nwords', 'A words and more words'],
  ['As shown @knuth[p. 7] #cite(<b>), it works<here>.', 'As shown, it works.'],
  ['Use $250$ or #qty("2", "kg") of $x_1$ it', 'Use 250 or 2 kg of it'],
  ['Costs \\$5~or \\u{20ac}4, steps 1--3', 'Costs $5 or €4, steps 1–3'],
  ['Type `#set // x` [here]', 'Type #set // x [here]'],
])('shows %s as %s', (source, expected) => {
  expect(shownIn(typst, source)).toEqual([expected]);
});
