import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/engine/edits/text-edit';
import { editsOfPages } from '../../src/engine/extraction/plan';
import { sectionsOf } from '../../src/engine/sections/sections';
import { stayingMessage } from '../../src/reports/extraction-messages';
import { extractionPlanOf } from '../../src/workspace/extracting/extracting';
import { openWorkspace } from '../../src/workspace/open-workspace';
import { prose } from '../sites/samples';
import { MemoryFileSystem } from '../support/memory-file-system';
import { Z } from '../support/samples';

type Texts = Record<string, string>;

const PROJECT = resolve('/project');
const T = 'Keep the spare keys in a safe place that two people know of, and change them every spring without fail.';
const NAME = 'keep-the-spare-keys';
const wrapped = (indent = '') => T.replace(', ', `,\n${indent}`);

const SPHINX = { 'conf.py': '' };
const MKDOCS = { 'mkdocs.yml': 'markdown_extensions:\n  - pymdownx.snippets\n' };
const DOCUSAURUS = { 'docusaurus.config.js': '' };
const VITEPRESS = { '.vitepress/config.ts': '' };
const HUGO = { 'hugo.toml': '' };
const LATEX = { 'main.tex': '\\documentclass{book}' };
const INTRO = '# Title\n\nIntro.\n\n';

function open(files: Texts) {
  const fileSystem = new MemoryFileSystem();
  for (const [path, text] of Object.entries(files)) fileSystem.writeFile(resolve(PROJECT, path), text);
  return openWorkspace(['.'], { cwd: PROJECT, fileSystem });
}

/** Extracts the first section, or else all the paragraphs as copies of one. Gives the files that it would write. */
async function extract(files: Texts, to?: string) {
  const workspace = await open(files);
  const section = sectionsOf(workspace).at(0);
  const places = section?.places ?? workspace.index.documents().flatMap(({ paragraphs }) => paragraphs);
  const duplicates = { kind: section ? 'section' : 'paragraph', places } as const;
  const { extraction, staying } = extractionPlanOf(workspace, duplicates, () => undefined, to && resolve(PROJECT, to));
  const written: Texts = {};
  if (extraction?.text) written[workspace.pathOf(resolve(extraction.file))] = extraction.text;
  for (const [{ path, text }, edits] of editsOfPages(extraction?.copies ?? [])) written[path] = applyEdits(text, edits);
  return { written, reasons: staying.map(stayingMessage) };
}

/** A site in which a page stands twice. */
const twice = (config: Texts, path: string, text: string) => ({
  ...config,
  [path]: text,
  [path.replace(/\.\w+$/, '-again$&')]: text,
});

const INCLUDES = [
  ['Sphinx', SPHINX, 'guide/a.rst', `_snippets/${NAME}.rst.txt`, `.. include:: /_snippets/${NAME}.rst.txt`],
  ['Asciidoctor', {}, 'guide/a.adoc', `guide/_includes/${NAME}.adoc`, `include::_includes/${NAME}.adoc[]`],
  ['Antora', {}, 'modules/m/pages/a.adoc', `modules/m/partials/${NAME}.adoc`, `include::partial$${NAME}.adoc[]`],
  ['LaTeX', LATEX, 'parts/a.tex', `snippets/${NAME}.tex`, `\\input{snippets/${NAME}.tex}%`],
  ['MkDocs', MKDOCS, 'docs/a.md', `snippets/${NAME}.md`, `--8<-- "snippets/${NAME}.md"`],
  ['VitePress', VITEPRESS, 'a.md', `.vitepress/parts/${NAME}.md`, `<!--@include: ./.vitepress/parts/${NAME}.md-->`],
  ['Hugo', HUGO, 'content/a.md', `layouts/shortcodes/snippets/${NAME}.md`, `{{% snippets/${NAME} %}}`],
] as const;

describe.each(INCLUDES)('in %s', (_, config, page, snippet, include) => {
  const files = twice(config, page, `Intro.\n\n${T}\n`);

  it('moves the text to the usual place, and includes it', async () => {
    const { written } = await extract(files);
    expect(written).toEqual(twice({ [snippet]: `${T}\n` }, page, `Intro.\n\n${include}\n`));
  });

  it('leaves no paragraph where the text was', async () => {
    const { written } = await extract(files);
    const { index } = await open({ ...files, ...written });
    expect(index.document(page)?.paragraphs).toEqual([]);
  });
});

describe('the copies', () => {
  it('may be wrapped and indented differently', async () => {
    const { written } = await extract({ ...SPHINX, 'a.rst': `- ${wrapped('  ')}\n`, 'b.rst': `${T}\n` }, 's.inc');
    expect(written).toEqual({
      's.inc': `${wrapped()}\n`,
      'a.rst': '- .. include:: /s.inc\n',
      'b.rst': '.. include:: /s.inc\n',
    });
  });

  it('may be wrapped between Chinese characters', async () => {
    const files = { ...SPHINX, 'a.rst': Z, 'b.rst': Z.replace(/\p{sc=Han}(?=\p{sc=Han})/u, '$&\n') };
    expect((await extract(files)).reasons).toEqual([]);
  });

  it.each([
    ['a link', `${T} [More](b.md)`, `${T} [More](c.md)`],
    ['emphasis', T, T.replace('safe', '*safe*')],
    ['a forced line break', T, T.replace(', ', ',  \n')],
  ])('go ahead without one that differs in %s', async (_, common, other) => {
    const { written, reasons } = await extract({ ...twice(MKDOCS, 'docs/a.md', common), 'docs/z.md': other });
    expect(Object.keys(written).sort()).toEqual(['docs/a-again.md', 'docs/a.md', `snippets/${NAME}.md`]);
    expect(reasons).toEqual(['docs/z.md:1 stays as it is: its words, markup or links differ from the other copies.']);
  });

  it('must be wrapped alike where line breaks show', async () => {
    const config = { 'mkdocs.yml': 'markdown_extensions: [nl2br, pymdownx.snippets]' };
    expect((await extract({ ...config, 'docs/a.md': T, 'docs/b.md': wrapped() })).written).toEqual({});
  });

  it('must be in one site', async () => {
    const { reasons } = await extract({ 'a/conf.py': '', 'a/a.rst': T, 'b/conf.py': '', 'b/b.rst': T });
    expect(reasons[0]).toBe('a/a.rst:1 stays as it is: it is in another site than the other copies.');
  });

  it('keep their line ends, and give them to the snippet', async () => {
    const page = `.. note:: ${wrapped('    ')}\n\n    More.\n`.replaceAll('\n', '\r\n');
    const { written } = await extract(twice(SPHINX, 'a.rst', page), 's.inc');
    expect(written['a.rst']).toBe('.. note::\r\n\r\n    .. include:: /s.inc\r\n\r\n    More.\r\n');
    expect(written['s.inc']).toBe(`${wrapped()}\n`.replaceAll('\n', '\r\n'));
  });

  it('name the module of a partial that is not in their own', async () => {
    const files = { 'modules/a/pages/a.adoc': `NOTE: ${T}`, 'modules/b/pages/b.adoc': `NOTE: ${T}` };
    const { written } = await extract(files, 'modules/a/partials/s.adoc');
    expect(written['modules/b/pages/b.adoc']).toBe('include::a:partial$s.adoc[]');
    expect(written['modules/a/partials/s.adoc']).toBe(`NOTE: ${T}\n`);
  });

  it('count the path from the main file of their own document in LaTeX', async () => {
    const paper = `\\documentclass{article}\n\\begin{document}\n\n${T}\n\n\\end{document}\n`;
    const { written } = await extract({ 'a/paper.tex': paper, 'b/paper.tex': paper }, 'a/s.tex');
    expect(written['b/paper.tex']).toBe(paper.replace(T, '\\input{../a/s.tex}%'));
  });

  it.each([
    ['no site', {}, 'a.md', T, 'no way to include'],
    ['a README', {}, 'README.adoc', T, 'no way to include'],
    ['snippets that are off', { 'mkdocs.yml': 'site_name: a' }, 'docs/a.md', T, 'does not enable pymdownx.snippets'],
    ['a table', MKDOCS, 'docs/a.md', `| A |\n|---|\n| ${T} |`, 'table cell'],
    ['a quotation', MKDOCS, 'docs/a.md', `> ${T}`, 'after “>”'],
    ['a template', MKDOCS, 'docs/a.md', `${T} {{ version }}`, '“{{ version }}” must stay'],
    ['a tight list', VITEPRESS, 'a.md', `- ${T}\n- Next`, 'cannot be parted'],
    ['a literal block', SPHINX, 'a.rst', `${T}::\n\n  code`, 'cannot be parted'],
    ['an indented block', SPHINX, 'a.rst', `${T}\n\n  Quoted.`, 'cannot be parted'],
    ['a directive’s argument', SPHINX, 'a.rst', `.. deprecated:: 2\n   ${T}`, 'after “.. deprecated:: 2”'],
    ['an unknown directive', SPHINX, 'a.rst', `.. mine::\n\n   ${T}`, 'after “.. mine::”'],
    ['an item with text right under it', SPHINX, 'a.rst', `- ${T}\nMore.`, 'cannot be parted'],
    ['an admonition’s option', SPHINX, 'a.rst', `.. note:: ${T}\n   :class: wide`, 'cannot be parted'],
    ['an attribution', SPHINX, 'a.rst', `Intro.\n\n  Said.\n\n  -- ${T}`, '“--” must stay'],
    ['Jinja', { 'conf.py': "app.connect('source-read', fill)" }, 'a.rst', `${T} {{ v }}`, '“{{ v }}” must stay'],
    ['an example in Antora', { 'antora.yml': '' }, 'modules/m/examples/a.adoc', T, 'no way to include'],
    ['a page in CommonMark', DOCUSAURUS, 'docs/a.md', `---\nformat: md\n---\n${INTRO}${T}`, 'no way to include'],
    ['a macro’s argument', LATEX, 'a.tex', `\\mine{\n\n${T}\n\n}`, 'after “{”'],
    ['a shortcode', HUGO, 'content/a.md', `{{< box >}}\n\n${T}\n\n{{< /box >}}`, 'after “{{< box >}}”'],
    ['a page’s description', DOCUSAURUS, 'docs/a.md', `# Title\n\n${T}`, 'title or description'],
    ['a reference', DOCUSAURUS, 'docs/a.md', `${INTRO}${T} [Home]\n\n[home]: /`, '“[Home]” must stay'],
    ['a footnote', DOCUSAURUS, 'docs/a.md', `${INTRO}${T}[^1]\n\n[^1]: Note.`, '“[^1]” must stay'],
    ['a component', DOCUSAURUS, 'docs/a.mdx', `${INTRO}${T} <Badge />`, '“<Badge” must stay'],
    ['an item of a list', DOCUSAURUS, 'docs/a.md', `${INTRO}- One\n\n  ${T}`, 'would change the list'],
    [
      'an include by lines',
      { ...SPHINX, 'z.rst': '.. include:: a.rst\n   :start-line: 3\n' },
      'a.rst',
      T,
      'z.rst includes a part of this file',
    ],
  ])('stay, and say why, for %s', async (_, config, page, text, reason) => {
    const { written, reasons } = await extract(twice(config, page, text));
    expect(written).toEqual({});
    expect(reasons.find((each) => each.startsWith(`${page}:`))).toContain(reason);
  });
});

describe('a partial', () => {
  it('is imported once, below the front matter', async () => {
    const page = `---\ndescription: A\n---\n\n${T}\n\nBetween.\n\n${T}\n`;
    const { written } = await extract({ ...DOCUSAURUS, 'docs/a.md': page }, 'docs/_keys.mdx');
    const imported = "---\n\nimport KeysSnippet from './_keys.mdx';\n\n";
    expect(written['docs/a.md']).toBe(page.replace('---\n\n', imported).replaceAll(T, '<KeysSnippet />'));
  });

  it('has the addresses of files rebased, and those that the browser follows as they were', async () => {
    const page = (folder: string) => `${INTRO}${T} [A](${folder}c.md#x) [B](route) \`[C](c.md)\``;
    const files = { ...DOCUSAURUS, 'docs/a.md': page(''), 'docs/deep/b.md': page('../'), 'docs/c.md': '' };
    const { written } = await extract(files, 'docs/_parts/more/s.mdx');
    expect(written['docs/_parts/more/s.mdx']).toBe(`${T} [A](../../c.md#x) [B](route) \`[C](c.md)\`\n`);
  });

  it('is not shared by copies whose one address leads to two files', async () => {
    const page = `${INTRO}${T} [A](./c.md)`;
    const files = { ...DOCUSAURUS, 'docs/a.md': page, 'docs/c.md': '', 'docs/deep/b.md': page, 'docs/deep/c.md': '' };
    expect((await extract(files)).written).toEqual({});
  });
});

describe('a section', () => {
  const CODE = '```sh\nfirst\n\nsecond\n```';
  const SHARED = `## Keys\n\n${T}\n\n${CODE}\n\n${prose(1)}`;
  const pagesWith = (config: Texts, a: string, b: string) => ({ ...config, 'docs/a.md': a, 'docs/b.md': b });

  it('moves with its heading and code, and without the title or the next heading', async () => {
    const page = (own: string) => `# Title\n\n${SHARED}\n\n## Next\n\n${own}\n`;
    const { written } = await extract(pagesWith(MKDOCS, page('One.'), page('Two.')), 's.md');
    expect(written['s.md']).toBe(`${SHARED}\n`);
    expect(written['docs/a.md']).toBe('# Title\n\n--8<-- "s.md"\n\n## Next\n\nOne.\n');
  });

  it('stops before a file that Sphinx would look for beside the snippet', async () => {
    const page = `${T}\n\n${prose(1)}\n\n.. raw:: html\n   :file: chart.html\n\n${prose(2)}\n`;
    const { written } = await extract(twice(SPHINX, 'a.rst', page), 's.inc');
    expect(written['s.inc']).toBe(`${T}\n\n${prose(1)}\n`);
  });

  it('leaves a heading whose level differs', async () => {
    const { written } = await extract(pagesWith(MKDOCS, SHARED, `#${SHARED}`), 's.md');
    expect(written['docs/b.md']).toBe('### Keys\n\n--8<-- "s.md"');
  });

  it('leaves its heading in a page of Docusaurus', async () => {
    const { written } = await extract(pagesWith(DOCUSAURUS, INTRO + SHARED, INTRO + SHARED), 'docs/_s.mdx');
    expect(written['docs/_s.mdx']).toBe(`${SHARED.replace('## Keys\n\n', '')}\n`);
  });

  it.each([
    ['list', `- ${prose(2, '  ')}\n\n- OWN`],
    ['container', `/// note\n\n${prose(2)}\n\nOWN\n\n///`],
    ['element', `<details>\n\n${prose(2)}\n\nOWN\n\n</details>`],
  ])('takes no part of the %s that ends differently', async (_, ending) => {
    const page = (own: string) => `${SHARED}\n\n${ending.replace('OWN', own)}\n`;
    const { written } = await extract(pagesWith(MKDOCS, page('One.'), page('Two.')), 's.md');
    expect(written['s.md']).toBe(`${SHARED}\n`);
  });
});

describe('the snippet', () => {
  it.each([
    ['would be a page', SPHINX, 'a.rst', 'shared.rst'],
    ['is outside the site', { 'docs/conf.py': '' }, 'docs/a.rst', 'shared.inc'],
    ['has a space', SPHINX, 'a.rst', 'my keys.inc'],
    ['is among the pages', MKDOCS, 'docs/a.md', 'docs/shared.md'],
    ['is no partial', {}, 'modules/m/pages/a.adoc', 'modules/m/pages/_shared.adoc'],
    ['has no underscore', DOCUSAURUS, 'docs/a.md', 'docs/shared.mdx'],
  ])('is refused if its file %s, and the usual place is named', async (_, config, page, to) => {
    const extracting = extract(twice(config, page, `Intro.\n\n${T}`), to);
    await expect(extracting).rejects.toThrow(/could not include .* The usual place is \S+keep-the-spare-keys/);
  });

  it.each([
    ['exclude_patterns', { 'conf.py': "exclude_patterns = [\n  'parts/*',  # Shared\n]" }, 'a.rst', 'parts/s.rst'],
    ['exclude_docs', { 'mkdocs.yml': `${MKDOCS['mkdocs.yml']}exclude_docs: parts/` }, 'docs/a.md', 'docs/parts/s.md'],
    ['srcExclude', { '.vitepress/config.ts': "{ srcExclude: ['parts/**'] }" }, 'a.md', 'parts/s.md'],
  ])('may be among the pages if %s keeps it from being built', async (_, config, page, to) => {
    expect((await extract(twice(config, page, T), to)).written[to]).toBe(`${T}\n`);
  });

  it('counts from an inherited base_path', async () => {
    const base = 'markdown_extensions:\n  pymdownx.snippets:\n    base_path: [shared]\n';
    const { written } = await extract(twice({ 'mkdocs.yml': 'INHERIT: base.yml', 'base.yml': base }, 'docs/a.md', T));
    expect(written).toEqual(twice({ [`shared/${NAME}.md`]: `${T}\n` }, 'docs/a.md', `--8<-- "${NAME}.md"`));
  });

  it('is refused with the place of the fault in a broken mkdocs.yml', async () => {
    await expect(extract(twice({ 'mkdocs.yml': 'a: [' }, 'docs/a.md', T))).rejects.toThrow(/mkdocs\.yml: .* line 1/);
  });

  it('never replaces a file', async () => {
    await expect(extract(twice({ ...SPHINX, 's.inc': '' }, 'a.rst', T), 's.inc')).rejects.toThrow('s.inc exists');
  });

  it('gets another name if the usual one is taken', async () => {
    const { written } = await extract(twice({ ...MKDOCS, [`snippets/${NAME}.md`]: 'Other.' }, 'docs/a.md', T));
    expect(written[`snippets/${NAME}-2.md`]).toBe(`${T}\n`);
  });

  it('is used again for a later copy', async () => {
    const { written } = await extract({ ...MKDOCS, 'snippets/keys.md': `${T}\n`, 'docs/a.md': `${INTRO}${T}\n` });
    expect(written).toEqual({ 'docs/a.md': `${INTRO}--8<-- "snippets/keys.md"\n` });
  });
});
