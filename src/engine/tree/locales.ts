/** Which pages are in which locale, and which page each of them translates. */
import { groupBy } from '../math/arrays';
import { languageOf, localeOfCode } from './languages';
import { keyOf, type LocaleMark, localeMarksOf, markOfFolder } from './locale-marks';
import { type Pages, sampleOf, stepsTo } from './pages';

export interface LocaleOverrides {
  /** By the name of a folder, with its last slash, or of a page: its locale, or false if it has none. */
  locales: ReadonlyMap<string, string | false>;
  sourceLocale: string | undefined;
}

export interface Locales {
  /** By name. A page with no mark has none. All of those are compared with each other, and with those of `main`. */
  localeOf: Map<string, string>;
  /** The language of the pages that have no mark. */
  main: string | undefined;
  /** By the name of a translation. */
  sourceOf: Map<string, string>;
}

interface MarkedPage extends LocaleMark {
  name: string;
}

/** English is taken for the source unless another locale has this many times its pages. */
const CLEARLY_MORE = 1.25;

/** The pages that the user has spoken of are settled, and the others have every mark that their names may have. */
function marksOf({ names }: Pages, { locales }: LocaleOverrides): { given: MarkedPage[]; guessed: MarkedPage[] } {
  const given: MarkedPage[] = [];
  const guessed: MarkedPage[] = [];
  for (const name of names) {
    const step = locales.size > 0 ? stepsTo(name).findLast((each) => locales.has(each)) : undefined;
    const code = step === undefined ? undefined : locales.get(step);
    if (step === undefined) guessed.push(...localeMarksOf(name).map((mark) => ({ ...mark, name })));
    else if (code) given.push({ ...markOfFolder(name, step, code), name });
  }
  return { given, guessed };
}

/** A mark counts if the tree bears it out: by another locale beside it, or by pages that it translates. */
function borneOut(guessed: readonly MarkedPage[], pages: Pages): MarkedPage[] {
  const byKey = new Map(pages.names.map((name) => [keyOf(name), name]));
  const translatesPages = (marked: readonly MarkedPage[]): boolean =>
    sampleOf(marked.filter(({ pageKey }) => byKey.has(pageKey))).some(({ name, pageKey, isDoubtful }) => {
      if (!isDoubtful) return true;
      return languageOf(pages.textOf(name)) !== languageOf(pages.textOf(byKey.get(pageKey) ?? name));
    });

  const confirmed = new Set<MarkedPage>();
  for (const family of groupBy(guessed, (page) => page.family).values()) {
    const byLocale = groupBy(family, ({ locale }) => locale);
    const isSite = byLocale.size > 1 && family.some(({ isDoubtful }) => !isDoubtful);
    for (const marked of byLocale.values()) {
      if (isSite || translatesPages(marked)) marked.forEach((page) => confirmed.add(page));
    }
  }
  const known = new Set(Array.from(confirmed, ({ locale }) => locale));
  return guessed.filter((page) => confirmed.has(page) || (!page.isDoubtful && known.has(page.locale)));
}

/** It goes by the amount of text, since a stub or a fixture has no language. */
function mainLanguageOf(unmarked: readonly string[], pages: Pages): string | undefined {
  const texts = sampleOf(unmarked).map((name) => pages.textOf(name) ?? '');
  const amounts = Array.from(groupBy(texts, languageOf), ([language, inIt]) => ({
    language,
    amount: inIt.join('').length,
  }));
  return amounts.sort((a, b) => b.amount - a.amount).at(0)?.language;
}

/** Gives the likeliest source among the versions of one page. */
function sourceChooser(marked: readonly MarkedPage[], preferred?: string): (versions: MarkedPage[]) => MarkedPage {
  const byLocale = groupBy(marked, ({ locale }) => locale);
  const weightOf = ({ locale }: MarkedPage): number => {
    if (locale === preferred) return Infinity;
    return (byLocale.get(locale)?.length ?? 0) * (locale === 'en' ? CLEARLY_MORE : 1);
  };
  return (versions) => versions.reduce((best, page) => (weightOf(page) > weightOf(best) ? page : best));
}

function pairPages(marked: readonly MarkedPage[], pages: Pages, preferred: string | undefined): Locales {
  const localeOf = new Map(marked.map(({ name, locale }) => [name, locale]));
  const unmarked = pages.names.filter((name) => !localeOf.has(name));
  const unmarkedByKey = new Map(unmarked.map((name) => [keyOf(name), name]));
  const chooseSource = sourceChooser(marked, preferred);
  const main = mainLanguageOf(unmarked, pages);
  const sourceOf = new Map<string, string>();
  const families = groupBy(marked, ({ family }) => family);
  const sourceLocales = new Map(Array.from(families, ([family, all]) => [family, chooseSource(all).locale]));

  for (const [pageKey, versions] of groupBy(marked, (page) => page.pageKey)) {
    const namesake = unmarkedByKey.get(pageKey);
    // A plain page in the language of a marked one is no version of it, but something like an index of the locales.
    const isApart = (name: string): boolean =>
      versions.some(({ locale }) => locale === main) && languageOf(pages.textOf(name)) === main;
    const plain = namesake !== undefined && isApart(namesake) ? undefined : namesake;
    const best = chooseSource(versions);
    // A page that the source locale lacks is each locale's own.
    if (plain === undefined && best.locale !== sourceLocales.get(best.family)) continue;
    const source = plain === undefined || best.locale === preferred ? best.name : plain;
    const others = [...versions.map(({ name }) => name), ...(plain === undefined ? [] : [plain])];
    for (const name of others) {
      if (localeOf.get(name) !== localeOf.get(source)) sourceOf.set(name, source);
    }
  }
  return { localeOf, main, sourceOf };
}

export function findLocales(pages: Pages, overrides: LocaleOverrides): Locales {
  const { given, guessed } = marksOf(pages, overrides);
  const counted = guessed.length > 0 ? borneOut([...guessed, ...given], pages) : [];
  const outermost = Array.from(groupBy([...given, ...counted], ({ name }) => name).values(), ([first]) => first);
  if (outermost.length === 0) return { localeOf: new Map(), main: undefined, sourceOf: new Map() };
  return pairPages(outermost, pages, overrides.sourceLocale && localeOfCode(overrides.sourceLocale));
}
