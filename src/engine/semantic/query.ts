/** A query's terms. Where the corpus lacks one of its words, other cuts of the same letters stand in. */
import { stemOf, type Vocabulary } from './vocabulary';
import { isHan, wordsOf } from '../tokenizers/words';

/** More terms than this for one piece say that the piece means little. */
const MOST_STAND_INS = 8;
const PARTICLE = /^(.{3,})(?:in|out|up|on|off|down)$/;

/** The pairs of characters in and around a word, since a segmenter cuts 开发票 as 开发 and 票. */
function pairsAround(words: readonly string[], at: number): string[] {
  const [before, after] = [words[at - 1] ?? '', words.at(at + 1) ?? ''];
  const characters = Array.from(before.slice(-1) + words[at] + after.slice(0, 1));
  return characters
    .slice(1)
    .map((character, i) => characters[i] + character)
    .filter(isHan);
}

/** "login" is "log in", "wifi" is "Wi-Fi", and the other way round. */
function otherCuts(words: readonly string[], at: number, isHeld: (term: string) => boolean): string[] {
  const word = words[at];
  const splits = Array.from(word.slice(0, 30), (_, i) => [word.slice(0, i), word.slice(i)]).filter((parts) =>
    parts.every((part) => part.length > 1 && isHeld(stemOf(part))),
  );
  return [
    PARTICLE.exec(word)?.[1] ?? [],
    splits.at(0) ?? [],
    word + (words.at(at + 1) ?? ''),
    (words[at - 1] ?? '') + word,
  ]
    .flat()
    .filter((each) => isHeld(stemOf(each)));
}

/** `terms` are those of the corpus. */
export function queryWords(text: string, vocabulary: Vocabulary, terms: readonly string[]): string[] {
  const held = new Set(terms);
  const words = wordsOf(text, vocabulary.segmenter);
  const standIns = words.flatMap((word, at) => {
    if (vocabulary.idOf(word) === undefined || held.has(stemOf(word))) return [];
    if (!isHan(word)) return otherCuts(words, at, (term) => held.has(term));
    return pairsAround(words, at).flatMap((pair) => {
      const longer = terms.filter((term) => term.includes(pair));
      return longer.length <= MOST_STAND_INS ? longer : longer.filter((term) => term === pair);
    });
  });
  return [...words, ...new Set(standIns)];
}
