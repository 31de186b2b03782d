/** How the time of a scan grows with its input. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PARAGRAPHS_A_FILE = 100;

/** Writes a corpus of one paragraph a line as Markdown files, and every tenth of those again. Returns the two folders. */
export function splitCorpus(corpus: string, temp: string): { whole: string; tenth: string } {
  const folders = { whole: join(temp, 'whole'), tenth: join(temp, 'tenth') };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  const paragraphs = readFileSync(corpus, 'utf8').split('\n');
  for (let file = 0; file * PARAGRAPHS_A_FILE < paragraphs.length; file++) {
    const text = paragraphs.slice(file * PARAGRAPHS_A_FILE, (file + 1) * PARAGRAPHS_A_FILE).join('\n\n');
    for (const folder of file % 10 === 0 ? Object.values(folders) : [folders.whole])
      writeFileSync(join(folder, `${file}.md`), text);
  }
  return folders;
}
