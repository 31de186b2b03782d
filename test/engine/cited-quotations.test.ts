import { expect, it } from 'vitest';
import { citedQuotationsIn } from '../../src/engine/borrowing/cited-quotations';
import { indexOf } from '../support/in-memory';

function quotedIn(text: string, name = 'a.txt') {
  const document = indexOf({ [name]: text }).document(name)!;
  const block = { document, ...document.layout.spanAt(0) };
  return citedQuotationsIn(block).map((span) => document.source(span));
}

it.each([
  ['他认为“甲胜于乙”[3]。', '“甲胜于乙”'],
  ['他认为“甲胜于乙”。［3，5-7］其后另有一句。', '“甲胜于乙”'],
  ['某某[12]写道：“甲胜于乙。丙胜于丁。”', '“甲胜于乙。丙胜于丁。”'],
  ['「甲胜于乙」（某某，2020）。', '「甲胜于乙」'],
  ['“甲胜于乙。”①', '“甲胜于乙。”'],
  ['It is "better so" (Doe et al. 2019, p. 4).', '"better so"'],
  ['Doe (2019a) calls it ‘the one’s best’ too.', '‘the one’s best’'],
  ['It is “better so” (Doe 23).', '“better so”'],
])('finds the cited quotation in %s', (text, quotation) => {
  expect(quotedIn(text)).toEqual([quotation]);
});

it.each([
  ['a.tex', "It is ``better so''~\\citep[p.~4]{doe}.", "``better so''"],
  ['a.tex', 'It is \\enquote{better so} \\cite{doe}.', '\\enquote{better so}'],
  ['a.typ', '#quote(block: true)[All of this is quoted. @doe]', 'All of this is quoted. @doe'],
  ['a.docx', '他认为“甲胜于乙”†，其后不然。', '“甲胜于乙”'],
  ['a.md', 'It is "better so" [@doe].', '"better so"'],
  ['a.md', 'It is "better so".[^1] Then more.', '"better so"'],
  ['a.md', '> All of this is quoted. [3]', 'All of this is quoted. [3]'],
  ['a.html', '<p>It is <a href="x" title="y">so</a>: “better”<sup>[1]</sup>.</p>', '“better”'],
])('finds the cited quotation in the markup of %s: %s', (name, text, quotation) => {
  expect(quotedIn(text, name)).toEqual([quotation]);
});

it.each([
  '他认为“甲胜于乙”。',
  '他认为“甲胜于乙”。另一位学者不同意[3]。',
  '前一句有出处。[3]他认为“甲胜于乙”。',
  '甲胜于乙[3]。',
  '“甲胜于乙”是该公司（成立于2008）的口号。',
  'The firm (Founded in 2008) says "better so".',
  '该公司（成立于2020年）提出“甲胜于乙”。',
  'It is "better so". Others disagree (Doe, 2019).',
])('finds none in %s', (text) => {
  expect(quotedIn(text)).toEqual([]);
});
