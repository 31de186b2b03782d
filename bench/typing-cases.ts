/** Generated trees in which a keystroke has much to be held against. They are the same in every run. */
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../src/engine/math/random';
import { commitAll, runDuplens } from './programs';

const FEW_PAGES = 256;
const MANY_PAGES = 2560;
/** A page has this many paragraphs of its own, and as many that other pages have too. */
const PARAGRAPHS_OF_EACH_KIND = 5;
const COPIES_OF_SHARED_PARAGRAPH = 3;
const WORDS_IN_SENTENCE = 14;
const VOCABULARY_SIZE = 20_000;
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we yi zo an'.split(' ');
const PRODUCT = { earlier: 'Teapot', later: 'Kettle' };
const FOLDER = { earlier: 'guide', later: 'manual' };
const COMMITS = 20;
const PAGES_IN_COMMIT = 25;
const TEMPLATES = { count: 3, pages: 200, paragraphsInPage: 100, largestNumber: 100_000 };

export interface TypingCase {
  name: string;
  /** Fills an empty folder, and returns the file to type in. */
  write: (folder: string) => string;
}

/** Words are drawn by Zipf's law, as those of real prose are. */
function randomWord(random: Random): string {
  const rank = Math.floor(VOCABULARY_SIZE ** random.next());
  const digits = rank.toString(SYLLABLES.length);
  return Array.from(digits, (digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join('');
}

function randomWords(random: Random): string {
  return Array.from({ length: WORDS_IN_SENTENCE }, () => randomWord(random)).join(' ');
}

function randomParagraph(random: Random): string {
  return `The ${randomWords(random)}. A ${PRODUCT.earlier} ${randomWords(random)}. It ${randomWords(random)}.`;
}

function pageOf(folder: string, page: number): string {
  return join(folder, `page-${page}.md`);
}

/** Returns the first page. Each ends in a shared paragraph. */
function writePages(root: string, pageCount: number): string {
  const random = new Random();
  const folder = join(root, FOLDER.earlier);
  const sharedCount = Math.ceil((pageCount * PARAGRAPHS_OF_EACH_KIND) / COPIES_OF_SHARED_PARAGRAPH);
  const shared = Array.from({ length: sharedCount }, () => randomParagraph(random));
  const copies = random.shuffle(shared.flatMap((text) => Array<string>(COPIES_OF_SHARED_PARAGRAPH).fill(text)));
  mkdirSync(folder);
  for (let page = 0; page < pageCount; page++) {
    const paragraphs = copies.splice(0, PARAGRAPHS_OF_EACH_KIND).flatMap((copy) => [randomParagraph(random), copy]);
    writeFileSync(pageOf(folder, page), `# Page ${page}\n\n${paragraphs.join('\n\n')}\n`);
  }
  return pageOf(folder, 0);
}

function replaceIn(file: string, earlier: string, later: string): void {
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(earlier, later));
}

function writeAccepted(root: string, pageCount: number): string {
  const file = writePages(root, pageCount);
  runDuplens(root, ['scan', '.', '--update-baseline']);
  return file;
}

function writeRenamed(root: string, pageCount: number): string {
  writeAccepted(root, pageCount);
  const folder = join(root, FOLDER.later);
  renameSync(join(root, FOLDER.earlier), folder);
  for (const name of readdirSync(folder)) replaceIn(join(folder, name), PRODUCT.earlier, PRODUCT.later);
  return pageOf(folder, 0);
}

function writeKeptInSync(root: string): string {
  const file = writeAccepted(root, MANY_PAGES);
  const baseline = JSON.parse(readFileSync(join(root, '.duplens-baseline.json'), 'utf8')) as {
    groups: { id: string }[];
  };
  runDuplens(root, ['baseline', 'accept', '--keep-in-sync', ...baseline.groups.map(({ id }) => id)]);
  return file;
}

/** Each commit renames the product in some pages, and so leaves the other copies of their paragraphs behind. */
function writeHistory(root: string): string {
  const file = writePages(root, MANY_PAGES);
  const random = new Random();
  commitAll(root);
  for (let commit = 0; commit < COMMITS; commit++) {
    for (let i = 0; i < PAGES_IN_COMMIT; i++) {
      const page = pageOf(join(root, FOLDER.earlier), random.below(MANY_PAGES));
      replaceIn(page, PRODUCT.earlier, PRODUCT.later);
    }
    commitAll(root);
  }
  return file;
}

function writeTemplateVariants(root: string): string {
  const random = new Random();
  const templates = Array.from({ length: TEMPLATES.count }, () => randomParagraph(random));
  const randomVariant = (): string => {
    const template = templates[random.below(templates.length)];
    return template.replaceAll('.', () => ` ${random.below(TEMPLATES.largestNumber)}.`);
  };
  for (let page = 0; page < TEMPLATES.pages; page++) {
    const paragraphs = Array.from({ length: TEMPLATES.paragraphsInPage }, randomVariant);
    writeFileSync(pageOf(root, page), `${paragraphs.join('\n\n')}\n`);
  }
  return pageOf(root, 0);
}

export const TYPING_CASES: Record<string, TypingCase> = {
  baseline: { name: 'a baseline, 2,560 files', write: (root) => writeAccepted(root, MANY_PAGES) },
  'renamed-few': { name: 'all renamed, 256 files', write: (root) => writeRenamed(root, FEW_PAGES) },
  renamed: { name: 'all renamed, 2,560 files', write: (root) => writeRenamed(root, MANY_PAGES) },
  synced: { name: 'kept in sync, 2,560 files', write: writeKeptInSync },
  history: { name: 'history, 2,560 files', write: writeHistory },
  templates: { name: '20,000 template variants', write: writeTemplateVariants },
};
