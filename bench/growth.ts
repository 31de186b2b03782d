/** Two inputs, one ten times the other, to show how the time of a scan grows. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PARAGRAPHS_PER_FILE = 100;

export interface SplitCorpus {
  whole: string;
  tenth: string;
  /** One of the corpus's own, to check against it. */
  paragraph: string;
}

/** Writes a corpus of one paragraph a line as a folder of Markdown files, and every tenth file to a second folder. */
export function splitCorpus(corpus: string, parent: string): SplitCorpus {
  const whole = join(parent, 'whole');
  const tenth = join(parent, 'tenth');
  mkdirSync(whole);
  mkdirSync(tenth);
  const paragraphs = readFileSync(corpus, 'utf8').split('\n');
  const fileCount = Math.ceil(paragraphs.length / PARAGRAPHS_PER_FILE);
  for (let i = 0; i < fileCount; i++) {
    const start = i * PARAGRAPHS_PER_FILE;
    const text = paragraphs.slice(start, start + PARAGRAPHS_PER_FILE).join('\n\n');
    writeFileSync(join(whole, `${i}.md`), text);
    if (i % 10 === 0) writeFileSync(join(tenth, `${i}.md`), text);
  }
  return { whole, tenth, paragraph: paragraphs[Math.floor(paragraphs.length / 2)] };
}
