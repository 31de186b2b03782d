import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { proseOf } from '../../../src/engine/formats/format';
import { markdown } from '../../../src/engine/formats/markdown/markdown';
import { SEEDED } from '../../support/prose';
import { bodySources, labelledBlocks } from './blocks';

/** What markdown-it finds when it builds all its tokens, in the form of `labelledBlocks`. */
function labelledByFullParse(text: string) {
  const labelled: string[] = [];
  const tokens = new MarkdownIt().parse(text, {});
  let openItems = 0;
  for (const [i, { type, nesting, content }] of tokens.entries()) {
    if (type.startsWith('list_item_')) openItems += nesting;
    if (type !== 'inline' || !content) continue;
    const { tag } = tokens[i - 1];
    if (tag === 'p') labelled.push(`${openItems > 0 ? 'listItem' : 'paragraph'} ${content}`);
    else if (tag === 'th' || tag === 'td') labelled.push(`tableCell ${content}`);
    else labelled.push(`${tag} ${content}`);
  }
  return labelled;
}

describe('Markdown', () => {
  it.each([
    ['finds list items and quotes', '- one\n  more\n1. two\n\n> three', ['one\n  more', 'two', 'three']],
    ['finds table cells', '| a | b |\n|---|---|\n| c \\| d | e |', ['a', 'b', 'c \\| d', 'e']],
    ['leaves out code', '```\ncode\n```\n\n    code\n\nText', ['Text']],
    ['leaves out front matter', '\ufeff---\ntitle: x\n---\nText', ['Text']],
    ['does not take rules in a fence for front matter', '```\n---\na: b\n---\n```\nText', ['Text']],
    ['leaves out maths, comments and definitions', '$$\nx\n$$\n\n<!-- note -->\n\n[a]: /b\n\nText', ['Text']],
    ['finds footnotes', '[^1]: A note here.', ['A note here.']],
    ['finds the prose in admonitions', '!!! note\n\n    Inside\n\n:::tip\nMore\n:::', ['Inside', 'More']],
    ['finds the prose in components', "import A from './a'\n\n<Note>\nInside\n</Note>", ['Inside']],
    ['finds the paragraphs of an HTML block', '<div><p>One</p><p>Two</p></div>', ['One', 'Two']],
    ['keeps its offsets with CRLF', 'One\r\ntwo\r\n\r\nThree\r\n', ['One\r\ntwo', 'Three']],
    ['takes an underlined line for a heading', 'Title\n=====\n\nText', ['Text']],
  ])('%s', (_, text, expected) => {
    expect(bodySources('a.md', text)).toEqual(expected);
  });

  it('shows prose without its markup', () => {
    const source = 'See **the [guide](a.md)**, `x * y` &amp; <kbd>Ctrl</kbd>';
    expect(proseOf(source, markdown)).toBe('See the guide, x * y & Ctrl');
  });

  it("gives each block the kind and level of markdown-it's full parse", () => {
    const container = fc.constantFrom('', '', '', '- ', '* ', '1. ', '> ', '  ', '    ', '  - ', '> - ', '- > ');
    const leaf = fc.constantFrom(
      ['Word'],
      ['word'],
      ['字'],
      ['# One'],
      ['### Three ###'],
      ['###### Six'],
      ['Title', '==='],
      ['Title', '---'],
      ['', '| a | b |', '|---|---|', '| c | d |', ''],
      [''],
    );
    const lines = fc.tuple(container, leaf).map(([marker, texts]) => texts.map((text) => marker + text));
    // The later lines of a block are in the source with their markers, and in a token without.
    const firstLines = (labelled: string[]) => labelled.map((block) => block.split('\n')[0].trimEnd());
    const property = fc.property(fc.array(lines, { maxLength: 12 }), (parts) => {
      const text = parts.flat().join('\n');
      expect(firstLines(labelledBlocks('a.md', text))).toEqual(firstLines(labelledByFullParse(text)));
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
