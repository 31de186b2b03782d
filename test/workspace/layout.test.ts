import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeLayout, reportLayout } from '../../src/reports/layout';
import { KEYS, NETWORK, P, Z } from '../support/samples';
import { Project } from './project';

const TWICE = `${KEYS}\n\n${KEYS}`;
const ENTRIES = `# 2.1.0\n\n${P}`;
const ITALIAN = 'Prima di aggiornare il server, fermare lo scheduler e copiare la cartella dei dati su un altro disco.';

const draftOf = (text: string) => ({ text, format: undefined, standalone: false });
const each = (paths: string[], text = P) => Object.fromEntries(paths.map((path) => [path, text]));
const configured = (layout: unknown) => ({ '.duplens.json': JSON.stringify({ layout }) });

async function layoutOf(files: Record<string, string>, paths: string[] = []) {
  return reportLayout(await new Project(files).scan(paths));
}

async function sourcesIn(files: Record<string, string>) {
  const { tree } = await new Project(files).scan();
  const pairs = Object.keys(files).map((path) => [path, tree.sourceOf(path)]);
  return Object.fromEntries(pairs.filter(([, source]) => source));
}

describe('frozen versions', () => {
  it.each([
    ['Docusaurus', 'docs/a.md', ['versioned_docs/version-1.0', 'versioned_docs/version-2.0']],
    ['Docusaurus with its docs elsewhere', 'docs/a.md', ['website/versioned_docs/version-29.7']],
    ['Hugo', 'content/docs/v3.10/a.md', ['content/docs/v3.2', 'content/docs/v3.9']],
    ['Antora', 'docs/2.x/a.md', ['docs/1.4', 'docs/2.0']],
    ['a folder for the latest', 'docs/latest/a.md', ['docs/1.0', 'docs/2.0']],
    ['an archive', 'docs/a.md', ['docs/archive/v1']],
    ['a name before the number', 'manual-5.1/a.md', ['manual-5.0', 'manual-5.1-rc1']],
  ])('are set aside in the manner of %s', async (_, current, frozen) => {
    const project = new Project(each([current, ...frozen.map((folder) => `${folder}/a.md`)]));
    const workspace = await project.scan();
    expect(workspace.index.paths()).toEqual([current]);
    expect(reportLayout(workspace).frozen).toEqual({ files: frozen.length, paths: frozen });
  });

  it('include one that shares no page with the current version', async () => {
    const { frozen } = await layoutOf({ 'v1/old.md': KEYS, 'v2/a.md': P, 'v3/a.md': P });
    expect(frozen.paths).toEqual(['v1', 'v2']);
  });

  it('leave the newest checked where Docusaurus has no other', async () => {
    const files = { 'README.md': KEYS, 'versioned_docs/version-1/a.md': P, 'versioned_docs/version-2/b.md': P };
    expect((await layoutOf(files)).frozen.paths).toEqual(['versioned_docs/version-1']);
  });

  it.each([
    ['the chapters of a course', { '1.1/exercise.md': P, '1.2/exercise.md': KEYS }],
    ['a lone version', { 'api/v1/users.md': P, 'guides/users.md': KEYS }],
    ['folders with one number', { 'week-1/a.md': P, 'week-2/a.md': P }],
  ])('are not seen in %s', async (_, files) => {
    expect((await layoutOf(files)).frozen.files).toBe(0);
  });

  it('include the only version that a locale has translated, if that is an earlier one', async () => {
    const { frozen } = await layoutOf({ ...each(['en/v1/a.md', 'en/v2/a.md']), 'zh/v1/a.md': Z });
    expect(frozen.paths).toEqual(['en/v1', 'zh/v1']);
  });

  it('are found in each locale', async () => {
    const plugin = 'i18n/fr/docusaurus-plugin-content-docs';
    const paths = ['docs/a.md', 'versioned_docs/version-1/a.md', `${plugin}/current/a.md`, `${plugin}/version-1/a.md`];
    expect((await new Project(each(paths)).scan()).index.paths().sort()).toEqual([paths[0], paths[2]]);
  });
});

describe('records', () => {
  it.each([
    ['CHANGELOG.md', 'CHANGELOG.md'],
    ['docs/release-notes.zh.md', 'docs/release-notes.zh.md'],
    ['docs/whats-new-in-5.rst', 'docs/whats-new-in-5.rst'],
    ['HISTORY.md', 'HISTORY.md'],
    ['更新日志.md', '更新日志.md'],
    ['notes/2024-03-05-launch.md', 'notes/2024-03-05-launch.md'],
    ['website/blog/launch.md', 'website/blog'],
    ['_posts/launch.md', '_posts'],
    ['docs/releases/2.1.md', 'docs/releases'],
  ])('such as %s are not held against anything', async (path, under) => {
    const project = new Project({ 'guide.md': P, [path]: ENTRIES });
    expect(await project.reported()).toEqual([]);
    expect(reportLayout(await project.scan()).records).toEqual({ files: 1, paths: [under] });
  });

  it('include the translation of one', async () => {
    const files = { 'docs/a.md': KEYS, 'blog/a.md': P, 'i18n/zh/docusaurus-plugin-content-blog/a.md': Z };
    expect((await layoutOf(files)).records.files).toBe(2);
  });

  it('do not include the history of a project, told year by year', async () => {
    expect((await layoutOf({ 'a.md': KEYS, 'history.md': `2015 was the start. ${P}` })).records.files).toBe(0);
  });

  it.each(['history/rome.md', 'api/history.md', 'release-notes-guide.md', 'changelog-generator/README.md'])(
    'do not include %s',
    async (path) => {
      expect(await new Project({ 'a.md': P, [path]: P }).reported()).toEqual(['a.md', path]);
    },
  );
});

describe('locales', () => {
  it.each([
    ['a plain README', 'README.md', 'README.zh.md'],
    ['a README with an underscore', 'README.md', 'README_CN.md'],
    ['two marked names', 'guide.en-US.md', 'guide.zh-CN.md'],
    ['MkDocs', 'docs/en/docs/a.md', 'docs/zh-hant/docs/a.md'],
    ['VitePress', 'docs/guide/a.md', 'docs/zh/guide/a.md'],
    ['Hugo with a folder for each', 'content/a.md', 'content.zh/a.md'],
    ['Sphinx', 'doc/a.rst', 'doc/translations/zh_CN/a.rst'],
    ['Docusaurus', 'site/docs/a.mdx', 'site/i18n/zh-Hans/docusaurus-plugin-content-docs/current/a.md'],
    ['a mark that stands twice', 'en/a.md', 'zh/a_zh.md'],
  ])('are paired and kept apart in the manner of %s', async (_, source, translation) => {
    const files = { [source]: P, [translation]: `${Z}\n\n${P}` };
    expect(await sourcesIn(files)).toEqual({ [translation]: source });
    expect(await new Project(files).reported()).toEqual([]);
  });

  it('are each checked within themselves', async () => {
    const files = { ...each(['en/a.md', 'en/b.md', 'fr/a.md']), ...each(['zh/a.md', 'zh/b.md'], Z) };
    expect(await new Project(files).reported()).toEqual(['en/a.md', 'en/b.md', 'zh/a.md', 'zh/b.md']);
  });

  it.each([
    ['en', P],
    ['zh', Z],
  ])('compare a page outside them with the locale of its language, %s', async (locale, text) => {
    const files = { 'README.md': text, 'docs/en/a.md': P, 'docs/zh/a.md': Z };
    expect(await new Project(files).reported()).toEqual(['README.md', `docs/${locale}/a.md`]);
  });

  it('never part two pages that have no mark', async () => {
    const files = { 'guide.md': P, 'guide.zh.md': Z, 'handbook.md': [Z, Z, Z, P].join('\n\n') };
    expect(new Set(await new Project(files).reported())).toEqual(new Set(Object.keys(files)));
  });

  it('take the plain page for the source, whatever its language', async () => {
    expect(await sourcesIn({ 'README.md': Z, 'README.en.md': P })).toEqual({ 'README.en.md': 'README.md' });
  });

  it('take the locale with clearly the most pages for the source', async () => {
    expect(await sourcesIn({ 'en/a.md': P, ...each(['zh/a.md', 'zh/b.md'], Z) })).toEqual({ 'en/a.md': 'zh/a.md' });
  });

  it('take a doubtful code for one if its pages are in another language', async () => {
    expect(await sourcesIn({ 'a.md': P, 'it/a.md': ITALIAN })).toEqual({ 'it/a.md': 'a.md' });
  });

  it.each([
    ['two departments', ['hr/onboarding.md', 'it/onboarding.md']],
    ['a word at the end of a name', ['user.md', 'user_id.md']],
    ['a folder that translates nothing', ['a.md', 'de/b.md']],
  ])('are not seen in %s', async (_, paths) => {
    expect(await new Project(each(paths)).reported()).toEqual(paths);
  });
});

describe('what the user asks for', () => {
  const versions = { ...each(['docs/a.md', 'versioned_docs/version-1/a.md']), 'versioned_docs/version-1/b.md': TWICE };

  it('checks a named record', async () => {
    const project = new Project(each(['docs/a.md', 'CHANGELOG.md']));
    expect(await project.reported(['.', 'CHANGELOG.md'])).toEqual(['CHANGELOG.md', 'docs/a.md']);
  });

  it('checks all of a named folder of posts', async () => {
    const posts = ['blog/2024-01-05-a.md', 'blog/about.md'];
    expect(await new Project(each(posts)).reported(['blog'])).toEqual(posts);
  });

  it('compares two named versions with each other', async () => {
    expect(await new Project(each(['v1/a.md', 'v2/a.md'])).reported(['v1', 'v2'])).toEqual(['v1/a.md', 'v2/a.md']);
  });

  it('checks each version within itself if only their folder is named', async () => {
    const reported = await new Project(versions).reported(['docs', 'versioned_docs']);
    expect(new Set(reported)).toEqual(new Set(['versioned_docs/version-1/b.md']));
  });

  it('sets nothing aside in a reference library', async () => {
    const project = new Project(each(['essay.md', 'sources/blog/post.md', 'sources/other.md']));
    const [finding] = (await project.scan(['essay.md'], { against: ['sources'] })).findings('essay.md');
    expect(finding.matchCount).toBe(2);
  });

  it('checks an open frozen page within its version, until it is closed', async () => {
    const project = new Project({ ...versions, 'versioned_docs/version-1/b.md': P });
    const workspace = await project.scan();
    const path = 'versioned_docs/version-1/a.md';
    workspace.setDraft(project.fileOf(path), draftOf(P));
    const [{ matches }] = workspace.findings(path);
    expect(matches.map(({ place }) => place.document.path)).toEqual(['versioned_docs/version-1/b.md']);
    expect(workspace.index.paths().filter(workspace.isReported).sort()).toEqual(['docs/a.md', path]);
    workspace.setDraft(project.fileOf(path), undefined);
    expect(workspace.index.paths()).toEqual(['docs/a.md']);
  });

  it('checks an open record against the pages, and none of them against it', async () => {
    const project = new Project(each(['a.md', 'CHANGELOG.md']));
    const workspace = await project.scan();
    workspace.setDraft(project.fileOf('CHANGELOG.md'), draftOf(P));
    expect(['CHANGELOG.md', 'a.md'].map((path) => workspace.findings(path).length)).toEqual([1, 0]);
  });
});

describe('the config', () => {
  it('turns every guess off', async () => {
    const paths = ['CHANGELOG.md', 'en/v1/a.md', 'en/v2/a.md', 'zh/v2/a.md'];
    const project = new Project({ ...each(paths), ...configured(false) });
    expect(await project.reported()).toEqual(paths);
    expect(describeLayout(await project.scan())).toEqual([]);
  });

  it('names the current version', async () => {
    const files = { ...each(['v1/a.md', 'v2/a.md', 'v3/a.md']), ...configured({ current: ['v2/**'] }) };
    expect((await layoutOf(files)).frozen.paths).toEqual(['v1', 'v3']);
  });

  it('has two live versions checked, each within itself', async () => {
    const files = { ...each(['v1/a.md', 'v1/b.md', 'v2/a.md']), ...configured({ current: ['v1', 'v2'] }) };
    expect(await new Project(files).reported()).toEqual(['v1/a.md', 'v1/b.md']);
  });

  it('has a record checked', async () => {
    const files = { ...each(['a.md', 'blog/b.md']), ...configured({ current: ['blog'] }) };
    expect(await new Project(files).reported()).toEqual(['a.md', 'blog/b.md']);
  });

  it('adds frozen versions and records', async () => {
    const layout = configured({ frozen: ['old'], records: ['minutes/**'] });
    expect(await layoutOf({ ...each(['a.md', 'old/a.md', 'minutes/may.md']), ...layout })).toMatchObject({
      frozen: { paths: ['old'] },
      records: { paths: ['minutes'] },
    });
  });

  it('gives folders their locales, and names the source', async () => {
    const layout = configured({ locales: { english: 'en', chinese: 'zh' }, sourceLocale: 'zh' });
    const files = { 'english/a.md': P, 'chinese/a.md': Z, ...layout };
    expect(await sourcesIn(files)).toEqual({ 'english/a.md': 'chinese/a.md' });
  });

  it('says that a folder is no locale', async () => {
    const files = { ...each(['a.md', 'de/a.md']), ...configured({ locales: { de: false } }) };
    expect(await new Project(files).reported()).toEqual(['a.md', 'de/a.md']);
  });
});

describe('a baseline from before a file was set aside', () => {
  async function acceptedWithoutLayout(keepInSync: boolean) {
    const project = new Project(each(['docs/a.md', 'CHANGELOG.md']));
    const workspace = await project.scan([], { ignoresLayout: true });
    const copies = workspace.index.documents().map(({ paragraphs }) => paragraphs[0]);
    (await workspace.openBaseline()).accept(copies, keepInSync);
    return project;
  }

  it('keeps its groups through an update', async () => {
    const project = await acceptedWithoutLayout(false);
    const before = project.read('.duplens-baseline.json');
    (await project.scan()).baseline!.acceptAll(false);
    expect(project.read('.duplens-baseline.json')).toBe(before);
  });

  it('holds when that file is opened', async () => {
    const project = await acceptedWithoutLayout(false);
    const workspace = await project.scan();
    workspace.setDraft(project.fileOf('CHANGELOG.md'), draftOf(P));
    expect(workspace.findings('CHANGELOG.md')).toEqual([]);
  });

  it('still keeps that file in sync', async () => {
    const project = await acceptedWithoutLayout(true);
    project.write({ 'docs/a.md': P.replace('30', '60') });
    const stale = (await project.scan()).outOfSync().filter(({ isEdited }) => !isEdited);
    expect(stale.map(({ place }) => place.document.path)).toEqual(['CHANGELOG.md']);
  });
});

it('says what it set aside, how many files, and how to change that', async () => {
  const project = new Project(each(['CHANGELOG.md', 'en/v1/a.md', 'en/v1/b.md', 'en/v2/a.md', 'zh/v2/a.md']));
  expect(describeLayout(await project.scan()).map(({ text }) => text)).toEqual([
    'Set aside 2 files of frozen versions: en/v1',
    'Set aside 1 file of changelogs, release notes or posts: CHANGELOG.md',
    'Each locale is compared within itself: en (1 file), zh (1 file)',
    'To change this, set "layout" in .duplens.json. "layout": false or --no-layout turns it off.',
  ]);
});

it('reports after any changes to the tree what a fresh scan reports', async () => {
  const folders = fc.constantFrom('', 'en/', 'zh/', 'v1/', 'v2/', 'zh/v1/', 'blog/');
  const steps = fc.record({
    path: fc.tuple(folders, fc.constantFrom('a.md', 'b.md', 'a.zh.md')).map((parts) => parts.join('')),
    text: fc.constantFrom(P, Z, KEYS, undefined),
  });
  const property = fc.asyncProperty(fc.array(steps, { minLength: 5, maxLength: 15 }), async (history) => {
    const project = new Project({ 'README.md': NETWORK });
    const workspace = await project.scan();
    for (const { path, text } of history) {
      project.write({ [path]: text ?? '' });
      if (text === undefined) project.delete(path);
      await workspace.sync({ isStale: (file) => file === project.fileOf(path) });
      const reported = workspace.index.paths().flatMap((inPath) => workspace.findings(inPath).map(() => inPath));
      expect(reported.sort()).toEqual(await project.reported());
    }
  });
  await fc.assert(property, { seed: 14, numRuns: 40 });
});
