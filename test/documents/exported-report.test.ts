import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { isExportedReport } from '../../src/documents/exported-report';
import { duplens, folderWith } from '../support/on-disk';
import { P } from '../support/samples';

const FILES = { 'a.md': P, 'b.md': P };
const RELEASED_TEXT = [
  '2 paragraphs (group 5f0c2a11)',
  `  a.md:1\n      ${P}\n  b.md:1  identical\n`,
  '2 duplicated paragraphs in 1 group, 100.0% of the prose. Compared 2 paragraphs in 2 files.\n',
].join('\n');

it.each([
  '--format html',
  '--format html --lang zh-CN',
  '--format text',
  '--format text --lang zh-CN',
  '--across --format html',
  '--across --format text',
  '--across --format text --lang zh-CN',
])('knows the report of scan %s, whether it was saved or printed', (flags) => {
  const cwd = folderWith(FILES);
  const command = ['scan', 'a.md', 'b.md', ...flags.split(' ')];
  const printed = duplens(cwd, ...command).stdout;
  duplens(cwd, ...command, '--output', 'report');
  const saved = readFileSync(join(cwd, 'report'), 'utf8');
  expect([printed, saved, saved.replaceAll('\n', '\r\n')].map(isExportedReport)).toEqual([true, true, true]);
});

it.each([RELEASED_TEXT, `DupLens report\n\n${RELEASED_TEXT}`])('knows a text report of version 0.1.0', (text) => {
  expect(isExportedReport(text)).toBe(true);
});

it.each([
  ['starts with the same words', `DupLens reports a paragraph that was copied.\n\n${P}`],
  ['has them for a title', `DupLens report\n==============\n\n${P}`],
  ['quotes a report', `# Output\n\n\`\`\`\n${RELEASED_TEXT}\`\`\`\n`],
  ['is a web page', `<!DOCTYPE html>\n<p>${P}</p>`],
])('does not take a document for a report that %s', (_, text) => {
  expect(isExportedReport(text)).toBe(false);
});
