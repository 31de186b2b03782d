/** A model takes `onClick` and `onMouseOut` for nearly one word, but a text about one is no paraphrase of the other. */
import { anyOf } from '../text/patterns';

const JOINED = '[A-Za-z\\d]+(?:[_.][A-Za-z][A-Za-z\\d]*)+';
const MIXED_CASE = '[A-Za-z\\d]*[a-z][A-Z][A-Za-z\\d]*';
const CAPITALS = '[A-Z][A-Z\\d]{2,}';
const TICKET = '#\\d+';
const NAME = new RegExp(`(?<![A-Za-z\\d])${anyOf(JOINED, MIXED_CASE, CAPITALS)}(?![A-Za-z\\d])|${TICKET}`, 'g');

/** The share of a text's names that another lacks, or 0 if it has none. */
export function lackedShareOf(text: string, other: string): number {
  const names = new Set(text.match(NAME)?.map((name) => name.toLowerCase()));
  if (names.size === 0) return 0;
  const lowerCase = other.toLowerCase();
  return [...names].filter((name) => !lowerCase.includes(name)).length / names.size;
}
