/** Flags that several commands share. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type OpenOptions, openWorkspace } from '../workspace/open-workspace';
import type { Workspace } from '../workspace/workspace';
import { withProgress } from './terminal';

export interface WorkspaceFlags {
  config?: string;
  against?: string[];
  threshold?: number;
  minLength?: number;
}

export function parseNumber(value: string): number {
  if (!value.trim() || !Number.isFinite(Number(value))) throw new InvalidArgumentError('It must be a number.');
  return Number(value);
}

/** As a share. */
export function parsePercent(value: string): number {
  const percent = parseNumber(value.replace(/%$/, ''));
  if (percent < 0 || percent > 100) throw new InvalidArgumentError('It must be from 0 to 100.');
  return Math.round(percent * 1e4) / 1e6;
}

export function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function parsePositive(value: string): number {
  if (parseCount(value) === 0) throw new InvalidArgumentError('It must be at least 1.');
  return Number(value);
}

export function formatOption(formats: readonly string[] = ['text', 'json']): Option {
  return new Option('-f, --format <format>', 'the form of the output').choices(formats).default(formats[0]);
}

export function addWorkspaceFlags(command: Command): Command {
  return command
    .option('--config <file>', 'the config to use in place of the nearest .duplens.json')
    .option('--threshold <share>', 'the share of two paragraphs that must be the same', parseNumber)
    .option('--min-length <words>', 'the shortest paragraph that is compared', parseCount);
}

export function openWithFlags(
  paths: string[],
  { config, against, threshold, minLength }: WorkspaceFlags,
  whileReading?: OpenOptions['whileReading'],
): Promise<Workspace> {
  return withProgress('Reading', (onProgress) =>
    openWorkspace(paths, { file: config, against, overrides: { threshold, minLength }, onProgress, whileReading }),
  );
}
