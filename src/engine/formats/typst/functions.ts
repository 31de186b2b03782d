/** Where the result of each of Typst's own functions stands. */
import { namesIn } from '../patterns';
import type { Expression } from './nodes';

const STYLES = 'emph strong text underline overline strike highlight smallcaps upper lower sub super box link raw';
/** What these show is made from another place, or is no word. */
const WITHOUT_WORDS = new Set(namesIn('cite ref label footnote h linebreak image index counter metadata hide'));
const IN_SENTENCE = new Set([...namesIn(STYLES), ...WITHOUT_WORDS]);
const BETWEEN_PARAGRAPHS = new Set(
  namesIn(`
    figure table grid block align pad place rect stack columns list enum terms heading title par parbreak pagebreak
    colbreak v line outline bibliography page`),
);

export function showsWords({ name }: Expression): boolean {
  return !WITHOUT_WORDS.has(name);
}

/** For a call in a sentence: a footnote, or what a package names `sidenote`, `margin-note` and the like. */
export function isNote({ name }: Expression): boolean {
  return name.endsWith('note');
}

/** Nothing for a function that a document or a package defines. */
export function standsInSentence({ name }: Expression): boolean | undefined {
  if (IN_SENTENCE.has(name)) return true;
  return BETWEEN_PARAGRAPHS.has(name) ? false : undefined;
}
