import { expect, it } from 'vitest';
import { html, xml } from '../../../src/engine/formats/tagged/tagged';
import { codeIn, shownIn } from './shown';

it.each([
  [
    'elements with the prefix of a namespace',
    '<d:book><d:para>One <d:emphasis>two</d:emphasis><d:indexterm>x</d:indexterm></d:para></d:book>',
    ['One two'],
  ],
  [
    'an unknown element in a sentence',
    '<para><brand>Acme</brand> makes <part>bolts</part>.</para>',
    ['Acme makes bolts.'],
  ],
  ['unknown elements outside a sentence', '<topic><ask>One</ask><tell>Two</tell></topic>', ['One', 'Two']],
  ['an entity with a dot or a hyphen', '<para>Edit &php.ini; for &min-kernel; now</para>', ['Edit for now']],
  ["a manual's section", '<para><refentrytitle>ls</refentrytitle><manvolnum>1</manvolnum></para>', ['ls 1']],
  ['no declarations', '<!DOCTYPE book [<!ENTITY a "One"> %more; <!ENTITY b "Two">]><para>Three</para>', ['Three']],
  ["a picture's caption", '<mediaobject><imageobject/><caption><para>One</para></caption></mediaobject>', ['One']],
  ["no paragraphs in a part of Word's files", '<w:body><w:p><w:t>One</w:t></w:p></w:body>', []],
])('reads %s in XML', (_, text, expected) => {
  expect(shownIn(xml, text)).toEqual(expected);
});

it('finds code in an element with the prefix of a namespace', () => {
  expect(codeIn(xml, '<d:para>Run:</d:para><d:screen>make</d:screen>')).toEqual(['make']);
});

it('reads a custom element of HTML as a part of the sentence around it', () => {
  expect(shownIn(html, '<li>Press <key-cap>Esc</key-cap> twice.<li>Wait.')).toEqual(['Press Esc twice.', 'Wait.']);
});
