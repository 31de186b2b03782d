/** Flags that several commands share, and the parsers of their values. */
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface FormatFlags {
  format: 'text' | 'json';
}

export interface WorkspaceFlags {
  config?: string;
  against?: string[];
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
  if (!value.trim() || !Number.isFinite(number)) throw new InvalidArgumentError('It must be a number.');
  return number;
}

/** Reads "30" or "30%" as the share 0.3. */
export function parsePercent(value: string): number {
  const percent = parseNumber(value.replace(/%$/, ''));
  if (percent < 0 || percent > 100) throw new InvalidArgumentError('It must be from 0 to 100.');
  // Dividing whole numbers gives exactly the share that a report has for the same rate.
  return Math.round(percent * PERCENT_STEPS) / (100 * PERCENT_STEPS);
}

export function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function parsePositive(value: string): number {
  const count = parseCount(value);
  if (count === 0) throw new InvalidArgumentError('It must be at least 1.');
  return count;
}

/** Gathers the values of a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function formatOption(formats: readonly string[] = ['text', 'json']): Option {
  return new Option('-f, --format <format>', 'the form of the output').choices(formats).default(formats[0]);
}

export function configOption(): Option {
  return new Option('--config <file>', 'the config to use in place of the nearest .duplens.json');
}

export function meaningOption(): Option {
  return new Option('--meaning', 'use a sentence model, which is downloaded once, for paraphrases and translations');
}

export function noLayoutOption(): Option {
  return new Option('--no-layout', 'check frozen versions, changelogs and posts too, and compare across locales');
}

export function addWorkspaceFlags(command: Command): Command {
  return command
    .addOption(configOption())
    .option('--threshold <share>', 'the share of two paragraphs that must be the same', parseNumber)
    .option('--min-length <words>', 'the shortest paragraph that is compared', parseCount);
}
