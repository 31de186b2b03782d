/** Flags that several commands share, and the parsers of their values. */
import * as l10n from '@vscode/l10n';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type EncodingFlags, encodingOption } from './encoding-flag';

export interface FormatFlags {
  format: 'text' | 'json';
}

export interface WorkspaceFlags extends EncodingFlags {
  config?: string;
  against?: string[];
  across?: boolean;
  boilerplate?: string[];
  threshold?: number;
  minLength?: number;
  meaning?: boolean;
  /** False with `--no-layout`. It is missing in the commands that read every file. */
  layout?: boolean;
}

/** A percentage counts to four decimals. */
const PERCENT_STEPS = 10_000;

export function parseNumber(value: string): number {
  const number = Number(value);
  if (!value.trim() || !Number.isFinite(number)) throw new InvalidArgumentError(l10n.t('It must be a number.'));
  return number;
}

/** Reads "30" or "30%" as the share 0.3. */
export function parsePercent(value: string): number {
  const percent = parseNumber(value.replace(/%$/, ''));
  if (percent < 0 || percent > 100) throw new InvalidArgumentError(l10n.t('It must be from 0 to 100.'));
  // Dividing whole numbers gives exactly the share that a report has for the same rate.
  return Math.round(percent * PERCENT_STEPS) / (100 * PERCENT_STEPS);
}

export function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError(l10n.t('It must be a whole number.'));
  return Number(value);
}

export function parsePositive(value: string): number {
  const count = parseCount(value);
  if (count === 0) throw new InvalidArgumentError(l10n.t('It must be at least 1.'));
  return count;
}

/** Gathers the values of a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function formatOption(formats: readonly string[] = ['text', 'json']): Option {
  return new Option('-f, --format <format>', l10n.t('the form of the output')).choices(formats).default(formats[0]);
}

export function configOption(): Option {
  return new Option('--config <file>', l10n.t('the config to use in place of the nearest .duplens.json'));
}

export function meaningOption(): Option {
  return new Option(
    '--meaning',
    l10n.t('use a sentence model, which is downloaded once, for paraphrases and translations'),
  );
}

export function noLayoutOption(): Option {
  return new Option(
    '--no-layout',
    l10n.t('check frozen versions, changelogs and posts too, and compare across locales'),
  );
}

export function addWorkspaceFlags(command: Command): Command {
  return command
    .addOption(configOption())
    .addOption(encodingOption())
    .option('--threshold <share>', l10n.t('the share of two paragraphs that must be the same'), parseNumber)
    .option('--min-length <words>', l10n.t('the shortest paragraph that is compared'), parseCount);
}
