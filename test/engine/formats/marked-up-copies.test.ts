/** A paragraph is the same in any format, whatever markup it has there. */
import { describe, expect, it } from 'vitest';
import { findingsIn, findingsOf, indexOf, kindsBetween, textAt } from '../../support/in-memory';
import { KEYS, NETWORK, P, RESTORE } from '../../support/samples';

/** The sample paragraph on two lines, with a link in it. */
const withLink = (link: string, indent = '') => P.replace('data folder', link).replace('. The', `.\r\n${indent}The`);

const plainParagraph = (text: string) => `${text}\n\n`;
const taggedParagraph = (text: string) => `<p>${text}</p>`;

describe.each([
  {
    name: 'a.rst',
    page: (text: string) => `Title\r\n=====\r\n\r\n.. note::\r\n\r\n   - ${text}\r\n`,
    source: withLink('`data folder <f.html>`_', '     '),
    paragraph: plainParagraph,
    disableNext: '.. duplens-disable-next\n\n',
    notProse: `Run::\n\n   ${P}\n\n.. code-block:: text\n\n   ${P}\n\n..\n   ${P}`,
  },
  {
    name: 'a.adoc',
    page: (text: string) => `= Title\r\n:toc:\r\n\r\n====\r\n* ${text}\r\n====`,
    source: withLink('link:f.html[*data* folder]'),
    paragraph: plainParagraph,
    disableNext: '// duplens-disable-next\n',
    notProse: `----\n${P}\n----\n\n[source]\n${P}\n\n ${P}\n\n////\n${P}\n////`,
  },
  {
    name: 'a.tex',
    page: (text: string) =>
      `\\documentclass{book}\r\n\\begin{document}\\section{Title}\r\n% why\r\n\\item ${text}\r\n\\end{document}`,
    source: withLink('\\href{f.pdf}{\\emph{data}~folder}\\cite{k} % 50 more\n'),
    paragraph: plainParagraph,
    disableNext: '% duplens-disable-next\n',
    notProse: `\\begin{verbatim}\n${P}\n\\end{verbatim}\n% ${P}\n\\[${P}\\]`,
  },
  {
    name: 'a.typ',
    page: (text: string) => `#set page(margin: 2cm)\r\n= Title <top>\r\n// why\r\n- ${text}\r\n`,
    source: withLink('#link("f.pdf")[_data_~folder] /* 50 more */', '  '),
    paragraph: plainParagraph,
    disableNext: '// duplens-disable-next\n',
    notProse: `\`\`\`\n${P}\n\`\`\`\n// ${P}\n#let old = [${P}]\n$ "${P}" $`,
  },
  {
    name: 'a.HTML',
    page: (text: string) => `<!DOCTYPE html><H1>Title</H1><ul><LI>${text}<li>x</ul>`,
    source: withLink('<a href="f?a>b"><b>data</b>&nbsp;folder</a>'),
    paragraph: taggedParagraph,
    disableNext: '<!-- duplens-disable-next -->',
    notProse: `<pre>${P}</pre><script>"<p>${P}"</script><!-- ${P} --><nav><p>${P}</p></nav>`,
  },
  {
    name: 'a.dita',
    page: (text: string) => `<?xml version="1.0"?><topic><title>Title</title><body><p>${text}</p></body></topic>`,
    source: withLink('<xref href="f.dita">data folder</xref><indexterm>disks</indexterm>'),
    paragraph: taggedParagraph,
    disableNext: '<!-- duplens-disable-next -->',
    notProse: `<p/><p>x</p><codeblock>${P}</codeblock>`,
  },
  {
    name: 'a.xml',
    page: (text: string) => `<chapter><para>${text}</para></chapter>`,
    source: withLink('<link linkend="f"><![CDATA[data]]> folder</link>'),
    paragraph: taggedParagraph,
    disableNext: '<!-- duplens-disable-next -->',
    notProse: `<para>x</para><programlisting>${P}</programlisting><bibliography><para>${P}</para></bibliography>`,
  },
])('$name', ({ name, page, source, paragraph, disableNext, notProse }) => {
  const finding = () => findingsIn(indexOf({ [name]: page(source), 'b.md': P }), name)[0];

  it('has a paragraph that is identical to its copy in Markdown', () => {
    expect(finding().matches[0].kind).toBe('identical');
  });

  it('gives the exact range of the paragraph', () => {
    expect(textAt(finding().place)).toBe(source);
  });

  it('shows the paragraph without its markup', () => {
    const { place } = finding();
    expect(place.document.prose(place)).toBe(P);
  });

  it('has no prose in code or comments', () => {
    expect(kindsBetween(notProse, P, name)).toEqual([]);
  });

  it('leaves out the one paragraph after a disable-next comment', () => {
    const index = indexOf({ [name]: disableNext + paragraph(P) + paragraph(KEYS), 'b.md': `${P}\n\n${KEYS}` });
    expect(findingsIn(index, name).map(({ place }) => textAt(place))).toEqual([KEYS]);
  });
});

it('reads LaTeX accents and escapes as the characters that they print', () => {
  expect(kindsBetween(`${P} Caf\\'e, na\\"{i}ve, 5\\%`, `${P} Café, naïve, 5%`, 'a.tex')).toEqual(['identical']);
});

describe('reStructuredText pages with the same directives and tables around other prose', () => {
  const border = `+${'-'.repeat(160)}+-----+\n`;
  const contents = `.. toctree::\n   :maxdepth: 2\n\n${'   guide/chapter-one\n'.repeat(9)}`;
  const gridTable = (cell: string) => `${border}| ${cell.padEnd(159)}| yes |\n${border}`;
  const listTable = (cell: string) => `.. list-table::\n   :widths: 1 2\n\n   * - n/a\n     - ${cell}\n`;
  const page = (first: string, second: string) => [contents, gridTable(first), listTable(second)].join('\n');
  const index = indexOf({ 'a.rst': page(KEYS, P), 'b.rst': page(NETWORK, RESTORE) });

  it('have no finding', () => {
    expect(findingsOf(index)).toEqual([]);
  });

  it('have the cells as their only paragraphs', () => {
    expect(index.document('a.rst')?.paragraphs.map(textAt)).toEqual([KEYS, P]);
  });
});
