import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { enabledBlocks } from '../../src/engine/formats/disabling';
import { formatNamed } from '../../src/engine/formats/formats';
import { ignoringEditAt } from '../../src/engine/ignoring/ignoring-edit';
import { DuplicateIndex } from '../../src/engine/index/duplicate-index';
import { DEFAULT_MATCH_SETTINGS } from '../../src/engine/matching/settings';

/** In these pages, § stands for the directive. */
const spelledOut = (page: string) => page.replace('§', 'duplens-disable-next');

/** The page once the block with the word "Target" is ignored. */
function ignored(formatName: string, text: string) {
  const index = new DuplicateIndex(DEFAULT_MATCH_SETTINGS);
  index.set('page', text, formatNamed(formatName)!);
  const start = text.indexOf('Target');
  const edit = ignoringEditAt({ document: index.document('page')!, start, end: start });
  return edit && applyEdits(text, [edit]);
}

describe('in Markdown', () => {
  const PAGES = [
    ['a paragraph', 'One\n\nTarget *a*\n\nTwo', 'One\n\n<!-- § -->\nTarget *a*\n\nTwo'],
    ['a quote', '> One\n>\n> Target *a*\n> b', '> One\n>\n> <!-- § -->\n> Target *a*\n> b'],
    ['an item of a tight list', '- One\n- Target *a*\n- Two', '- One\n- <!-- § -->\n  Target *a*\n- Two'],
    ['a numbered item in a quote', '> 9. One\n> 10. Target', '> 9. One\n> 10. <!-- § -->\n>     Target'],
    ["an item's second paragraph", '1. One\n\n   Target\n2. Two', '1. One\n\n   <!-- § -->\n   Target\n2. Two'],
    ['a task', '- [ ] Target *a*', '- [ ] <!-- § --> Target *a*'],
    ['a cell', '| a | b |\n|-|-|\n| One | Target |', '| a | b |\n|-|-|\n| One | <!-- § --> Target |'],
    ['a footnote', 'One\n\n[^1]: Target a', 'One\n\n[^1]: <!-- § --> Target a'],
    ['an admonition', '!!! note\n    Target\n\nTwo', '!!! note\n    <!-- § -->\n    Target\n\nTwo'],
    ['a page with Windows line ends', 'One\r\n\r\nTarget\r\n', 'One\r\n\r\n<!-- § -->\r\nTarget\r\n'],
  ];

  function rendered(page: string) {
    const html = new MarkdownIt({ html: true }).render(page);
    return html.replace(/<!--.*?-->/g, '').replace(/\s*(<\/?(?:li|td)>)\s*|\s+/g, '$1 ');
  }

  it.each(PAGES)('places the comment for %s', (_, page, expected) => {
    expect(ignored('markdown', page)).toBe(spelledOut(expected));
  });

  it.each(PAGES)('leaves what markdown-it renders of %s', (_, page) => {
    expect(rendered(ignored('markdown', page)!)).toBe(rendered(page));
  });
});

it.each([
  ['markdown', 'after a byte order mark', '\ufeffTarget', '\ufeff<!-- § -->\nTarget'],
  ['mdx', 'above a paragraph', 'One\n\nTarget\n\nTwo', 'One\n\n{/* § */}\nTarget\n\nTwo'],
  ['mdx', 'in a component', '<Note>\n  Target\n</Note>', '<Note>\n  {/* § */}\n  Target\n</Note>'],
  ['mdx', 'in an item', '- One\n- Target\n- Two', '- One\n- {/* § */}\n  Target\n- Two'],
  ['rst', 'above a paragraph', 'One\n\nTarget\n\nTwo', 'One\n\n.. §\n\nTarget\n\nTwo'],
  ['rst', "above a paragraph's label", '.. _a:\n\nTarget', '.. §\n\n.. _a:\n\nTarget'],
  ['rst', 'in a note', '.. note::\n\n   One\n\n   Target', '.. note::\n\n   One\n\n   .. §\n\n   Target'],
  ['rst', 'in an item', '#. One\n#. Target\n   a\n#. Two', '#. One\n#. .. §\n\n   Target\n   a\n#. Two'],
  ['rst', 'in a definition', 'Term\n  Target\nOther\n  Two', 'Term\n  .. §\n\n  Target\nOther\n  Two'],
  ['rst', 'in a footnote', '.. [1] Target\n    a', '.. [1] .. §\n\n    Target\n    a'],
  ['rst', 'above a note that starts on its first line', '.. note:: Target\n   a', '.. §\n\n.. note:: Target\n   a'],
  [
    'rst',
    'above a figure and its label',
    '.. _a:\n\n.. figure:: a.png\n   :width: 9\n\n   Target',
    '.. §\n\n.. _a:\n\n.. figure:: a.png\n   :width: 9\n\n   Target',
  ],
  ['asciidoc', 'above a paragraph', 'One\n\nNOTE: Target\n\nTwo', 'One\n\n// §\nNOTE: Target\n\nTwo'],
  ['asciidoc', 'where it does not end a list', '* One\n\n* Target\n\n* Two', '* One\n// §\n\n* Target\n\n* Two'],
  ['asciidoc', 'above a cell', '|===\n|One\n|Target\n|===', '|===\n|One\n// §\n|Target\n|==='],
  ['latex', 'above an item', '\\item One\n  \\item Target\n', '\\item One\n  % §\n  \\item Target\n'],
  ['latex', 'within a line of two items', '\\item One \\item Target\n', '\\item One \\item % §\nTarget\n'],
  ['xml', 'outside character data', '<p><![CDATA[Target]]></p>', '<!-- § -->\n<p><![CDATA[Target]]></p>'],
  ['html', 'above an element', '<p>One</p>\n  <p>Target</p>', '<p>One</p>\n  <!-- § -->\n  <p>Target</p>'],
  ['html', 'within a line of two elements', '<p>One</p><p>Target</p>', '<p>One</p><p><!-- § -->Target</p>'],
  [
    'xml',
    'after the declaration',
    '<?xml version="1.0"?><p>Target</p>',
    '<?xml version="1.0"?><p><!-- § -->Target</p>',
  ],
])('in %s, places the comment %s', (format, _, page, expected) => {
  expect(ignored(format, page)).toBe(spelledOut(expected));
});

it.each([
  ['text', 'a paragraph', 'Target'],
  ['markdown', 'code', '```\nTarget\n```\n\nOne'],
  ['markdown', 'the first cell of a row with no leading bar', 'a | b\n-|-\nTarget | One'],
  ['rst', 'a field', ':param a: Target'],
  ['rst', 'a line block', '| One\n| Target'],
  ['rst', 'a term', 'One\n  a\n\nTarget\n  b'],
  ['rst', 'a drawn table', '+--------+\n| Target |\n+--------+'],
  ['asciidoc', 'the second cell of a line', '|===\n|One |Target\n|==='],
])('in %s, has no comment for %s', (format, _, page) => {
  expect(ignored(format, page)).toBeUndefined();
});

describe('an indented comment of reStructuredText', () => {
  function proseIn(page: string) {
    return enabledBlocks(page, formatNamed('rst')!).map(({ start, end }) => page.slice(start, end));
  }

  it('quiets the next paragraph', () => {
    expect(proseIn(spelledOut('.. note::\n\n   .. §\n\n   One\n\n   Two'))).toEqual(['Two']);
  });

  it('does nothing in a code block', () => {
    expect(proseIn(spelledOut('.. code-block:: rst\n\n   .. §\n\nOne'))).toEqual(['One']);
  });
});
