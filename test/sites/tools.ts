/** How each tool is installed, and how it builds the site in one folder into another. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolName } from './samples';

interface Folders {
  site: string;
  output: string;
  /** Holds `python` and `node_modules`. The site is in it too, where Node.js finds those packages. */
  tools: string;
}

interface Tool {
  pip?: string[];
  npm?: string[];
  /** Returns what the tool printed. */
  build(folders: Folders): string;
}

export function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stdout + stderr}`);
  return stdout + stderr;
}

const pythonProgram = (tools: string, name: string) => join(tools, 'python/bin', name);

function runNodeProgram({ site, tools }: Folders, name: string, ...args: string[]) {
  return run(site, join(tools, 'node_modules/.bin', name), ...args);
}

/** Runs a module for each page, which is every file that has no underscore at the start of a name in its path. */
function convertEach({ site, output, tools }: Folders, ending: string, script: string) {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' });
  const pages = files.filter((file) => file.endsWith(ending) && !/(?:^|\/)_/.test(file));
  const pairs = pages.map((page) => [join(site, page), join(output, `${page.replaceAll('/', '-')}.html`)]);
  return run(tools, process.execPath, '--input-type=module', '--eval', script, JSON.stringify(pairs));
}

const ASCIIDOCTOR = `
import { convertFile } from '@asciidoctor/core';
for (const [page, to_file] of JSON.parse(process.argv[1])) {
  await convertFile(page, { to_file, safe: 'unsafe', attributes: { reproducible: '' } });
}`;

const MDX = `
import { writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
register('@mdx-js/node-loader', import.meta.url);
for (const [page, output] of JSON.parse(process.argv[1])) {
  const { default: Page } = await import(page);
  writeFileSync(output, renderToStaticMarkup(createElement(Page, { components: { p: 'section' } })));
}`;

function buildWithAntora({ site, output, tools }: Folders) {
  const theme = join(tools, 'antora-theme');
  mkdirSync(join(theme, 'layouts'), { recursive: true });
  writeFileSync(join(theme, 'layouts/default.hbs'), '{{{page.title}}}{{{page.contents}}}');
  // Antora reads the working tree of a repository, which must have a commit.
  run(site, 'git', 'init', '--quiet');
  run(site, 'git', '-c', 'user.name=test', '-c', 'user.email=', 'commit', '--quiet', '--allow-empty', '-m', 'Start');
  const playbook = join(tools, 'antora-playbook.json');
  const content = { sources: [{ url: site, branches: 'HEAD' }] };
  writeFileSync(playbook, JSON.stringify({ content, ui: { bundle: { url: theme } }, output: { dir: output } }));
  return run(tools, join(tools, 'node_modules/.bin/antora'), '--cache-dir', join(tools, 'cache'), playbook);
}

/** A DVI file has the place of every character, and with this comment no date. */
function buildWithLatex({ site, output }: Folders) {
  const flags = ['-interaction=nonstopmode', '-output-comment=none', `-output-directory=${output}`];
  // The second run has the labels of the first.
  run(site, 'latex', ...flags, 'main.tex');
  return run(site, 'latex', ...flags, 'main.tex');
}

const REACT = ['react@19.3.1', 'react-dom@19.3.1'];
const HUGO: Tool = { build: ({ site, output }) => run(site, 'hugo', '--destination', output) };

/** A tool with no packages must be on the PATH. */
export const TOOLS: Record<ToolName, Tool> = {
  Sphinx: {
    pip: ['sphinx==9.0.4'],
    build: ({ site, output, tools }) => run(site, pythonProgram(tools, 'sphinx-build'), '-q', '.', output),
  },
  MkDocs: {
    pip: ['mkdocs==1.6.1', 'pymdown-extensions==14.1'],
    build: ({ site, output, tools }) => run(site, pythonProgram(tools, 'mkdocs'), 'build', '--site-dir', output),
  },
  Asciidoctor: { npm: ['@asciidoctor/core@4.4.0'], build: (folders) => convertEach(folders, '.adoc', ASCIIDOCTOR) },
  Antora: { npm: ['@antora/cli@3.2.0', '@antora/site-generator@3.2.3'], build: buildWithAntora },
  MDX: {
    npm: ['@mdx-js/node-loader@3.1.1', ...REACT],
    build: (folders) => convertEach(folders, '.mdx', MDX),
  },
  VitePress: {
    npm: ['vitepress@1.6.4'],
    build: (folders) => runNodeProgram(folders, 'vitepress', 'build', '--outDir', folders.output),
  },
  Docusaurus: {
    npm: ['@docusaurus/core@3.10.2', '@docusaurus/preset-classic@3.10.2', ...REACT],
    build: (folders) => runNodeProgram(folders, 'docusaurus', 'build', '--out-dir', folders.output),
  },
  Hugo: HUGO,
  HugoWithInclude: HUGO,
  LaTeX: { build: buildWithLatex },
};

export function install(names: readonly ToolName[], folder: string) {
  const pip = names.flatMap((name) => TOOLS[name].pip ?? []);
  const npm = names.flatMap((name) => TOOLS[name].npm ?? []);
  if (pip.length > 0) {
    run(folder, 'python3', '-m', 'venv', 'python');
    run(folder, pythonProgram(folder, 'pip'), 'install', '--quiet', '--no-compile', ...pip);
  }
  if (npm.length > 0) run(folder, 'npm', 'install', '--prefix', folder, '--ignore-scripts', '--no-audit', ...npm);
}
