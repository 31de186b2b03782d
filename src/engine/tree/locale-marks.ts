/** The part of a page's name that may tell its locale: `docs/zh/`, `content.fr/` or `README.zh-CN.md`. */
import { anyOf } from '../text/patterns';
import { isDoubtfulCode, LOCALE_CODE, localeOfCode } from './languages';

export interface LocaleMark {
  locale: string;
  /** The name as far as the mark. The locales of one site have the same. */
  family: string;
  /** The same for a page and its translations. */
  pageKey: string;
  /** Whether the mark may well mean something else. */
  isDoubtful: boolean;
}

const HOLDER_OF_LOCALES = `${anyOf('i18n', 'l10n', 'locales?', 'lang(?:uage)?s?', 'translations?')}/`;
const WHOLE_FOLDER = `(?<=^|/)(?<holder>${HOLDER_OF_LOCALES})?(?<folder>${LOCALE_CODE})/`;
const END_OF_NAME = `(?<=[^/])(?<joint>[._-])(?<suffix>${LOCALE_CODE})(?=/|$)`;
const MARK = new RegExp(anyOf(WHOLE_FOLDER, END_OF_NAME), 'g');
const FILE_ENDING = /\.[^./]*$/;

/** Docusaurus keeps each kind of translated page in a folder that is named after its plugin. */
const PLUGIN_FOLDERS: readonly [RegExp, string][] = [
  [/docusaurus-plugin-content-docs\/current\//, 'docs/'],
  [/docusaurus-plugin-content-docs\//, 'versioned_docs/'],
  [/docusaurus-plugin-content-docs-([^/]+)\/current\//, '$1/'],
  [/docusaurus-plugin-content-blog\//, 'blog/'],
  [/docusaurus-plugin-content-pages\//, 'src/pages/'],
];

/** The `pageKey` of a page that has no mark. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(FILE_ENDING, '');
}

function codeOf({ groups = {} }: RegExpExecArray): string {
  return groups.folder || groups.suffix;
}

function withoutPluginFolder(key: string): string {
  const plugin = PLUGIN_FOLDERS.find(([folder]) => folder.test(key));
  return plugin ? key.replace(...plugin) : key;
}

/** A page may have its mark twice, as `zh/README.zh.md` has. */
function withoutMarks(key: string, marks: readonly RegExpExecArray[]): string {
  return marks.reduceRight((rest, mark) => rest.slice(0, mark.index) + rest.slice(mark.index + mark[0].length), key);
}

/** Every reading of a name as that of a page in a locale, outermost first. */
export function localeMarksOf(name: string): LocaleMark[] {
  const key = keyOf(name);
  const found = [...key.matchAll(MARK)];
  return found.map((mark) => {
    const code = codeOf(mark);
    const locale = localeOfCode(code);
    const ofLocale = found.filter((other) => localeOfCode(codeOf(other)) === locale);
    const isDeclared = Boolean(mark.groups?.holder) || mark.groups?.joint === '.';
    return {
      locale,
      family: key.slice(0, mark.index),
      pageKey: withoutPluginFolder(withoutMarks(key, ofLocale)),
      isDoubtful: !isDeclared && isDoubtfulCode(code),
    };
  });
}

/** The mark of a page in a folder that the user has given a locale. `folder` ends in a slash. */
export function markOfFolder(name: string, folder: string, code: string): LocaleMark {
  const family = folder.replace(/[^/]*\/$/, '');
  const pageKey = keyOf(family + name.slice(folder.length));
  return { locale: localeOfCode(code), family: family.toLowerCase(), pageKey, isDoubtful: false };
}
