/** The telephone numbers and e-mail addresses in a text. */
import { anyOf, optional, sequence } from '../../engine/formats/patterns';
import type { Span } from '../../engine/text/span';

export interface Contact extends Span {
  kind: 'telephone' | 'email';
  /** The same however it is written: a number's digits without China's code, or an address in lower case. */
  value: string;
}

const FULL_WIDTH = /[！-～]/g;
const DASH = /[‐-―−]/g;
const SPACE = /[\u00a0\u2002-\u200a\u202f\u3000]/g;

const GAP = / ?-{0,2} ?/;
const CHINA = sequence(/\(?(?:\+|00)?86\)?/, GAP);
const MOBILE = sequence(optional(CHINA), /1[3-9]\d/, GAP, /\d{4}/, GAP, /\d{4}/);
const AREA_CODE = /(?:10|2\d|[3-9]\d\d)/;
const LOCAL_NUMBER = sequence(/[2-9]\d{2,3}/, GAP, /\d{4}/);
const TRUNK = anyOf(sequence(/\(?(?:\+|00)86\)?/, GAP, /\(?0?/), /\(?0/);
const LANDLINE = sequence(TRUNK, AREA_CODE, /\)?/, GAP, LOCAL_NUMBER);
/** Without their dashes, these two could be amounts. */
const SERVICE_NUMBER = /[48]00-?\d{3,4}-\d{3,4}/;
const NORTH_AMERICAN = /(?:\+?1[ -])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[-.])\d{3}[-.]\d{4}/;
const INTERNATIONAL = /\+[1-9](?:[ ()-]{0,2}\d){9,13}/;
const LABEL = /(?:电话|電話|传真|傳真|手机|座机|热线|\b(?:tel|(?:tele)?phone|fax|mobile))(?:号码?)?[.: *]{1,4}/;
/** After a label, any seven digits or more will do. */
const LABELLED = new RegExp(`(?=\\d)(?<=${LABEL.source})\\d(?:[ -]?\\d){6,11}`);
/** A part of a longer number or code, such as that of an account, is none. */
const TELEPHONES = new RegExp(
  sequence(
    /(?<![a-z\d]|\d[.-])/,
    anyOf(MOBILE, LANDLINE, SERVICE_NUMBER, NORTH_AMERICAN, INTERNATIONAL, LABELLED),
    /(?![a-z\d@]|\.\d)/,
  ),
  'gi',
);
const MAILBOX = /(?<![a-z\d])[a-z\d][\w.%+-]{0,63}/;
const DOMAIN = /(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/;
/** With a colon and a path after it, it is the address of a repository. */
const EMAILS = new RegExp(sequence(MAILBOX, '@', DOMAIN, /(?![a-z]|:\S+\/)/), 'gi');

const CODE_OF_CHINA = /^(?:00)?86(?=\d{10})/;
const MOBILE_DIGITS = /^1[3-9]\d{9}$/;
const CODE_OF_NORTH_AMERICA = /^\+?1[ -](?=\(?\d{3}\D)/;

/** With each character in its plain form, and at its offset. */
function inPlainForms(text: string): string {
  return text
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(DASH, '-')
    .replace(SPACE, ' ');
}

function digitsOf(number: string): string {
  const digits = number.replace(CODE_OF_NORTH_AMERICA, '').replace(/\D/g, '');
  const national = digits.replace(CODE_OF_CHINA, '');
  // From abroad, an area code is dialled without its 0.
  const lacksTrunk = national !== digits && !national.startsWith('0') && !MOBILE_DIGITS.test(national);
  return lacksTrunk ? `0${national}` : national;
}

export function contactsIn(text: string): Contact[] {
  const plain = inPlainForms(text);
  const find = (pattern: RegExp, kind: Contact['kind'], valueOf: (written: string) => string): Contact[] =>
    Array.from(plain.matchAll(pattern), ({ 0: written, index }) => ({
      kind,
      value: valueOf(written),
      start: index,
      end: index + written.length,
    }));
  return [...find(TELEPHONES, 'telephone', digitsOf), ...find(EMAILS, 'email', (address) => address.toLowerCase())];
}
