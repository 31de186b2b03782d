/** The folders that keep an earlier version of a site, such as `docs/v3.4/` or `versioned_docs/version-29.7/`. */
import { groupBy } from '../math/arrays';
import { anyOf } from '../text/patterns';
import { type Pages, sampleOf } from './pages';

export interface VersionHints {
  /** Pages of two locales are no versions of each other. */
  localeOf(name: string): string | undefined;
  /** The page that one translates. */
  sourceOf(name: string): string | undefined;
  /** Whether the user says that a folder has a current version. */
  isCurrent(folder: string): boolean;
}

/** The pages of one version. */
interface Version {
  /** With its last slash. */
  folder: string;
  /** The folder's name up to the number. The versions of one site have the same. */
  family: string;
  numbers: number[];
  isPreview: boolean;
  names: string[];
}

const MARKED_NUMBER = '(?<=(?:[/_-]|^)(?:v|version[-_]?))\\d+(?:[._](?:\\d+|x))*';
/** With no `v`, one number is likelier a chapter or a year. */
const DOTTED_NUMBER = '(?<=[/_-]|^)\\d+(?:\\.(?:\\d+|x))+';
const PREVIEW = `[-.]?${anyOf('alpha', 'beta', 'rc', 'pre', 'dev', 'snapshot')}[-.\\d]*`;
const VERSION_FOLDER = new RegExp(`(?<number>${anyOf(MARKED_NUMBER, DOTTED_NUMBER)})(?<preview>${PREVIEW})?/`, 'i');
/** Where Docusaurus keeps its versions. The current one is `docs/` or `current/`. */
const DOCUSAURUS_VERSIONS = /(?<holder>(?:[^/]+_)?versioned_docs\/|(?<=docusaurus-plugin-content-docs\/))version-$/;
/** Shorter lines, such as fences and headings, are the same in unrelated pages. */
const SHORTEST_TELLING_LINE = 20;
/** Two pages are versions of each other if one has this share of the other's lines. */
const LEAST_SHARED_LINES = 0.3;

function versionsIn(names: readonly string[]): Version[] {
  const versions = new Map<string, Version>();
  for (const name of names) {
    const found = VERSION_FOLDER.exec(name);
    if (!found?.groups) continue;
    const folder = name.slice(0, found.index + found[0].length);
    const version = versions.get(folder) ?? {
      folder,
      family: name.slice(0, found.index),
      numbers: found.groups.number.split(/[._]/).map((part) => (/\d/.test(part) ? Number(part) : Infinity)),
      isPreview: Boolean(found.groups.preview),
      names: [],
    };
    version.names.push(name);
    versions.set(folder, version);
  }
  return [...versions.values()];
}

function newestFirst(a: Version, b: Version): number {
  for (let i = 0; i < Math.max(a.numbers.length, b.numbers.length); i++) {
    const ofA = a.numbers.at(i) ?? 0;
    const ofB = b.numbers.at(i) ?? 0;
    if (ofA !== ofB) return ofA < ofB ? 1 : -1;
  }
  return Number(a.isPreview) - Number(b.isPreview);
}

function tellingLinesOf(text = ''): Set<string> {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return new Set(lines.filter((line) => line.length >= SHORTEST_TELLING_LINE));
}

function areVersionsOfOnePage(name: string, otherName: string, pages: Pages): boolean {
  const lines = tellingLinesOf(pages.textOf(name));
  const otherLines = tellingLinesOf(pages.textOf(otherName));
  const sharedCount = [...lines].filter((line) => otherLines.has(line)).length;
  return sharedCount > 0 && sharedCount >= LEAST_SHARED_LINES * Math.min(lines.size, otherLines.size);
}

/**
 * Whether one folder among some pages has most of a version again. Names alone do not show it: the numbered chapters of
 * a course have the same names too.
 */
function standsAgainIn(version: Version, others: readonly string[], pages: Pages): boolean {
  const sample = sampleOf(version.names);
  const namesakes = sample.flatMap((name) => {
    const ending = name.slice(version.folder.length - 1);
    const alike = others.filter((other) => other.endsWith(ending));
    return alike.map((other) => ({ name, other, folder: other.slice(0, -ending.length) }));
  });
  const isMost = (some: readonly unknown[]): boolean => some.length * 2 >= sample.length;
  const likeliest = [...groupBy(namesakes, ({ folder }) => folder).values()].filter(isMost);
  return sampleOf(likeliest).some((pairs) =>
    isMost(pairs.filter(({ name, other }) => areVersionsOfOnePage(name, other, pages))),
  );
}

/** Whether the current version has no number, so that every numbered one is frozen. */
function hasUnnumberedVersion(newest: Version, unnumbered: readonly string[], pages: Pages): boolean {
  const docusaurus = DOCUSAURUS_VERSIONS.exec(newest.family);
  if (docusaurus) {
    const current = newest.family.slice(0, docusaurus.index) + (docusaurus.groups?.holder ? 'docs/' : 'current/');
    if (unnumbered.some((name) => name.startsWith(current))) return true;
  }
  return standsAgainIn(newest, unnumbered, pages);
}

function areVersionsOfOneSite(family: readonly Version[], pages: Pages): boolean {
  if (DOCUSAURUS_VERSIONS.test(family[0].family)) return true;
  const withSuccessor = family.slice(1).map((older, i) => ({ older, newer: family[i] }));
  return sampleOf(withSuccessor).some(({ older, newer }) => standsAgainIn(older, newer.names, pages));
}

/** By the name of each page that is not of the current version: the folder of its own. */
export function findOtherVersions(pages: Pages, hints: VersionHints): Map<string, string> {
  const versions = versionsIn(pages.names);
  const numbered = new Set(versions.flatMap(({ names }) => names));
  const unnumbered = pages.names.filter((name) => !numbered.has(name));
  const unnumberedByLocale = groupBy(unnumbered, (name) => hints.localeOf(name));

  const others = [...groupBy(versions, ({ family }) => family).values()].flatMap((family) => {
    const [newest] = family.sort(newestFirst);
    const ofLocale = unnumberedByLocale.get(hints.localeOf(newest.names[0])) ?? [];
    if (hasUnnumberedVersion(newest, ofLocale, pages)) return family;
    if (!areVersionsOfOneSite(family, pages)) return [];
    const current = family.find(({ folder }) => hints.isCurrent(folder)) ?? newest;
    return family.filter((version) => version !== current);
  });
  // A locale may have translated only an earlier version.
  const otherNames = new Set<string | undefined>(others.flatMap(({ names }) => names));
  const translated = versions.filter(({ names }) => names.some((name) => otherNames.has(hints.sourceOf(name))));
  return new Map(
    [...others, ...translated].flatMap(({ folder, names }) => names.map((name) => [name, folder] as const)),
  );
}
