import { foldCharacter, Role, roleOf } from '../text/characters';
import { toSimplified } from '../text/simplified';
import { UnitReader } from '../text/unit-reader';
import { cutWithIcu, type Segmenter } from './segmenter';

/** A word of a script that puts spaces between its words, or an unbroken run of one that does not. */
interface Piece {
  text: string;
  isRun: boolean;
}

const reader = new UnitReader();
const HAN = /^\p{sc=Han}+$/u;
const PLAIN_ASCII = /^[\w.-]+$/;

export function isHan(word: string): boolean {
  return HAN.test(word);
}

function isIgnored(character: string): boolean {
  const role = roleOf(character.codePointAt(0) ?? 0);
  return role === Role.Glue || role === Role.Invisible;
}

function foldWord(word: string): string {
  if (PLAIN_ASCII.test(word)) return word.toLowerCase();
  const kept = Array.from(word).filter((character) => !isIgnored(character));
  return kept.map(foldCharacter).join('').normalize('NFC');
}

function piecesOf(text: string): Piece[] {
  reader.read(text, 0, text.length, []);
  const { starts, ends, count } = reader;
  const isSolo = (unit: number): boolean => roleOf(text.codePointAt(starts[unit]) ?? 0) === Role.Solo;
  const continuesRun = (unit: number): boolean => unit < count && starts[unit] === ends[unit - 1] && isSolo(unit);
  const pieces: Piece[] = [];
  let first = 0;
  while (first < count) {
    const isRun = isSolo(first);
    let last = first;
    while (isRun && continuesRun(last + 1)) last++;
    pieces.push({ text: text.slice(starts[first], ends[last]), isRun });
    first = last + 1;
  }
  return pieces;
}

/** The words of each run. All are cut in one call, since each call into a native segmenter is slow. */
function cutChineseRuns(runs: readonly Piece[], segmenter: Pick<Segmenter, 'cut'>): string[][] {
  if (runs.length === 0) return [];
  const joined = toSimplified(runs.map(({ text }) => text).join(' '));
  const wordsOfRuns = runs.map((): string[] => []);
  let run = 0;
  for (const word of segmenter.cut(joined)) {
    if (word === ' ') run++;
    else wordsOfRuns[run].push(word);
  }
  return wordsOfRuns;
}

/** The words of plain text in order, with case, width and Traditional characters folded. */
export function wordsOf(text: string, segmenter: Pick<Segmenter, 'cut'>): string[] {
  const pieces = piecesOf(text);
  const chineseRuns = pieces.filter((piece) => piece.isRun && isHan(piece.text));
  const chineseWords = cutChineseRuns(chineseRuns, segmenter);
  const words: string[] = [];
  let nextRun = 0;
  for (const piece of pieces) {
    if (piece === chineseRuns[nextRun]) {
      for (const word of chineseWords[nextRun]) words.push(word);
      nextRun++;
    } else if (piece.isRun) {
      for (const word of cutWithIcu(piece.text.normalize('NFKC'))) words.push(word);
    } else {
      words.push(foldWord(piece.text));
    }
  }
  return words;
}

const CUT_AT_SPACES: Pick<Segmenter, 'cut'> = { cut: (text) => text.split(/( )/) };

/** A word of the user's, folded as it would be in a text but never cut. */
export function foldedWhole(word: string): string {
  return wordsOf(word, CUT_AT_SPACES).join('');
}
