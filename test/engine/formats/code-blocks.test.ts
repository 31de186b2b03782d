import { describe, expect, it } from 'vitest';
import { asciidoc } from '../../../src/engine/formats/asciidoc/asciidoc';
import { latex } from '../../../src/engine/formats/latex/latex';
import { markdown, mdx } from '../../../src/engine/formats/markdown/markdown';
import { restructuredText } from '../../../src/engine/formats/restructured-text/restructured-text';
import { html, xml } from '../../../src/engine/formats/tagged/tagged';

describe('code blocks', () => {
  it.each([
    ['fences in Markdown', markdown, 'Run:\n\n```sh\na\n  b\n```\n\n- Item\n\n  ~~~\n  c\n  ~~~\n', ['a\n  b', 'c']],
    ['indented Markdown', markdown, 'Run:\n\n    a\n    b\n\nDone.', ['a\n    b']],
    ['Markdown with CRLF', markdown, '```\r\na\r\nb\r\n```\r\n', ['a\r\nb']],
    ['an empty fence, and one left open', markdown, '```\n```\n\n```\na', ['a']],
    ['MDX, where an indent is not code', mdx, '    Prose.\n\n```js\na\n```', ['a']],
    [
      'literal blocks and doctests',
      restructuredText,
      'Run::\n\n  a\n  b\n\nThen:\n\n>>> c\n1\n',
      ['a\n  b', '>>> c\n1'],
    ],
    ['a directive', restructuredText, '.. code-block:: sh\n   :linenos:\n\n   a\n\n.. math::\n\n   x\n', ['a']],
    ['AsciiDoc', asciidoc, '[source]\n----\na\n----\n\n////\nnote\n////\n\n  b\n  c\n\nDone.', ['a', 'b\n  c']],
    ['LaTeX', latex, '\\begin{minted}{sh}\na\n\\end{minted}\n\\begin{equation}x\\end{equation}', ['a']],
    ['HTML', html, '<pre><code class="sh">a\n</code></pre><script>x</script><pre>b</pre>', ['a', 'b']],
    ['XML', xml, '<para>Run:</para><programlisting><![CDATA[a < b]]></programlisting>', ['a < b']],
  ])('are found without their fences: %s', (_name, format, text, expected) => {
    expect(format.codeBlocks?.(text).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
  });
});
