import { describe, expect, it } from 'vitest';
import { labelledBlocks } from './blocks';

describe('list items and table cells', () => {
  it.each([
    ['a.md', 'Before\n\n- One\n\n  Two\n\na|b\n-|-\n\nAfter'],
    ['a.mdx', '<Tab>\n    Before\n\n    - One\n    - Two\n</Tab>\n\n|a|b|\n|-|-|\n\nAfter'],
    ['html-in.md', '<p>Before</p><ul><li>One<li><p>Two</ul><table><tr><th>a<td>b</table>After'],
    ['a.rst', 'Before\n\n- One\n\n  Two\n\n+---+---+\n| a | b |\n+---+---+\n\nAfter'],
    ['simple-table.rst', 'Before\n\n1. One\n2. Two\n\n==  ==\na   b\n==  ==\n\nAfter'],
    ['list-table.rst', 'Before\n\n:Key: One\n:Other: Two\n\n.. list-table::\n\n   * - a\n     - b\n\nAfter'],
    ['a.adoc', 'Before\n\n* One\n\nTerm::\n  Two\n\n|===\n|a |b\n|===\n\nAfter'],
    ['a.tex', 'Before\\begin{itemize}\\item One\n\nTwo\\end{itemize}\\begin{tabular}{ll}a & b\\end{tabular}After'],
    ['a.html', '<p>Before<ul><li>One<li><p>Two</ul><table><tr><th>a<td><p>b</table>After'],
    ['a.dita', '<p>Before</p><ul><li>One<p>Two</p></li></ul><row><entry>a</entry><entry>b</entry></row>After'],
    [
      'a.xml',
      '<para>Before</para><procedure><step>One<para>Two</para></step></procedure><tr><td>a</td><td>b</td></tr>After',
    ],
  ])('are told from paragraphs in %s', (name, text) => {
    expect(labelledBlocks(name, text)).toEqual([
      'paragraph Before',
      'listItem One',
      'listItem Two',
      'tableCell a',
      'tableCell b',
      'paragraph After',
    ]);
  });

  it('are told by their markers in plain text', () => {
    expect(labelledBlocks('a.txt', 'Before\n- One\n2、Two\nAfter')).toEqual([
      'paragraph Before',
      'listItem One',
      'listItem Two',
      'paragraph After',
    ]);
  });

  it.each([
    ['a.html', '<table><tr><td>a<ul><li>One</ul>b</table>'],
    ['a.tex', '\\begin{tabular}{l}a\\begin{enumerate}\\item One\\end{enumerate}b\\end{tabular}'],
  ])('take the innermost kind in %s', (name, text) => {
    expect(labelledBlocks(name, text)).toEqual(['tableCell a', 'listItem One', 'tableCell b']);
  });

  it.each([
    ['a.html', '<table><caption>Sizes</caption><tr><td>a</table>'],
    ['a.tex', '\\begin{longtable}{l}\\caption{Sizes}a\\end{longtable}'],
  ])("do not include a table's caption in %s", (name, text) => {
    expect(labelledBlocks(name, text)).toEqual(['paragraph Sizes', 'tableCell a']);
  });
});

describe('heading levels', () => {
  const docbookSection = (title: string, body = '') => `<section><info><title>${title}</title></info>${body}</section>`;
  const ditaTopic = (title: string, body = '') => `<topic><title>${title}</title>${body}</topic>`;
  const nested = (part: typeof ditaTopic) => part('One', part('Two', `${part('Three')}<p></p>`) + part('Four'));

  it.each([
    ['a.md', 'One\n===\n\n## Two\n\n### Three\n\nFour\n---'],
    ['a.mdx', '# One\n## Two\n### Three\n## Four'],
    ['a.rst', '=====\nOne\n=====\n\nTwo\n=====\n\nThree\n-----\n\nFour\n====='],
    ['a.adoc', '= One\n\n== Two\n\n=== Three\n\n## Four'],
    ['underlined.adoc', 'One\n===\n\nTwo\n---\n\nThree\n~~~~~\n\nFour\n---'],
    ['a.html', '<h1>One</h1><H2>Two</H2><div><h3>Three</h3></div><h2>Four</h2>'],
    ['a.dita', nested(ditaTopic)],
    ['a.xml', nested(docbookSection)],
    ['a.docx', '§ One\n\n§ § Two\n\n§ § § Three\n\n§ § Four'],
  ])('follow the nesting of sections in %s', (name, text) => {
    expect(labelledBlocks(name, text)).toEqual(['h1 One', 'h2 Two', 'h3 Three', 'h2 Four']);
  });

  it("follow the order of LaTeX's sectioning commands", () => {
    const text = '\\title{A}\\part{B}\\chapter{C}\\section*{D}\\subsection[short]{E}\\subsubsection{F}\\paragraph{G}';
    expect(labelledBlocks('a.tex', text)).toEqual(['h1 A', 'h2 B', 'h3 C', 'h4 D', 'h5 E', 'h6 F', 'h7 G']);
  });

  it("put an AsciiDoc block's title below every section", () => {
    expect(labelledBlocks('a.adoc', '====== Deepest\n\n.Example')).toEqual(['h6 Deepest', 'h7 Example']);
  });
});
