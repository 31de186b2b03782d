import { describe, expect, it } from 'vitest';
import { findingsIn, findingsOf, indexOf, kindsBetween, textAt } from '../support/in-memory';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';

const dress = (link: string, wrap: string) => P.replace('data folder', link).replace('. The', `.\r\n${wrap}The`);

describe.each([
  [
    'a.rst',
    (text: string) => `Title\r\n=====\r\n\r\n.. note::\r\n\r\n   - ${text}\r\n`,
    dress('`data folder <f.html>`_', '     '),
    '.. duplens-disable-next\n\n',
    `Run::\n\n   ${P}\n\n.. code-block:: text\n\n   ${P}\n\n..\n   ${P}`,
  ],
  [
    'a.adoc',
    (text: string) => `= Title\r\n:toc:\r\n\r\n====\r\n* ${text}\r\n====`,
    dress('link:f.html[*data* folder]', ''),
    '// duplens-disable-next\n',
    `----\n${P}\n----\n\n[source]\n${P}\n\n ${P}\n\n////\n${P}\n////`,
  ],
  [
    'a.tex',
    (text: string) =>
      `\\documentclass{book}\r\n\\begin{document}\\section{Title}\r\n% why\r\n\\item ${text}\r\n\\end{document}`,
    dress('\\href{f.pdf}{\\emph{data}~folder}\\cite{k} % 50 more\n', ''),
    '% duplens-disable-next\n',
    `\\begin{verbatim}\n${P}\n\\end{verbatim}\n% ${P}\n\\[${P}\\]`,
  ],
  [
    'a.HTML',
    (text: string) => `<!DOCTYPE html><H1>Title</H1><ul><LI>${text}<li>x</ul>`,
    dress('<a href="f?a>b"><b>data</b>&nbsp;folder</a>', ''),
    '<!-- duplens-disable-next -->',
    `<pre>${P}</pre><script>"<p>${P}"</script><!-- ${P} --><nav><p>${P}</p></nav>`,
  ],
  [
    'a.dita',
    (text: string) => `<?xml version="1.0"?><topic><title>Title</title><body><p>${text}</p></body></topic>`,
    dress('<xref href="f.dita">data folder</xref><indexterm>disks</indexterm>', ''),
    '<!-- duplens-disable-next -->',
    `<p/><p>x</p><codeblock>${P}</codeblock>`,
  ],
  [
    'a.xml',
    (text: string) => `<chapter><para>${text}</para></chapter>`,
    dress('<link linkend="f"><![CDATA[data]]> folder</link>', ''),
    '<!-- duplens-disable-next -->',
    `<para>x</para><programlisting>${P}</programlisting><bibliography><para>${P}</para></bibliography>`,
  ],
])('%s', (name, page, source, disableNext, notProse) => {
  it('matches Markdown, with an exact range', () => {
    const [{ place, matches }] = findingsIn(indexOf({ [name]: page(source), 'b.md': P }), name);
    expect([textAt(place), matches[0].kind, place.document.prose(place)]).toEqual([source, 'identical', P]);
  });

  it('has no prose in code or comments', () => expect(kindsBetween(notProse, P, name)).toEqual([]));

  it('follows a disable comment', () => {
    const paragraph = (text: string) => (disableNext.startsWith('<') ? `<p>${text}</p>` : `${text}\n\n`);
    const index = indexOf({ [name]: disableNext + paragraph(P) + paragraph(KEYS), 'b.md': `${P}\n\n${KEYS}` });
    expect(findingsIn(index, name).map(({ place }) => textAt(place))).toEqual([KEYS]);
  });
});

it('reads LaTeX accents', () =>
  expect(kindsBetween(`${P} Caf\\'e, na\\"{i}ve, 5\\%`, `${P} Café, naïve, 5%`, 'a.tex')).toEqual(['identical']));

it('finds nothing in the same reStructuredText scaffold around other prose', () => {
  const border = `+${'-'.repeat(160)}+-----+\n`;
  const page = (cell: string, note: string) =>
    `.. toctree::\n   :maxdepth: 2\n\n${'   guide/chapter-one\n'.repeat(9)}\n${border}| ${cell.padEnd(159)}| yes |\n${border}\n.. list-table::\n   :widths: 1 2\n\n   * - n/a\n     - ${note}\n`;
  const index = indexOf({ 'a.rst': page(KEYS, P), 'b.rst': page(NETWORK, RESTORE) });
  expect([findingsOf(index), index.document('a.rst')?.paragraphs.map(textAt)]).toEqual([[], [KEYS, P]]);
});

it.each([
  ['a.tex', (entry: string) => `\\begin{thebibliography}{9}\\bibitem{k} ${entry}\\end{thebibliography}`],
  ['a.md', (entry: string) => `## References\n\n1. ${entry}`],
  ['a.md', (entry: string) => `## 参考文献\n\n[1] ${entry}`],
  ['a.txt', (entry: string) => `参考文献\n${entry} 2019.`],
])('leaves out a bibliography (%#)', (name, bibliography) =>
  expect(kindsBetween(bibliography(KEYS), KEYS, name)).toEqual([]),
);

it('keeps running prose under the title References, and what follows a bibliography', () => {
  expect(kindsBetween(`## References\n\n${P}`, P)).toEqual(['identical']);
  expect(kindsBetween(`## References\n\n- ${KEYS}\n\n## Appendix\n\n${P}`, `${KEYS}\n\n${P}`)).toEqual(['identical']);
});
