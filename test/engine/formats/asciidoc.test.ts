import { expect, it } from 'vitest';
import { asciidoc } from '../../../src/engine/formats/asciidoc/asciidoc';
import { merged } from '../../support/merging';
import { P } from '../../support/samples';
import { shownIn } from './shown';

it.each([
  ['a link whose address is an attribute', 'See {docs-url}/setup.html[the guide^] first.', ['See the guide first.']],
  ['a link with attributes', 'See https://example.com[it,window=_blank] first.', ['See it first.']],
  ['angle brackets that are no reference', 'Delete the >>> lines.', ['Delete the >>> lines.']],
  ['a passthrough', 'Write `+{name}+` there.', ['Write {name} there.']],
  ['arrows and built-in attributes', 'Use {cpp} -> C.', ['Use C++ → C.']],
  ['an index term with brackets', '(((merging (large))))\nMerge it.', ['Merge it.']],
  ['a paragraph with a comment in it', 'One\n// why\ntwo.', ['One two.']],
  ['a paragraph with a condition in it', 'One\nifdef::pdf[]\ntwo\nendif::[]\nthree.', ['One two three.']],
  ['a condition on one line', 'ifdef::pdf[Print this on both sides.]', ['Print this on both sides.']],
  ['a line between an anchor and a link', '[[a]]See link:b.html[it]', ['See it']],
  ['no prose in an attribute of several lines', ':about: One \\\ntwo\n\nThree', ['Three']],
  ['no prose in code that has a title', '[source]\n.Title\nrun()\n\nDone', ['Title', 'Done']],
  ['a term that is a question', 'How do I stop the server?:: Ask.', ['How do I stop the server?', 'Ask.']],
  ['a list in a cell', '|===\na|One\n\n* Two\n* Three\n|===', ['One', 'Two', 'Three']],
  ['a verse', '[verse]\nThe fog comes', ['The fog comes']],
])('reads %s', (_, text, expected) => {
  expect(shownIn(asciidoc, text)).toEqual(expected);
});

it('keeps a comment inside a paragraph on a line of its own through an edit', () => {
  const page = (text: string) => text.replace('. The', '.\n// why\nThe');
  const changed = P.replace('The upgrade', 'An upgrade');
  expect(merged({ stale: page(P), stalePath: 'a.adoc', changed, changedPath: 'b.md' })).toBe(
    page(P).replace('The upgrade', 'An upgrade'),
  );
});
