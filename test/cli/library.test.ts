import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { environment, folderWith, once, scanJson } from '../support/on-disk';
import { P } from '../support/samples';

const DOCUMENTS = { 'a.md': P, 'b.md': P };
const PROGRAM = `
  import { compareAll, type Report, scan } from 'duplens';
  const report: Report = await scan('.');
  const { findings: conflicts } = await scan('.', { only: 'conflict' });
  const refusal = await scan('.', { only: ['edited', 'typo' as never] }).catch((error: Error) => error.message);
  const { across } = await scan(['a.md', 'b.md'], { across: true });
  const masked = await scan(['a.md', 'b.md'], { boilerplate: 'a.md' });
  const clash = await scan('.', { across: true, history: true }).catch((error: Error) => error.message);
  const submissions = { matrix: across?.matrix, maskedCount: masked.findings.length, clash };
  const [plain, passive] = await compareAll([
    ['我爱北京天安门', '我爱北京'],
    ['老师把窗户打开了', '窗户被老师打开了'],
  ]);
  // @ts-expect-error: the types are real
  if (plain.verdict === 'nonsense') throw new Error();
  const units = { plain: plain.evidence.units, passive: passive.evidence.units };
  console.log(JSON.stringify({ report, conflicts, refusal, ...submissions, ...units }));
`;
const TSC = resolve('node_modules/typescript/bin/tsc');
const TSC_FLAGS = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--lib', 'es2022,dom'];

/** What the program prints, once it is type-checked and run in a project that depends on this package. */
const printed = once(() => {
  const cwd = folderWith({ ...DOCUMENTS, 'main.mts': PROGRAM });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/duplens'));
  execFileSync(process.execPath, [TSC, ...TSC_FLAGS, 'main.mts'], { cwd, stdio: 'inherit' });
  return JSON.parse(execFileSync(process.execPath, ['main.mjs'], { cwd, env: environment(), encoding: 'utf8' }));
});

it('gives a typed program the report that the command line prints', () => {
  expect(printed().report).toEqual(scanJson(folderWith(DOCUMENTS)));
});

it('reports only the kinds that are asked for', () => {
  expect(printed().conflicts).toEqual([]);
});

it('compares submissions with each other', () => {
  expect(printed().matrix).toEqual([
    [null, 1],
    [1, null],
  ]);
});

it('leaves out the boilerplate that it is given', () => {
  expect(printed().maskedCount).toBe(0);
});

it('refuses an option that does not go with across', () => {
  expect(printed().clash).toBe('The option "history" cannot be used with "across".');
});

it('refuses a kind that there is not', () => {
  expect(printed().refusal).toContain('There is no kind "typo". The kinds are identical,');
});

it.each([
  ['word', ['我', '爱', '北京', '天安门']],
  ['bigram', ['我爱', '爱北', '北京', '京天', '天安', '安门']],
  ['triple', ['我+爱+北京']],
  ['svo', ['我+爱+天安门']],
])('cuts Chinese into units of the kind %s', (kind, units) => {
  expect(printed().plain[kind].a).toEqual(units);
});

it('finds the same subject, predicate and object in an active and a passive sentence', () => {
  expect(printed().passive.svo).toEqual({ a: ['老师+打开+窗户'], b: ['老师+打开+窗户'] });
});
