/** The features of the CLI and the library, each as a whole process. All but the first use the cache. */
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Report } from '../../src/reports/report';
import { runOnce } from '../measure';
import { DUPLENS } from '../programs';
import { emptyCache } from '../scratch-copy';
import { printTime, type Setting } from './setting';

const LIBRARY = pathToFileURL(resolve('dist/index.js')).href;

function timeProcess({ folder }: Setting, name: string, command: string[], succeeds?: number[]): void {
  const { milliseconds, mebibytes } = runOnce({ name, command, succeeds }, folder);
  printTime(name, milliseconds, `${mebibytes.toFixed(0)} MiB`);
}

export function timeCli(setting: Setting): void {
  const { folder, temp, page, query, essay, paragraph } = setting;
  const time = (name: string, ...args: string[]): void => {
    // 1 means that there is something to report.
    timeProcess(setting, `CLI: ${name}`, [...DUPLENS, ...args], [0, 1]);
  };
  const reportFile = join(temp, 'report.json');
  emptyCache(setting);
  time('a first scan', 'scan');
  time('scan', 'scan');
  time('scan as JSON', 'scan', '--format=json', '--output', reportFile);
  for (const format of ['html', 'sarif', 'csv']) time(`scan as ${format.toUpperCase()}`, 'scan', '--format', format);
  for (const flag of ['--only=conflict', '--changed', '--history', '--reworded']) time(`scan ${flag}`, 'scan', flag);
  time('scan --against', 'scan', essay, '--against', '.');
  time('scan --across', 'scan', essay, '.', '--across');
  time('fix --changed', 'fix', '--changed');
  time('search', 'search', '--', query);
  time('compare --corpus', 'compare', '--corpus', '.', '--text', '--', paragraph.text, paragraph.earlierText);

  const { findings } = JSON.parse(readFileSync(reportFile, 'utf8')) as Report;
  const pasted = findings.filter(({ path, start }) => join(folder, path) === page && start.line > paragraph.line);
  const edited = pasted.at(0);
  const identical = pasted.find(({ matches }) => matches[0].kind === 'identical');
  if (!edited || !identical) throw new Error('The pasted paragraphs have no findings.');
  time('extract', 'extract', identical.group, '--to', '.snippets/shared.md');
  time('fix --group', 'fix', '--group', edited.group);
  time('baseline accept', 'baseline', 'accept', edited.group, '--keep-in-sync');
  time('scan --update-baseline', 'scan', '--update-baseline');
  time('scan with that baseline', 'scan');
  time('scan --changed with it', 'scan', '--changed');
  rmSync(join(folder, '.duplens-baseline.json'));
}

export function timeLibrary(setting: Setting): void {
  const { essay, paragraph } = setting;
  const time = (name: string, called: 'scan' | 'compare', ...args: unknown[]): void => {
    const program = `const library = await import('${LIBRARY}'); await library.${called}(...${JSON.stringify(args)});`;
    timeProcess(setting, `Library: ${name}`, [process.execPath, '--input-type=module', '--eval', program]);
  };
  time('scan', 'scan', '.');
  for (const option of ['changed', 'history', 'reworded']) time(`scan, ${option}`, 'scan', '.', { [option]: true });
  time('scan, against', 'scan', essay, { against: '.' });
  time('scan, across', 'scan', [essay, '.'], { across: true });
  time('compare, corpus', 'compare', paragraph.text, paragraph.earlierText, { corpus: '.' });
}
