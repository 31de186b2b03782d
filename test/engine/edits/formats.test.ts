import { describe, expect, it } from 'vitest';
import { merged } from '../../support/merging';
import { P, Z } from '../../support/samples';

/** One sentence as each format writes it: bold text, code, a link and signs that some formats reserve. */
const SENTENCES = {
  md: 'Do **not** skip `a_b`, R&D or [the guide](https://example.com/g).',
  mdx: 'Do **not** skip `a_b`, R&D or [the guide](https://example.com/g).',
  rst: 'Do **not** skip ``a_b``, R&D or `the guide <https://example.com/g>`__.',
  adoc: 'Do **not** skip ``+a_b+``, R&D or link:https://example.com/g[the guide].',
  tex: 'Do \\textbf{not} skip \\texttt{a\\_b}, R\\&D or \\href{https://example.com/g}{the guide}.',
  typ: 'Do *not* skip `a_b`, R&D or #link("https://example.com/g")[the guide].',
  html: 'Do <strong>not</strong> skip <code>a_b</code>, R&amp;D or <a href="https://example.com/g">the guide</a>.',
  dita: 'Do <b>not</b> skip <codeph>a_b</codeph>, R&amp;D or <xref href="https://example.com/g" format="html" scope="external">the guide</xref>.',
};

const pageOf = (ending: string, text: string) => (['html', 'dita'].includes(ending) ? `<p>${text}</p>` : text);

describe.each(Object.entries(SENTENCES))('a sentence from %s', (from, sentence) => {
  const changed = { changed: pageOf(from, `${P} ${sentence}`), changedPath: `b.${from}` };

  it.each(Object.entries(SENTENCES))('is written in the markup of %s', (to, written) => {
    expect(merged({ ...changed, stale: pageOf(to, P), stalePath: `a.${to}` })).toBe(pageOf(to, `${P} ${written}`));
  });

  it.each(Object.entries(SENTENCES))('changes nothing in a copy in %s that has it', (to, written) => {
    const stale = pageOf(to, `${P} ${written}`);
    expect(merged({ ...changed, stale, stalePath: `a.${to}` })).toBe(stale);
  });

  it('keeps its address in plain text', () => {
    expect(merged({ ...changed, stale: P, stalePath: 'a.txt' })).toBe(
      `${P} Do not skip a_b, R&D or the guide (https://example.com/g).`,
    );
  });
});

it('escapes plain text that Markdown would take for markup', () => {
  expect(merged({ stale: P, changed: `${P} Keep *.bak and *.old.`, changedPath: 'b.txt' })).toBe(
    `${P} Keep \\*.bak and \\*.old.`,
  );
});

it('refuses struck-out text where it would read as if it held', () => {
  const changed = P.replace('30', '~~30~~ 45');
  expect(merged({ stale: P, stalePath: 'a.rst', changed, changedPath: 'b.md' })).toMatchObject({
    reason: 'unwritableMarkup',
  });
});

it('refuses markup that only the changed copy’s format has', () => {
  const copies = { stale: P, changed: `${P} See :ref:\`backups\`.`, changedPath: 'b.rst' };
  expect(merged(copies)).toEqual({ reason: 'unwritableMarkup', quote: ':ref:`backups`' });
});

it('parts markup from Chinese as reStructuredText needs', () => {
  const changed = Z.replace('三十天', '`30`天');
  expect(merged({ stale: Z, stalePath: 'a.rst', changed, changedPath: 'b.md' })).toBe(
    Z.replace('三十天', '\\ ``30``\\ 天'),
  );
});

it('keeps the colons that announce a literal block', () => {
  const page = (text: string) => `${text} Run this::\n\n    backup --all\n`;
  const changed = `${P.replace('30', '60')} Run this:`;
  expect(merged({ stale: page(P), stalePath: 'a.rst', changed })).toBe(page(P.replace('30', '60')));
});

it('neither carries nor removes a label in LaTeX', () => {
  const copies = { stale: `${P}\\label{mine}`, stalePath: 'a.tex', changed: `${P.replace('30', '60')}\\label{theirs}` };
  expect(merged(copies)).toBe(`${P.replace('30', '60')}\\label{mine}`);
});

it('takes text from a Word file', () => {
  expect(merged({ stale: P, changed: P.replace('30', '60'), changedPath: 'b.docx' })).toBe(P.replace('30', '60'));
});

it('refuses to edit a Word file', () => {
  expect(merged({ stale: P, stalePath: 'a.docx', changed: P.replace('30', '60') })).toEqual({ reason: 'extracted' });
});

it('keeps a citation that only the copy has', () => {
  const copies = { stale: `${P}\\cite{law}`, stalePath: 'a.tex', changed: P.replace('30', '60') };
  expect(merged(copies)).toBe(`${P.replace('30', '60')}\\cite{law}`);
});

it('never writes the elements of DITA into DocBook', () => {
  const stale = `<para>${P.replace('scheduler', '<command>scheduler</command>')}</para>`;
  const changed = `<p>${P.replace('scheduler', '<codeph>scheduler</codeph>')} Or <codeph>all</codeph>.</p>`;
  expect(merged({ stale, stalePath: 'a.xml', changed })).toBe(
    stale.replace('</para>', ' Or <literal>all</literal>.</para>'),
  );
});
