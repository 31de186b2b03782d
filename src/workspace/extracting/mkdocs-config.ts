import { dirname, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { Patterns } from '../../documents/patterns';
import type { Obstacle } from '../../engine/extraction/obstacle';
import type { Site } from '../../engine/extraction/site';
import { mkdocsSite } from '../../engine/extraction/sites/mkdocs';
import { InputError } from '../../platform/errors';
import { asFolder, type SiteFiles } from './site-files';

const table = z.record(z.string(), z.unknown());
const configSchema = z.object({
  INHERIT: z.string().optional(),
  docs_dir: z.string().optional(),
  exclude_docs: z.string().optional(),
  markdown_extensions: z.union([table, z.array(z.union([z.string(), table]))]).nullish(),
});
const snippetsSchema = z.object({ base_path: z.union([z.string(), z.array(z.string())]).optional() }).nullish();

interface Config {
  docsDir: string | undefined;
  excluded: string | undefined;
  /** The options of each extension, by its name. */
  extensions: Record<string, unknown>;
}

/** Tags that only Python knows, such as `!relative`, are read as the text after them. */
function readConfig(file: string, files: SiteFiles, heirs: readonly string[] = []): Config {
  const yaml = parseDocument(files.text(file), { uniqueKeys: false, merge: true });
  const { data, error } = configSchema.safeParse(yaml.errors.length === 0 ? (yaml.toJS() ?? {}) : {});
  const problem = yaml.errors.at(0)?.message ?? (error && z.prettifyError(error));
  if (!data || problem) throw new InputError(`${file}: ${problem}`);

  const parentFile = data.INHERIT && resolve(dirname(file), data.INHERIT);
  const parent =
    parentFile && !heirs.includes(parentFile) ? readConfig(parentFile, files, [...heirs, file]) : undefined;
  const listed = [data.markdown_extensions ?? []].flat();
  const own = listed.flatMap((item) => Object.entries(typeof item === 'string' ? { [item]: null } : item));
  // A table is merged with the inherited one, while a list takes its place.
  const inherited = Array.isArray(data.markdown_extensions) ? {} : parent?.extensions;
  return {
    docsDir: data.docs_dir ?? parent?.docsDir,
    excluded: data.exclude_docs ?? parent?.excluded,
    extensions: { ...inherited, ...Object.fromEntries(own) },
  };
}

/** The site that a config describes, if it builds the pages of `folder`. MkDocs is run in the config's folder. */
export function readMkDocsSite(configFile: string, folder: string, files: SiteFiles): Site | Obstacle | undefined {
  const root = asFolder(dirname(configFile));
  const { docsDir = 'docs', excluded = '', extensions } = readConfig(configFile, files);
  const docsFolder = asFolder(resolve(root, docsDir));
  const options = snippetsSchema.safeParse(extensions['pymdownx.snippets']).data;
  const bases = [options?.base_path ?? '.'].flat().map((path) => {
    return resolve(root, path.replace('$config_dir', '.').replace('$docs_dir', docsDir));
  });
  // A bare `!relative` is read as nothing, and stands for the folder of each page.
  const isFixed = ![options?.base_path].flat().includes('');
  const base = bases.find((path) => files.isFolder(path) || !files.exists(path));
  const snippetBase = 'pymdownx.snippets' in extensions && isFixed && base ? asFolder(base) : undefined;
  const holdsSnippets = snippetBase !== undefined && folder.startsWith(snippetBase) && folder !== root;
  if (!folder.startsWith(docsFolder) && !(holdsSnippets && /snippets|includes/.test(folder.slice(root.length)))) {
    return undefined;
  }
  if (!snippetBase) return { reason: 'snippetsOff' };

  const patterns = new Patterns(resolve(docsFolder), excluded.split('\n'));
  const showsLineBreaks = Object.keys(extensions).some((name) => name.endsWith('nl2br'));
  const isExcluded = (file: string): boolean => patterns.matches(resolve(file));
  return mkdocsSite({ root, docsFolder, snippetBase, isExcluded, showsLineBreaks });
}
