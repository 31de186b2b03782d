/** A note inside a sentence is a block of its own, and the sentence is read as if it were not there. */
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src/engine/edits/text-edit';
import { Merge } from '../../../src/engine/edits/merge';
import { ignoringEditAt } from '../../../src/engine/ignoring/ignoring-edit';
import { findingsIn, indexOf } from '../../support/in-memory';
import { merged } from '../../support/merging';
import { KEYS, P } from '../../support/samples';

const plain = (text: string) => text;

describe.each([
  { name: 'a.tex', page: plain, note: (text: string) => `\\footnote{${text}}` },
  { name: 'a.adoc', page: plain, note: (text: string) => `footnote:[${text}]` },
  { name: 'a.typ', page: plain, note: (text: string) => `#footnote[${text}]` },
  { name: 'a.dita', page: (text: string) => `<p>${text}</p>`, note: (text: string) => `<fn>${text}</fn>` },
  {
    name: 'a.xml',
    page: (text: string) => `<d:para>${text}</d:para>`,
    note: (text: string) => `<d:footnote><d:para>${text}</d:para></d:footnote>`,
  },
])('in $name', ({ name, page, note }) => {
  const withNote = (sentence: string, noteText = KEYS) => page(sentence.replace('scheduler', `$&${note(noteText)}`));
  const proseOfFindings = (text: string) =>
    findingsIn(indexOf({ [name]: text, 'b.md': `${P}\n\n${KEYS}` }), name).map(
      ({ place, matches }) => `${matches[0].kind}: ${place.document.prose(place)}`,
    );

  it('the sentence and the note are each identical to a copy', () => {
    expect(proseOfFindings(withNote(P))).toEqual([`identical: ${P}`, `identical: ${KEYS}`]);
  });

  it('the words after the note are a part of the sentence', () => {
    const { layout, text } = indexOf({ [name]: withNote(P) }).document(name)!;
    expect(['Before', 'recovery', '30 days'].map((word) => layout.indexOf(text.indexOf(word)))).toEqual([0, 1, 0]);
  });

  it('an edit to the sentence keeps the note', () => {
    const changed = P.replace('stop the', 'halt the').replace('30', '60');
    expect(merged({ stale: withNote(P), stalePath: name, changed, changedPath: 'b.md' })).toBe(withNote(changed));
  });

  it('an edit to the note keeps the sentence', () => {
    const changed = `${KEYS} Ask first.`;
    const index = indexOf({ [name]: withNote(P), 'b.md': changed });
    const merge = new Merge({
      stale: index.document(name)!.paragraphs[1],
      changed: index.document('b.md')!.paragraphs[0],
    });
    expect(applyEdits(withNote(P), merge.result().edits!)).toBe(withNote(P, changed));
  });

  it('a new note is carried to a copy whole', () => {
    const copies = { stale: page(P), stalePath: name, changed: withNote(P), changedPath: `other-${name}` };
    expect(merged(copies)).toBe(withNote(P));
  });

  it('the sentence can be ignored without the note', () => {
    const [sentence] = indexOf({ [name]: withNote(P) }).document(name)!.paragraphs;
    expect(proseOfFindings(applyEdits(withNote(P), [ignoringEditAt(sentence)!]))).toEqual([`identical: ${KEYS}`]);
  });
});

it('reads each paragraph of a note in LaTeX, however deep its braces', () => {
  const text = P.replace('scheduler', `$&\\footnote{{{{{{Why.}}}}}\n\n${KEYS}}`);
  const { paragraphs } = indexOf({ 'a.tex': text }).document('a.tex')!;
  expect(paragraphs.map((paragraph) => paragraph.document.prose(paragraph))).toEqual([P, KEYS]);
});
