/** The sentence model's findings, through the built CLI and library, with a tiny model. */
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scan } from '../../dist/index.js';
import type { Report } from '../../src/reports/report';
import { duplens, type Files, folderWith, scanJson } from '../support/on-disk';
import { KEYS, NETWORK, P, RESTORE } from '../support/samples';
import { sentenceModelFolder } from '../support/sentence-model';

const WORDS = [
  ['couriers', 'drivers', '快递员'],
  ['scan', 'register', '扫描'],
  ['every', 'each', '每个'],
  ['parcel', 'package', '包裹'],
  ['before', 'ahead', '之前'],
  ['loading', 'packing', '装载'],
  ['their', 'own', '自己'],
  ['vans', 'trucks', '货车'],
  ['and', 'plus', '并且'],
  ['report', 'flag', '上报'],
  ['damaged', 'broken', '破损'],
  ['labels', 'tags', '标签'],
  ['to', 'towards', '给予'],
  ['the', 'that', '那个'],
  ['depot', 'hub', '网点'],
  ['manager', 'chief', '经理'],
];
const ORIGINAL = `${WORDS.map(([word]) => word).join(' ')}.`;
const PARAPHRASE = `${WORDS.map(([, word]) => word).join(' ')}.`.replace(/^d/, 'D');
const TRANSLATION = `${WORDS.map(([, , word]) => word).join('')}。`;

function projectWith(files: Files, config: object = {}) {
  const model = sentenceModelFolder({ texts: [P, KEYS, NETWORK, RESTORE], synonyms: WORDS });
  return folderWith({ ...files, '.duplens.json': JSON.stringify({ model, ...config }) });
}

const kindsIn = ({ findings }: Report) => findings.map(({ path, matches }) => `${path} ${matches[0].kind}`);

describe('scan --meaning', () => {
  it('finds a paraphrase that shares no word, which --reworded does not', () => {
    const cwd = projectWith({ 'a.md': ORIGINAL, 'b.md': PARAPHRASE, 'c.md': P });
    expect(kindsIn(scanJson(cwd, '--reworded'))).toEqual([]);
    expect(kindsIn(scanJson(cwd, '--meaning'))).toEqual(['a.md reworded', 'b.md reworded']);
  });

  it('finds a translation in a reference library', () => {
    const cwd = projectWith({ 'essay.md': TRANSLATION, 'library/a.md': `${P}\n\n${ORIGINAL}` });
    expect(kindsIn(scanJson(cwd, 'essay.md', '--against', 'library', '--meaning'))).toEqual(['essay.md translated']);
  });

  it('marks only the sentence that is paraphrased', () => {
    const cwd = projectWith({ 'a.md': `${P} ${PARAPHRASE} ${KEYS}`, 'b.md': ORIGINAL });
    const [{ start, end }] = scanJson(cwd, '--meaning').findings;
    expect([start.column, end.column]).toEqual([P.length + 2, P.length + 2 + PARAPHRASE.length]);
  });

  it('does not take the locales of one site for duplicates', () => {
    const cwd = projectWith({ 'en/a.md': ORIGINAL, 'zh/a.md': TRANSLATION });
    expect(kindsIn(scanJson(cwd, '--meaning'))).toEqual([]);
    expect(kindsIn(scanJson(cwd, '--meaning', '--no-layout'))).toHaveLength(2);
  });

  it('is implied by the config, and by --only translated', () => {
    const files = { 'a.md': ORIGINAL, 'b.md': TRANSLATION };
    const expected = ['a.md translated', 'b.md translated'];
    expect(kindsIn(scanJson(projectWith(files, { meaning: true })))).toEqual(expected);
    expect(kindsIn(scanJson(projectWith(files), '--only', 'translated'))).toEqual(expected);
  });

  it('gives the same report from the cache', () => {
    const cwd = projectWith({ 'a.md': `${ORIGINAL}\n\n${P}`, 'b.md': PARAPHRASE, 'c.md': TRANSLATION });
    expect(scanJson(cwd, '--meaning')).toEqual(scanJson(cwd, '--meaning'));
  });

  it('gives each sentence its own vector when there are enough for several threads', () => {
    const names = Array.from({ length: 300 }, (_, i) => `thing${i}`);
    const pageOf = (word: (name: string) => string) =>
      names.map((name) => `${`${word(name)} `.repeat(16).trim()}.`).join('\n\n');
    const model = sentenceModelFolder({ synonyms: names.map((name) => [name, `other${name}`]) });
    const files = { 'a.md': pageOf((name) => name), 'b.md': pageOf((name) => `other${name}`) };
    const { findings } = scanJson(folderWith({ ...files, '.duplens.json': JSON.stringify({ model }) }), '--meaning');
    expect(findings).toHaveLength(2 * names.length);
    expect(findings.filter(({ start, matches }) => matches[0].start.line !== start.line)).toEqual([]);
  });

  it('still reports the other findings if the model is damaged, and fails with the reason', () => {
    const files = { 'a.md': P, 'b.md': P, 'model/onnx/model.onnx': 'none', 'model/tokenizer.json': '{}' };
    const { status, stdout, stderr } = duplens(projectWith(files, { model: './model' }), 'scan', '--meaning');
    expect(status).toBe(2);
    expect(stdout).toContain('2 duplicated paragraphs');
    expect(stderr).toContain('Paraphrases and translations were not checked');
  });

  it('has a group that baseline accept takes', () => {
    const cwd = projectWith({ 'a.md': ORIGINAL, 'b.md': PARAPHRASE });
    const [{ group }] = scanJson(cwd, '--meaning').findings;
    expect(duplens(cwd, 'baseline', 'accept', group, '--meaning').status).toBe(0);
    expect(scanJson(cwd, '--meaning').findings).toEqual([]);
  });
});

describe('the library', () => {
  it('has the findings of the command line', async () => {
    const cwd = projectWith({ 'a.md': ORIGINAL, 'b.md': PARAPHRASE, 'c.md': TRANSLATION });
    const report = await scan('.', { cwd, meaning: true });
    expect(report.findings).toHaveLength(3);
    expect(report).toEqual(scanJson(cwd, '--meaning'));
  });

  it('warns of a model that is missing', async () => {
    const cwd = projectWith({ 'a.md': P, 'b.md': P });
    const warnings: string[] = [];
    const onWarning = (message: string) => warnings.push(message);
    const { findings } = await scan('.', { cwd, meaning: true, model: join(cwd, 'none'), onWarning });
    expect(findings).toHaveLength(2);
    expect(warnings).toEqual([expect.stringContaining('Paraphrases and translations were not checked')]);
  });
});
