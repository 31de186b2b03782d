import type { Tagged } from './parts-of-speech';

/** Stands for a subject or an object that a clause leaves unsaid. */
const UNSAID = '_';

/** The heads of the noun phrases on either side of a predicate. */
interface Roles {
  subject: string | undefined;
  object: string | undefined;
}

function isVerb({ part }: Tagged): boolean {
  return part === 'verb' || part === 'participle';
}

/** The place of the first verb from `from` on, or else that of the first "be", or else -1. */
function findPredicate(words: readonly Tagged[], from: number): number {
  const verbAt = words.findIndex((word, i) => i >= from && isVerb(word));
  return verbAt >= 0 ? verbAt : words.findIndex(({ part }, i) => i >= from && part === 'be');
}

/** For each sentence that has them: its first noun or pronoun, its first verb, and the next noun. */
export function nounVerbNoun(sentences: readonly Tagged[][]): string[] {
  return sentences.flatMap((words) => {
    const nounAt = words.findIndex(({ part }) => part === 'noun');
    const verbAt = findPredicate(words, nounAt + 1);
    const nextNoun = words.find(({ part }, i) => i > verbAt && part === 'noun');
    if (nounAt < 0 || verbAt < 0 || !nextNoun) return [];
    return [`${words[nounAt].word}+${words[verbAt].word}+${nextNoun.word}`];
  });
}

/** The head of the first noun phrase that no preposition governs: the last noun of its run of nouns and modifiers. */
function headOf(words: readonly Tagged[]): string | undefined {
  let head: string | undefined;
  let isGoverned = false;
  for (const { word, part } of words) {
    if (part === 'modifier') continue;
    if (part === 'noun') {
      head = word;
      continue;
    }
    if (head !== undefined && !isGoverned) return head;
    // A preposition governs what follows it, up to the end of the next noun phrase.
    if (part === 'preposition' || part === 'by') isGoverned = true;
    else if (head !== undefined) isGoverned = false;
    head = undefined;
  }
  return isGoverned ? undefined : head;
}

/** In "A 把 B verb" the subject is A, and in "A 被 B verb" it is B. */
function rolesAroundMarker(clause: readonly Tagged[], markerAt: number, verbAt: number): Roles {
  const before = headOf(clause.slice(0, markerAt));
  const after = headOf(clause.slice(markerAt + 1, verbAt));
  return clause[markerAt].part === 'disposal' ? { subject: before, object: after } : { subject: after, object: before };
}

/** In "A verb B" the subject is A, and in "A is verbed by B" it is B. */
function rolesAroundVerb(clause: readonly Tagged[], verbAt: number): Roles {
  const before = clause.slice(0, verbAt);
  const after = clause.slice(verbAt + 1);
  const followsBe = before.findLast(({ part }) => part !== 'other')?.part === 'be';
  const isPassive = followsBe && clause[verbAt].part === 'participle';
  if (!isPassive) return { subject: headOf(before), object: headOf(after) };
  const byAt = after.findIndex(({ part }) => part === 'by');
  const agent = byAt < 0 ? undefined : headOf(after.slice(byAt + 1));
  return { subject: agent, object: headOf(before) };
}

function tripleOf(clause: readonly Tagged[]): string | undefined {
  const markerAt = clause.findIndex(({ part }) => part === 'disposal' || part === 'passive');
  const verbAt = findPredicate(clause, markerAt + 1);
  if (verbAt < 0) return undefined;
  const { subject, object } =
    markerAt >= 0 ? rolesAroundMarker(clause, markerAt, verbAt) : rolesAroundVerb(clause, verbAt);
  if (!subject && !object) return undefined;
  return `${subject ?? UNSAID}+${clause[verbAt].word}+${object ?? UNSAID}`;
}

function clausesOf(sentence: readonly Tagged[]): Tagged[][] {
  const clauses: Tagged[][] = [[]];
  for (const word of sentence) {
    if (word.part === 'break') clauses.push([]);
    else clauses[clauses.length - 1].push(word);
  }
  return clauses;
}

/**
 * For each clause: the heads of its subject, predicate and object, with 把, 被 and English passives put in active order.
 */
export function subjectPredicateObject(sentences: readonly Tagged[][]): string[] {
  return sentences.flatMap(clausesOf).flatMap((clause) => tripleOf(clause) ?? []);
}
