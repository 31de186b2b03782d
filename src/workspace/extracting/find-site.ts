/** Tells from the config files above a page which tool builds it. */
import { dirname, resolve } from 'node:path';
import { Patterns } from '../../documents/patterns';
import type { Obstacle } from '../../engine/extraction/obstacle';
import type { Exclusion, Site } from '../../engine/extraction/site';
import { antoraSite, asciidoctorSite } from '../../engine/extraction/sites/asciidoc';
import { hugoSite, hugoSiteWithInclude } from '../../engine/extraction/sites/hugo';
import { latexSite } from '../../engine/extraction/sites/latex';
import { docusaurusSite, mdxSite } from '../../engine/extraction/sites/mdx';
import { sphinxSite } from '../../engine/extraction/sites/sphinx';
import { vitepressSite } from '../../engine/extraction/sites/vitepress';
import { anyOf } from '../../engine/formats/patterns';
import { readMkDocsSite } from './mkdocs-config';
import { asFolder, type SiteFiles, stringsOfSetting } from './site-files';

export interface Search {
  /** The page's folder. */
  folder: string;
  ending: string;
  /** The top of the repository, or else of what is scanned. */
  top: string;
  files: SiteFiles;
}

/** The site whose config is in the folder `root`, if it builds the page. */
type Finder = (root: string, search: Search) => Site | Obstacle | undefined;

/** The globs count from the folder, where those of Git would match at any depth. */
function exclusionOf(folder: string, globs: readonly string[]): Exclusion {
  const anchored = globs.map((glob) => glob.replace(/^(?:\.?\/)?/, '/'));
  const patterns = new Patterns(resolve(folder), anchored);
  return (file) => patterns.matches(resolve(file));
}

const findSphinx: Finder = (root, { files }) => {
  if (!files.exists(`${root}conf.py`)) return undefined;
  const config = files.text(`${root}conf.py`);
  const endings = stringsOfSetting(config, 'source_suffix').filter((string) => string.startsWith('.'));
  const isExcluded = exclusionOf(root, stringsOfSetting(config, 'exclude_patterns'));
  const fillsTemplates = /source-read|jinja/i.test(config);
  return sphinxSite({ root, pageEndings: ['.rst', '.md', ...endings], isExcluded, fillsTemplates });
};

const findAsciidoc: Finder = (root, { folder, top, files }) => {
  if (/^modules\/[^/]+\/(?:pages|partials)\//.test(folder.slice(root.length))) return antoraSite(root);
  if (files.exists(`${root}antora.yml`) && folder.startsWith(`${root}modules/`)) return { reason: 'noIncludes' };
  return root === top ? asciidoctorSite(top) : undefined;
};

const findLatex: Finder = (root, { top, files }) => {
  const isMain = (file: string): boolean => /^[^%\n]*\\documentclass\b(?!.*\{subfiles\})/m.test(files.text(file));
  return files.filesIn(root, /\.tex$/).some(isMain) ? latexSite(top, root) : undefined;
};

const findMkDocs: Finder = (root, { folder, files }) => {
  const config = files.filesIn(root, /^mkdocs\.ya?ml$/).at(0);
  return config === undefined ? undefined : readMkDocsSite(config, folder, files);
};

const findVitePress: Finder = (root, { folder, files }) => {
  if (!files.isFolder(`${root}.vitepress`)) return undefined;
  const configs = ['', 'config/'].flatMap((inner) => files.filesIn(`${root}.vitepress/${inner}`, /\.m?[jt]s$/));
  const config = configs.map((file) => files.text(file)).join('\n');
  const sourceFolder = asFolder(resolve(root, stringsOfSetting(config, 'srcDir').at(0) ?? '.'));
  if (!folder.startsWith(sourceFolder)) return undefined;
  const isExcluded = exclusionOf(sourceFolder, stringsOfSetting(config, 'srcExclude'));
  return vitepressSite(root, (file) => !file.startsWith(sourceFolder) || isExcluded(file));
};

const DOCUSAURUS_CONFIG = /^docusaurus\.config\.[cm]?[jt]s$/;
const TRANSLATED_DOCS = /i18n\/[^/]+\/docusaurus-plugin-content-docs[^/]*\/[^/]+/;
const CONTENT_FOLDER = new RegExp(`^${anyOf(/[^/]*versioned_docs\/[^/]+/, TRANSLATED_DOCS, /docs|blog|src\/pages/)}/`);

/** Many projects keep the site in `website`, and its pages beside that. */
const findDocusaurus: Finder = (root, { folder, ending, files }) => {
  const configFile = [root, `${root}website/`].flatMap((each) => files.filesIn(each, DOCUSAURUS_CONFIG)).at(0);
  if (configFile === undefined) return undefined;
  const config = files.text(configFile);
  const readsMdAsCommonMark = stringsOfSetting(config, 'format').some((format) => ['md', 'detect'].includes(format));
  if (readsMdAsCommonMark && ending !== '.mdx') return undefined;

  const home = asFolder(dirname(configFile));
  const usual = folder.startsWith(home) ? CONTENT_FOLDER.exec(folder.slice(home.length))?.[0] : undefined;
  const candidates = [...(usual ? [usual] : []), ...stringsOfSetting(config, 'path').filter((path) => path !== '/')];
  const content = candidates.map((path) => asFolder(resolve(home, path))).find((each) => folder.startsWith(each));
  return content === undefined ? undefined : docusaurusSite(content, files.exists);
};

const findMdx: Finder = (root, { ending, files }) => {
  if (ending !== '.mdx' || !files.exists(`${root}package.json`)) return undefined;
  const manifest = files.text(`${root}package.json`);
  const bundlesMdx = /"@mdx-js\/(?:rollup|esbuild|loader|node-loader)"/.test(manifest);
  // Next.js builds a page from a partial, whatever its name.
  return bundlesMdx && !manifest.includes('"next"') ? mdxSite(root) : undefined;
};

const HUGO_CONFIG = /^(?:hugo|config)\.(?:toml|ya?ml|json)$/;
const INCLUDE_BY_PATH = /GetPage\s+\(?\s*\.Get 0[^]*\.RenderShortcodes/;
const FOLDERS_OF_INCLUDED_PAGES = ['_common/', '_includes/', 'includes/', 'snippets/'];

const findHugo: Finder = (root, { folder, files }) => {
  const configs = [root, `${root}config/_default/`].flatMap((each) => files.filesIn(each, HUGO_CONFIG));
  const content = `${root}content/`;
  if (configs.length === 0 || !folder.startsWith(content)) return undefined;
  const newer = `${root}layouts/_shortcodes/`;
  const shortcodes = files.isFolder(newer) ? newer : `${root}layouts/shortcodes/`;

  const hasInclude = files
    .filesIn(shortcodes, /^include\.html$/)
    .some((file) => INCLUDE_BY_PATH.test(files.text(file)));
  // With several languages, each would need a page of its own to include.
  const hasLanguages = configs.some((file) => /^\W*languages\b/m.test(files.text(file)));
  const included = FOLDERS_OF_INCLUDED_PAGES.map((name) => content + name).find((each) => files.isFolder(each));
  const canUseInclude = hasInclude && !hasLanguages && !files.filesIn(`${root}config/_default/`, /^languages\./).length;
  return canUseInclude && included ? hugoSiteWithInclude(content, included) : hugoSite(root, shortcodes);
};

const MARKDOWN_FINDERS = [findMkDocs, findDocusaurus, findVitePress, findHugo];
const FINDERS_BY_FORMAT: Partial<Record<string, Finder[]>> = {
  rst: [findSphinx],
  asciidoc: [findAsciidoc],
  latex: [findLatex],
  markdown: MARKDOWN_FINDERS,
  mdx: [findDocusaurus, findMdx],
};

/** `roots` are the page's folder and those above it, nearest first. */
export function findSite(formatName: string, roots: readonly string[], search: Search): Site | Obstacle {
  for (const root of roots) {
    for (const find of FINDERS_BY_FORMAT[formatName] ?? []) {
      const site = find(root, search);
      if (site) return site;
    }
  }
  return { reason: 'noIncludes' };
}
