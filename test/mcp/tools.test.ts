import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commit, git, repositoryWith } from '../git/real-git';
import { duplens, folderWith, write } from '../support/on-disk';
import { KEYS, NETWORK, P, P_REWORDED, QUOTA_ZH, RESTORE, Z } from '../support/samples';
import { sentenceModelFolder } from '../support/sentence-model';
import { agentIn } from './agent';

const P60 = P.replace('30', '60');
const GUIDE = { 'guide.md': `# Guide\n\n${P}\n`, 'keys.md': `${KEYS}\n` };
const NOTHING_FOUND = 'No copy of the text, and no conflict with it, was found';

it('offers five tools, all of which only read', async () => {
  const { client } = await agentIn(folderWith(GUIDE));
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['check_text', 'search', 'check_changes', 'list_findings', 'compare']);
  expect(tools.filter(({ annotations }) => !annotations?.readOnlyHint)).toEqual([]);
});

describe('check_text', () => {
  it('quotes a copy, with its path and line', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    expect(await agent.ask('check_text', { text: P })).toContain(`Identical to guide.md:3\n    “${P}”`);
  });

  it('gives both sides of a conflict', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    expect(await agent.ask('check_text', { text: P60 })).toContain('60 days here, 30 days in guide.md:3');
  });

  it('finds a rewording, each time that it is asked', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    const first = await agent.ask('check_text', { text: P_REWORDED });
    expect(first).toContain('Says much the same as guide.md:3');
    expect(await agent.ask('check_text', { text: P_REWORDED })).toBe(first);
  });

  it('finds a paraphrase with a sentence model', async () => {
    const original =
      'couriers scan every parcel before loading their vans and report damaged labels to the depot manager';
    const paraphrase =
      'drivers register each package ahead packing own trucks plus flag broken tags towards that hub chief';
    const synonyms = original.split(' ').map((word, i) => [word, paraphrase.split(' ')[i]]);
    const folder = folderWith({ ...GUIDE, 'depot.md': `${original}.` });
    cpSync(sentenceModelFolder({ synonyms }), join(folder, 'model'), { recursive: true });
    write(folder, { '.duplens.json': '{ "model": "./model" }' });
    const agent = await agentIn(folder, '--meaning');
    expect(await agent.ask('check_text', { text: `${paraphrase}.` })).toContain('much the same as depot.md:1');
  });

  it('says so if the sentence model is wanted and missing', async () => {
    const agent = await agentIn(folderWith(GUIDE), '--meaning');
    expect(await agent.ask('check_text', { text: NETWORK })).toContain('Only words were compared');
  });

  it('keeps no text for a later question', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    await agent.ask('check_text', { text: NETWORK, path: 'new.md' });
    expect(await agent.ask('check_text', { text: NETWORK })).toBe(`${NOTHING_FOUND} in 2 files.`);
  });

  it('leaves out what the named file says now, and has that back afterwards', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    expect(await agent.ask('check_text', { text: P60, path: 'guide.md' })).toContain(NOTHING_FOUND);
    expect(await agent.ask('check_text', { text: P })).toContain('Identical to guide.md:3');
  });

  it('does not clear a text that is too short to compare, and shows what is nearest', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    const answer = await agent.ask('check_text', { text: 'Keep the copy for 60 days.' });
    expect(answer).toMatch(/^The text is too short[^]*guide\.md:3[^]*30 days/);
  });

  describe('in a tree with two locales', () => {
    const LOCALES = { 'en/a.md': P, 'en/b.md': KEYS, 'zh/a.md': Z, 'zh/b.md': QUOTA_ZH };

    const PATHS = [undefined, '', 'zh/new.md', 'zh/new/page.md', 'new.md'];

    it.each(PATHS.map((path) => ({ path })))('finds a copy in either, given %o', async (at) => {
      const agent = await agentIn(folderWith(LOCALES));
      expect(await agent.ask('check_text', { text: Z, ...at })).toContain('Identical to zh/a.md:1');
    });
  });

  it('tells a text that repeats itself from one that the documents say', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    const answer = await agent.ask('check_text', { text: `${NETWORK}\n\n${NETWORK}` });
    expect(answer).toMatch(/^No copy of the text.*\n\nThe text repeats itself:/);
    expect(answer.match(/^identical: \S+/gm)).toEqual(['identical: text:3']);
  });

  it('refuses a folder as the path', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    expect(await agent.errorOf('check_text', { text: P, path: '.' })).toContain('. is a folder');
  });

  it('names a file that was not read', async () => {
    const agent = await agentIn(folderWith({ ...GUIDE, 'bad.md': '\0\0\0\x01' }));
    expect(await agent.ask('check_text', { text: NETWORK })).toContain('Skipped bad.md: binary');
  });

  it('refuses an empty text', async () => {
    const agent = await agentIn(folderWith(GUIDE));
    expect(await agent.errorOf('check_text', { text: ' ' })).toContain('The text is empty.');
  });
});

describe('check_changes', () => {
  const COPIES = { 'a.md': `${P}\n`, 'docs/b.md': `${P}\n`, 'c.md': `${KEYS}\n` };

  it('names a copy that was left behind, with a diff that Git applies', async () => {
    const folder = repositoryWith(COPIES);
    const agent = await agentIn(folder);
    write(folder, { 'a.md': `${P60}\n` });
    const answer = await agent.ask('check_changes');
    expect(answer).toContain('docs/b.md:1 lacks the edit in a.md:1');
    expect(readFileSync(join(folder, 'docs/b.md'), 'utf8')).toBe(`${P}\n`);
    expect(await agent.ask('check_changes')).toBe(answer);

    execFileSync('git', ['apply'], { cwd: folder, input: answer.slice(answer.indexOf('diff --git')) });
    expect(readFileSync(join(folder, 'docs/b.md'), 'utf8')).toBe(`${P60}\n`);
    expect(await agent.ask('check_changes')).toContain('Nothing was duplicated or left behind.');
  });

  it.each(['.', 'docs'])('gives a diff for a subfolder that Git applies in %s', async (place) => {
    const top = repositoryWith({ 'docs/a.md': `${P}\n`, 'docs/b.md': `${P}\n` });
    const agent = await agentIn(join(top, 'docs'));
    write(top, { 'docs/a.md': `${P60}\n` });
    const answer = await agent.ask('check_changes');
    execFileSync('git', ['apply'], { cwd: join(top, place), input: answer.slice(answer.indexOf('diff --git')) });
    expect(readFileSync(join(top, 'docs/b.md'), 'utf8')).toBe(`${P60}\n`);
  });

  it('counts from its own start in a folder that Git ignores', async () => {
    const top = repositoryWith({ '.gitignore': 'notes/', 'notes/a.md': P, 'notes/b.md': P });
    const agent = await agentIn(join(top, 'notes'));
    await agent.ask('check_changes');
    write(top, { 'notes/a.md': P60 });
    expect(await agent.ask('check_changes')).toContain('b.md:1 lacks the edit in a.md:1');
  });

  it('reports a new copy, and not the old ones', async () => {
    const folder = repositoryWith(COPIES);
    const agent = await agentIn(folder);
    write(folder, { 'new.md': KEYS });
    const answer = await agent.ask('check_changes');
    expect(answer).toContain('Identical to c.md:1');
    expect(answer).not.toContain('a.md');
  });

  it('counts from a ref', async () => {
    const folder = repositoryWith(COPIES);
    git(folder, 'branch', 'start');
    commit(folder, { 'new.md': KEYS });
    const agent = await agentIn(folder);
    expect(await agent.ask('check_changes')).toContain('Nothing was duplicated or left behind.');
    expect(await agent.ask('check_changes', { ref: 'start' })).toContain('identical: new.md:1');
    expect(await agent.errorOf('check_changes', { ref: 'nowhere' })).toContain('no commit named nowhere');
  });

  it('counts from its own start in a folder without Git', async () => {
    const folder = folderWith(COPIES);
    const agent = await agentIn(folder);
    expect(await agent.ask('check_changes')).toContain('0 files changed since this server started.');
    write(folder, { 'a.md': `${P60}\n` });
    expect(await agent.ask('check_changes')).toContain(`+${P60}`);
  });

  it('leaves the list of findings as it was', async () => {
    const folder = repositoryWith(COPIES);
    write(folder, { 'a.md': `${P60}\n`, 'new.md': P_REWORDED });
    const agent = await agentIn(folder);
    const before = await agent.ask('list_findings');
    await agent.ask('check_changes');
    expect(await agent.ask('list_findings')).toBe(before);
  });
});

describe('list_findings', () => {
  const FILES = { 'a.md': KEYS, 'b.md': KEYS, 'docs/c.md': P, 'docs/d.md': P60 };

  it('lists a conflict before a duplicate', async () => {
    const agent = await agentIn(folderWith(FILES));
    expect(await agent.ask('list_findings')).toMatch(
      /^In 4 files: 2 groups[^]*conflict: docs\/c\.md:1[^]*identical: a\.md:1/,
    );
  });

  it.each([{ path: 'docs' }, { kinds: ['conflict'] }, { limit: 1 }])('narrows the list to %o', async (wanted) => {
    const agent = await agentIn(folderWith(FILES));
    const answer = await agent.ask('list_findings', wanted);
    expect(answer).toContain('docs/d.md:1');
    expect(answer).not.toContain('a.md');
  });

  it('does not clear a path that is not checked', async () => {
    const agent = await agentIn(folderWith(FILES));
    expect(await agent.errorOf('list_findings', { path: 'dcos' })).toBe('No document at dcos is checked.');
  });

  it('leaves out a group as soon as it is accepted', async () => {
    const folder = folderWith(FILES);
    const agent = await agentIn(folder);
    const [, id] = /identical: .*\(group (\w+)\)/.exec(await agent.ask('list_findings'))!;
    duplens(folder, 'baseline', 'accept', id);
    expect(await agent.ask('list_findings')).toContain('1 group of copies');
  });
});

it('searches by a question', async () => {
  const agent = await agentIn(folderWith({ ...GUIDE, 'restore.md': RESTORE }));
  const answer = await agent.ask('search', { query: 'Can an upgrade be undone?', limit: 1 });
  expect(answer).toMatch(/^guide\.md:3 \(score [\d.]+\)\n {2}“Before you upgrade[^\n]*”$/);
});

it.each([GUIDE, {}])('compares two texts, with documents or without (%#)', async (files) => {
  const agent = await agentIn(folderWith(files));
  expect(await agent.ask('compare', { a: P, b: P60 })).toMatch(/^edited[^]*Conflict: A says 30 days, B says 60 days/);
});
