import { describe, expect, it } from 'vitest';
import { duplens, duplensJson, folderWith } from '../support/on-disk';
import { P } from '../support/samples';
import { sentenceModelFolder } from '../support/sentence-model';

describe('a question that shares no word with its entry', () => {
  const FAQ = '## How long are files kept?\n\nFor sixty days.\n\n## What if I forget my passphrase?\n\nUse the key.';

  function searchWith(...flags: string[]) {
    const synonyms = [
      ['forget', 'lost'],
      ['passphrase', 'password'],
    ];
    const model = sentenceModelFolder({ texts: ['files kept sixty days key'], synonyms });
    const cwd = folderWith({ 'faq.md': FAQ, '.duplens.json': JSON.stringify({ model }) });
    return duplensJson(cwd, 'search', 'I lost my password', ...flags);
  }

  it('finds it with --meaning', () => {
    expect(searchWith('--meaning')).toMatchObject({
      meaning: true,
      results: [{ text: 'What if I forget my passphrase?', body: 'Use the key.' }],
    });
  });

  it('finds nothing without', () => {
    expect(searchWith()).toMatchObject({ meaning: false, results: [] });
  });
});

it('searches by words, says why and fails, if the sentence model cannot be had', () => {
  const cwd = folderWith({ 'a.md': P, '.duplens.json': '{ "model": "./missing" }' });
  const { status, stdout, stderr } = duplens(cwd, 'search', 'upgrade', '--meaning', '--format', 'json');
  expect(stderr).toMatch(/by words alone.*missing/);
  expect(JSON.parse(stdout)).toMatchObject({ meaning: false, results: [{ path: 'a.md' }] });
  expect(status).toBe(2);
});
