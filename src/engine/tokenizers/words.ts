import { foldCharacter, Role, roleOf } from '../text/characters';
import { toSimplified } from '../text/simplified';
import { UnitReader } from '../text/unit-reader';
import { cutWithIcu, type Segmenter } from './segmenter';

const reader = new UnitReader();
const HAN = /^\p{sc=Han}+$/u;
const PLAIN = /^[\w.-]+$/;

export function isHan(word: string): boolean {
  return HAN.test(word);
}

function foldWord(word: string): string {
  if (PLAIN.test(word)) return word.toLowerCase();
  const kept = Array.from(word).filter(
    (character) => ![Role.Glue, Role.Invisible].includes(roleOf(character.codePointAt(0) ?? 0)),
  );
  return kept.map(foldCharacter).join('').normalize('NFC');
}

/** The words of the spaced scripts, and the unbroken runs of the others. */
function piecesOf(text: string): { text: string; isRun: boolean }[] {
  reader.read(text, 0, text.length, []);
  const { starts, ends, count } = reader;
  const isSolo = (unit: number): boolean => roleOf(text.codePointAt(starts[unit]) ?? 0) === Role.Solo;
  const pieces: { text: string; isRun: boolean }[] = [];
  for (let first = 0, last = 0; first < count; first = ++last) {
    const isRun = isSolo(first);
    while (isRun && last + 1 < count && starts[last + 1] === ends[last] && isSolo(last + 1)) last++;
    pieces.push({ text: text.slice(starts[first], ends[last]), isRun });
  }
  return pieces;
}

/** The words of plain text in order, with case, width and Traditional characters folded. */
export function wordsOf(text: string, segmenter: Segmenter): string[] {
  const pieces = piecesOf(text);
  const chinese = pieces.filter((piece) => piece.isRun && isHan(piece.text));
  // One call for the whole text, since each call into a native segmenter has its price.
  const cut = chinese.length > 0 ? segmenter.cut(toSimplified(chinese.map((piece) => piece.text).join(' '))) : [];
  const words: string[] = [];
  let [run, at] = [0, 0];
  for (const piece of pieces) {
    if (piece === chinese[run]) {
      for (; at < cut.length && cut[at] !== ' '; at++) words.push(cut[at]);
      at++;
      run++;
    } else if (piece.isRun) for (const word of cutWithIcu(piece.text.normalize('NFKC'))) words.push(word);
    else words.push(foldWord(piece.text));
  }
  return words;
}
