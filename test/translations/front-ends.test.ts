import { describe, expect, it } from 'vitest';
import { repositoryOf } from '../history/repository';
import { Client } from '../support/client';
import { MemoryClient } from '../support/memory-client';
import { duplens, folderWith, scanJson, write } from '../support/on-disk';
import { GUIDE, GUIDE_ZH, withoutLastSection } from './pages';

const CONFLICTING = { 'README.md': GUIDE, 'README.zh.md': GUIDE_ZH.replace('30', '60') };
const LAGGING = { 'README.md': GUIDE, 'README.zh.md': withoutLastSection(GUIDE_ZH) };
const BACKUPS_LINE = 6;
const withSeverity = (lagging: string) => ({ ...LAGGING, '.duplens.json': JSON.stringify({ severity: { lagging } }) });

describe('a value that differs from its translation', () => {
  it('is one conflict of a scan, seen from both pages', () => {
    const { summary, findings } = scanJson(folderWith(CONFLICTING));
    expect(summary).toMatchObject({ distinctConflicts: 1, duplicated: 0 });
    expect(findings).toMatchObject([
      { path: 'README.md', matches: [{ path: 'README.zh.md', conflicts: [{ here: '30', there: '60' }] }] },
      { path: 'README.zh.md', matches: [{ path: 'README.md', conflicts: [{ here: '60', there: '30' }] }] },
    ]);
  });

  it('can be accepted, until it changes again', () => {
    const cwd = folderWith(CONFLICTING);
    expect(duplens(cwd, 'scan', '--update-baseline').status).toBe(0);
    expect(duplens(cwd, 'scan').status).toBe(0);
    write(cwd, { 'README.md': GUIDE.replace('30', '45') });
    expect(duplens(cwd, 'scan').status).toBe(1);
  });

  it('cannot be kept in sync', () => {
    const cwd = folderWith(CONFLICTING);
    const { stderr } = duplens(cwd, 'baseline', 'accept', scanJson(cwd).findings[0].group, '--keep-in-sync');
    expect(stderr).toContain('A text and its translation cannot be kept in sync.');
  });

  it('is not changed by the fix command', () => {
    const cwd = folderWith(CONFLICTING);
    expect(duplens(cwd, 'fix', '--group', scanJson(cwd).findings[0].group).stdout).not.toContain('@@');
  });

  it.each(['README.md', 'README.zh.md'])('has no fix that takes text between the languages, in %s', async (name) => {
    const client = await MemoryClient.start(CONFLICTING);
    await client.open(name);
    await client.expectMessages(name, [expect.stringContaining('60')]);
    const titles = (await client.actions(name, BACKUPS_LINE)).map(({ title }) => title);
    expect(titles).toContain('Accept these copies');
    expect(titles.filter((title) => /Update|Take|Replace|Extract|sync/.test(title))).toEqual([]);
  });

  it('is one diagnostic in a source, however many translations have it', async () => {
    const translations = ['zh', 'zh-TW', 'ja', 'ko'].map((code) => [`README.${code}.md`, CONFLICTING['README.zh.md']]);
    const client = await MemoryClient.start({ 'README.md': GUIDE, ...Object.fromEntries(translations) });
    await client.open('README.md');
    const [diagnostic] = await client.expectMessages('README.md', [expect.stringContaining('60')]);
    expect(diagnostic.relatedInformation).toHaveLength(4);
  });
});

describe('a page that lags', () => {
  it('does not fail a scan', () => {
    expect(duplens(folderWith(LAGGING), 'scan').status).toBe(0);
  });

  it('fails a scan if it is made a warning', () => {
    expect(duplens(folderWith(withSeverity('warning')), 'scan').status).toBe(1);
  });

  it('can be switched off', () => {
    expect(scanJson(folderWith(LAGGING)).lagging).toHaveLength(1);
    expect(scanJson(folderWith(withSeverity('off'))).lagging).toEqual([]);
  });

  it('has one diagnostic, which goes when the section is typed', async () => {
    const client = await MemoryClient.start(LAGGING);
    await client.open('README.zh.md');
    const message = 'This translation lags behind README.md: 1 section missing';
    const diagnostics = await client.expectMessages('README.zh.md', [message]);
    expect(diagnostics).toMatchObject([
      { severity: 3, code: 'lagging', relatedInformation: [{ message: 'Missing section: Sharing' }] },
    ]);
    await client.edit('README.zh.md', GUIDE_ZH);
    await client.expectMessages('README.zh.md', []);
  });

  it('shows what Git knows in the editor', async () => {
    const changed = { 'README.md': GUIDE.replace('larder share', 'larder invite') };
    const client = await Client.start([repositoryOf({ 'README.md': GUIDE, 'README.zh.md': GUIDE_ZH }, changed)], {
      reworded: false,
    });
    await client.open('README.zh.md');
    await client.expectMessages('README.zh.md', [expect.stringContaining('1 paragraph changed since 2024-03-02')]);
  });
});

it('takes a page that the source locale lacks for no translation', () => {
  const files = { 'en/a.md': GUIDE, 'en/b.md': GUIDE, 'zh/a.md': GUIDE_ZH, 'ja/a.md': GUIDE_ZH };
  const own = { 'zh/style.md': GUIDE_ZH, 'ja/style.md': GUIDE_ZH.replace('30', '60') };
  const { findings } = scanJson(folderWith({ ...files, ...own }));
  const matched = findings.filter(({ path }: { path: string }) => path === 'zh/style.md');
  expect(JSON.stringify(matched)).toContain('zh/a.md');
  expect(JSON.stringify(matched)).not.toContain('ja/style.md');
});
