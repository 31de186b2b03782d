/** What every feature is timed on: a tree with one commit, in which an edit has left a copy behind. */
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll } from '../programs';
import { editingSample } from '../sample';
import type { ScratchCopy } from '../scratch-copy';

const WORK_WIDTH = 48;
const TIME_WIDTH = 8;
const QUERY_LENGTH = 20;
/** Copies can move to a snippet only where a site can include one. */
const SITE_CONFIG = 'site_name: Bench\ndocs_dir: .\nmarkdown_extensions:\n  - pymdownx.snippets\n';
/** A word is put this many characters into the copied paragraph. */
const EDITED_COLUMN = 30;

export interface Setting extends ScratchCopy {
  /** The page that was edited. */
  page: string;
  /** The edited paragraph, and what it was. */
  paragraph: { line: number; text: string; earlierText: string };
  query: string;
  /** A document outside the tree that borrows from it. */
  essay: string;
}

export function prepare(copy: ScratchCopy): Setting {
  const { file: page, passage } = editingSample(copy.folder);
  appendFileSync(page, '\n\n');
  const textBefore = readFileSync(page, 'utf8');
  writeFileSync(page, textBefore + passage);
  writeFileSync(join(copy.folder, 'mkdocs.yml'), SITE_CONFIG);
  commitAll(copy.folder);

  const [earlierText] = passage.split('\n');
  const text = `${earlierText.slice(0, EDITED_COLUMN)} indeed ${earlierText.slice(EDITED_COLUMN)}`;
  writeFileSync(page, textBefore + text + passage.slice(earlierText.length));

  const essay = join(copy.temp, 'essay', 'essay.md');
  mkdirSync(join(copy.temp, 'essay'));
  writeFileSync(essay, textBefore);
  const paragraph = { line: textBefore.split('\n').length - 1, text, earlierText };
  return { ...copy, page, paragraph, query: earlierText.slice(0, QUERY_LENGTH), essay };
}

export function printTime(work: string, milliseconds: number, note = ''): void {
  console.log(`${work.padEnd(WORK_WIDTH)} ${milliseconds.toFixed(0).padStart(TIME_WIDTH)} ms   ${note}`.trimEnd());
}
