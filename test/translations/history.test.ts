import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import type { ScanOptions } from '../../src/api/index';
import { describeLag, lagDetails } from '../../src/reports/translation-messages';
import { runGitChecks } from '../../src/workspace/git-checks';
import { openWorkspace } from '../../src/workspace/open-workspace';
import { laggingTranslations } from '../../src/workspace/translations';
import { git } from '../git/real-git';
import { commitAs, repositoryOf, useOwnCache } from '../history/repository';
import { folderWith, write } from '../support/on-disk';
import { code, GUIDE, GUIDE_ZH, page, withoutLastSection } from './pages';

useOwnCache();

const BOTH = { 'README.md': GUIDE, 'README.zh.md': GUIDE_ZH };
const RENAMED = GUIDE.replace('larder share', 'larder invite');
const CHANGED = 'Changed: Run larder invite to let the other people in your home see the pantry.';
const NEW_PARAGRAPH = 'A guest sees only the shelves that you choose, and can change none.';

async function lagsIn(cwd: string, { changed, history }: ScanOptions = { history: true }) {
  const workspace = await openWorkspace(['.'], { cwd });
  await runGitChecks(workspace, { changed, history, warn: () => undefined });
  return laggingTranslations(workspace);
}

async function detailsIn(cwd: string, options?: ScanOptions) {
  const lags = await lagsIn(cwd, options);
  return lags.flatMap(lagDetails).map(({ message }) => message);
}

describe('a paragraph of the source', () => {
  it('is reported if its command changed after it was translated', async () => {
    const lags = await lagsIn(repositoryOf(BOTH, { 'README.md': RENAMED }));
    expect(lags.map(describeLag)).toEqual([
      'This translation lags behind README.md: 1 paragraph changed since 2024-03-02',
    ]);
  });

  it.each([
    ['gains a sentence', GUIDE.replace('the pantry.', `the pantry. ${NEW_PARAGRAPH}`), /^Changed: Run larder share/],
    ['is negated', GUIDE.replace('it keeps every', 'it never keeps every'), /^Changed: Each night/],
    ['is new', page(GUIDE, NEW_PARAGRAPH), /^Added: A guest sees/],
  ])('is reported if it %s', async (_, source, detail) => {
    expect(await detailsIn(repositoryOf(BOTH, { 'README.md': source }))).toEqual([expect.stringMatching(detail)]);
  });

  it.each([
    ['wrapped and styled', GUIDE.replace('another disk, and', '**another disk**,\nand')],
    ['polished', GUIDE.replace('in case you need it', 'should you need it')],
    ['given a link', GUIDE.replace('the pantry', '[the pantry](pantry_2.md)')],
  ])('is not reported if it is only %s', async (_, source) => {
    expect(await detailsIn(repositoryOf(BOTH, { 'README.md': source }))).toEqual([]);
  });

  it('is not reported if one commit changed both sides', async () => {
    const translation = GUIDE_ZH.replace('larder share', 'larder invite');
    expect(await detailsIn(repositoryOf(BOTH, { 'README.md': RENAMED, 'README.zh.md': translation }))).toEqual([]);
  });

  it('is not reported if the translation had the change first', async () => {
    const ahead = { 'README.zh.md': GUIDE_ZH.replace('larder share', 'larder invite') };
    expect(await detailsIn(repositoryOf(BOTH, ahead, { 'README.md': RENAMED }))).toEqual([]);
  });

  it('is not reported once its translation is edited, even with no commit', async () => {
    const cwd = repositoryOf(BOTH, { 'README.md': RENAMED });
    write(cwd, { 'README.zh.md': GUIDE_ZH.replace('larder share', 'larder invite') });
    expect(await detailsIn(cwd)).toEqual([]);
  });

  it('is still reported after a sweep over both sides', async () => {
    const sweep = {
      'README.md': RENAMED.replaceAll('Larder', 'Pantry'),
      'README.zh.md': GUIDE_ZH.replaceAll('Larder', 'Pantry'),
    };
    expect(await detailsIn(repositoryOf(BOTH, { 'README.md': RENAMED }, sweep))).toEqual([CHANGED]);
  });

  it('is still reported after the translation is only formatted', async () => {
    const formatted = { 'README.zh.md': GUIDE_ZH.replace('食品柜', '**食品柜**') };
    expect(await detailsIn(repositoryOf(BOTH, { 'README.md': RENAMED }, formatted))).toEqual([CHANGED]);
  });

  it('is still reported after the translation is renamed', async () => {
    const cwd = repositoryOf(BOTH, { 'README.md': RENAMED });
    renameSync(join(cwd, 'README.zh.md'), join(cwd, 'README.zh-CN.md'));
    commitAs(cwd, 'Rename');
    expect(await detailsIn(cwd)).toEqual([CHANGED]);
  });
});

it('reports a code block that changed, though its comments were translated', async () => {
  const cwd = repositoryOf(
    {
      'README.md': page(GUIDE, code('larder share # invite')),
      'README.zh.md': page(GUIDE_ZH, code('larder share # 邀请')),
    },
    { 'README.md': page(GUIDE, code('larder share --all # invite')) },
  );
  expect(await detailsIn(cwd)).toEqual([expect.stringContaining('Changed: larder share --all')]);
});

describe('without a whole history', () => {
  const source = RENAMED.replace('## Sharing', `## Guests\n\n${NEW_PARAGRAPH}\n\n## Sharing`);

  it('gives only what is missing in a shallow clone', async () => {
    const clone = folderWith();
    git(clone, 'clone', '-q', '--depth=2', pathToFileURL(repositoryOf(BOTH, { 'README.md': source })).href, '.');
    expect(await detailsIn(clone)).toEqual(['Missing section: Guests']);
  });

  it('gives only what is missing outside a repository', async () => {
    expect(await detailsIn(folderWith({ ...BOTH, 'README.md': source }))).toEqual(['Missing section: Guests']);
  });
});

describe('with --changed', () => {
  const lagging = { 'README.md': GUIDE, 'README.zh.md': withoutLastSection(GUIDE_ZH) };

  it('reports what the change wrote in a source, and not the older lag', async () => {
    const cwd = repositoryOf(lagging);
    write(cwd, { 'README.md': GUIDE.replace('expires first.', `expires first. ${NEW_PARAGRAPH}`) });
    expect(await detailsIn(cwd, { changed: true })).toEqual([expect.stringMatching(/^Changed: Larder keeps/)]);
  });

  it('reports nothing for an edit to a translation that already lagged', async () => {
    const cwd = repositoryOf(lagging);
    write(cwd, { 'README.zh.md': lagging['README.zh.md'].replace('夜里', '晚上') });
    expect(await detailsIn(cwd, { changed: true })).toEqual([]);
  });

  it('reports all that a new translation lacks', async () => {
    const cwd = repositoryOf({ 'README.md': GUIDE });
    write(cwd, lagging);
    expect(await detailsIn(cwd, { changed: true })).toEqual(['Missing section: Sharing']);
  });
});

it('puts the page that lacks the most first', async () => {
  const short = withoutLastSection(GUIDE_ZH);
  const cwd = folderWith({
    'en/a.md': GUIDE,
    'en/b.md': GUIDE,
    'zh/a.md': short,
    'zh/b.md': withoutLastSection(short),
  });
  const lags = await lagsIn(cwd, {});
  expect(lags.map(({ place }) => place.document.path)).toEqual(['zh/b.md', 'zh/a.md']);
});
