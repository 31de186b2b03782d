/** `--lang`, which every command takes. */
import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { Option } from 'commander';
import { LANGUAGES, systemLocale } from '../platform/language';

/** Reads the flag ahead of Commander, whose help and errors must already be in the language. */
export function wantedLocale(): string {
  const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;
  return LANGUAGES.find((language) => language === lang) ?? systemLocale();
}

export function languageOption(): Option {
  const description = l10n.t('the language of messages and reports, in place of that of the locale');
  return new Option('--lang <language>', description).choices(LANGUAGES);
}
