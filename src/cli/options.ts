/** Flags that several commands share. */
import { type Command, InvalidArgumentError } from 'commander';
import { openWorkspace } from '../workspace/open-workspace';
import type { Workspace } from '../workspace/workspace';
import { withProgress } from './terminal';

export interface WorkspaceFlags {
  config?: string;
  threshold?: number;
  minLength?: number;
}

export function parseNumber(value: string): number {
  if (!value.trim() || !Number.isFinite(Number(value))) throw new InvalidArgumentError('It must be a number.');
  return Number(value);
}

export function parseCount(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function addWorkspaceFlags(command: Command): Command {
  return command
    .option('--config <file>', 'the config to use in place of the nearest .duplens.json')
    .option('--threshold <share>', 'the share of two paragraphs that must be the same', parseNumber)
    .option('--min-length <words>', 'the shortest paragraph that is compared', parseCount);
}

export function openWithFlags(paths: string[], { config, threshold, minLength }: WorkspaceFlags): Promise<Workspace> {
  return withProgress('Reading', (onProgress) => openWorkspace(paths, { file: config, overrides: { threshold, minLength }, onProgress }));
}
