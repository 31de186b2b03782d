import type { Tagged } from './parts-of-speech';

/** Stands for a subject or an object that a clause leaves unsaid. */
const UNSAID = '_';

function isVerb({ part }: Tagged): boolean {
  return part === 'verb' || part === 'participle';
}

/** The first verb, or else the first "be". */
function predicateIn(words: readonly Tagged[], from = 0): number {
  const verb = words.findIndex((word, i) => i >= from && isVerb(word));
  return verb >= 0 ? verb : words.findIndex(({ part }, i) => i >= from && part === 'be');
}

/** For each sentence that has them: its first noun or pronoun, its first verb, and the next noun. */
export function nounVerbNoun(sentences: readonly Tagged[][]): string[] {
  return sentences.flatMap((words) => {
    const first = words.findIndex(({ part }) => part === 'noun');
    const verb = predicateIn(words, first + 1);
    const next = words.find(({ part }, i) => i > verb && part === 'noun');
    return first >= 0 && verb >= 0 && next ? `${words[first].word}+${words[verb].word}+${next.word}` : [];
  });
}

/** The head of the first noun phrase that no preposition governs: the last noun of its run of nouns and modifiers. */
function headOf(words: readonly Tagged[]): string | undefined {
  let head: string | undefined;
  let isGoverned = false;
  for (const word of words) {
    if (word.part === 'noun') head = word.word;
    else if (word.part !== 'modifier') {
      if (head !== undefined && !isGoverned) break;
      isGoverned = word.part === 'preposition' || word.part === 'by' || (isGoverned && head === undefined);
      head = undefined;
    }
  }
  return isGoverned ? undefined : head;
}

function parseClause(words: readonly Tagged[]): string | [] {
  const marker = words.findIndex(({ part }) => part === 'disposal' || part === 'passive');
  const verb = predicateIn(words, marker + 1);
  if (verb < 0) return [];
  const after = words.slice(verb + 1);
  let [subject, object] = [headOf(words.slice(0, marker < 0 ? verb : marker)), headOf(after)];
  if (marker >= 0) {
    const marked = headOf(words.slice(marker + 1, verb));
    [subject, object] = words[marker].part === 'disposal' ? [subject, marked] : [marked, subject];
  } else if (
    words[verb].part === 'participle' &&
    words.slice(0, verb).findLast(({ part }) => part !== 'other')?.part === 'be'
  ) {
    const by = after.findIndex(({ part }) => part === 'by');
    [subject, object] = [by < 0 ? undefined : headOf(after.slice(by + 1)), subject];
  }
  return (subject ?? object) ? `${subject ?? UNSAID}+${words[verb].word}+${object ?? UNSAID}` : [];
}

/** For each clause: the heads of its subject, predicate and object, with 把, 被 and English passives put in active order. */
export function subjectPredicateObject(sentences: readonly Tagged[][]): string[] {
  return sentences.flatMap((words) => {
    const clauses: Tagged[][] = [[]];
    for (const word of words) {
      if (word.part === 'break') clauses.push([]);
      else clauses[clauses.length - 1].push(word);
    }
    return clauses.flatMap(parseClause);
  });
}
