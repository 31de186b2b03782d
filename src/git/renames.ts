/** Pairs new files with deleted ones by their texts. Git does so only for renames that are staged. */

/** As in Git, a renamed file keeps half of its content or more. */
const LEAST_SIMILARITY = 0.5;
const PHRASE_END = /[\n\p{P}]/u;

interface Candidate {
  from: string;
  to: string;
  similarity: number;
}

function phrasesOf(text: string): string[] {
  const phrases = new Set(text.split(PHRASE_END).map((phrase) => phrase.trim()));
  phrases.delete('');
  return [...phrases];
}

function lengthOf(phrases: readonly string[]): number {
  return phrases.reduce((sum, phrase) => sum + phrase.length, 0);
}

class DeletedFiles {
  readonly #filesByPhrase = new Map<string, string[]>();
  readonly #lengths = new Map<string, number>();

  constructor(texts: ReadonlyMap<string, string>) {
    for (const [file, text] of texts) {
      const phrases = phrasesOf(text);
      this.#lengths.set(file, lengthOf(phrases));
      for (const phrase of phrases) {
        const files = this.#filesByPhrase.get(phrase) ?? [];
        files.push(file);
        this.#filesByPhrase.set(phrase, files);
      }
    }
  }

  candidatesFor(to: string, text: string): Candidate[] {
    const phrases = phrasesOf(text);
    const sharedLengths = new Map<string, number>();
    for (const phrase of phrases) {
      for (const from of this.#filesByPhrase.get(phrase) ?? []) {
        sharedLengths.set(from, (sharedLengths.get(from) ?? 0) + phrase.length);
      }
    }
    const length = lengthOf(phrases);
    const candidates = Array.from(sharedLengths, ([from, sharedLength]) => {
      const longerLength = Math.max(length, this.#lengths.get(from) ?? 0);
      return { from, to, similarity: sharedLength / longerLength };
    });
    return candidates.filter(({ similarity }) => similarity >= LEAST_SIMILARITY);
  }
}

/** The deleted file that each added one was before, if any. Both arguments map files to their texts. */
export function findRenames(
  deleted: ReadonlyMap<string, string>,
  added: ReadonlyMap<string, string>,
): Map<string, string> {
  const deletedFiles = new DeletedFiles(deleted);
  const candidates = [...added].flatMap(([file, text]) => deletedFiles.candidatesFor(file, text));
  candidates.sort((a, b) => b.similarity - a.similarity);

  const renames = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates) {
    if (renames.has(to) || taken.has(from)) continue;
    renames.set(to, from);
    taken.add(from);
  }
  return renames;
}
