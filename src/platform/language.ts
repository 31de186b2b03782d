/** The language of messages. It holds for a whole process, and each thread has its own. */
import * as l10n from '@vscode/l10n';

export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

/** As `zh_CN.UTF-8` or `zh-Hans`. Where traditional characters are read, the editor too stays in English. */
const SIMPLIFIED_CHINESE = /^zh(?![a-z])(?![-_](?:Hant|TW|HK|MO))/i;

/** The language for a locale's name, be it POSIX's or a language tag. */
export function languageOfLocale(locale: string): Language {
  return SIMPLIFIED_CHINESE.test(locale) ? 'zh-CN' : 'en';
}

/** The locale that the user has chosen for messages, or '' if there is none. */
export function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const named = [LC_ALL, LC_MESSAGES, LANG].find(Boolean);
  if (named !== undefined) return named;
  return process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
}

/** Has every later message made in the language of a locale. */
export async function useLanguage(locale: string): Promise<void> {
  const isChinese = languageOfLocale(locale) === 'zh-CN';
  const bundle = isChinese ? await import('../../l10n/bundle.l10n.zh-cn.json') : undefined;
  l10n.config({ contents: bundle?.default ?? {} });
}

/** The tag of the language that messages are made in. It is a message itself, so it follows an editor's bundle too. */
export function currentLanguage(): string {
  return l10n.t('en');
}
