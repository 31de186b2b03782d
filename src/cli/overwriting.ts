import { type BigIntStats, existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { formatOfPath } from '../engine/formats/formats';
import { BASELINE_FILE, CONFIG_FILE } from '../config/config';
import { InputError } from '../platform/errors';
import { isUnreadDocument } from '../documents/listing';
import { realPath } from '../platform/paths';
import { decode, named } from '../documents/read-text';

export interface OutputRules {
  /** The files that the output is made from. */
  inputs?: readonly string[];
  /** The config's formats for further file endings. */
  formats?: Record<string, string>;
  /** Whether a file with a document's name, which opens with this text, may be an earlier output. */
  isEarlierOutput?: (opening: string) => boolean;
}

const OPENING_BYTES = 200;

/** Whether a path leads to a file, through any link. */
function leadsTo(path: string, file: BigIntStats): boolean {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats?.ino === file.ino && stats.dev === file.dev;
}

function openingOf(path: string): string {
  const bytes = named(path, () => readFileSync(path));
  return decode(bytes.subarray(0, OPENING_BYTES), 'utf8');
}

/** What of value would be lost by writing to a path. */
function valueAt(path: string, { inputs = [], formats, isEarlierOutput }: OutputRules): string | undefined {
  if (!existsSync(path)) return undefined;
  const file = statSync(path, { bigint: true });
  if (!file.isFile()) return undefined;
  if (inputs.some((input) => leadsTo(input, file))) return l10n.t('an input');
  const name = basename(realPath(resolve(path)));
  if (name === CONFIG_FILE || name === BASELINE_FILE) return l10n.t('a file of settings');
  const hasDocumentName = formatOfPath(name, formats) !== undefined || isUnreadDocument(name);
  if (file.size === 0n || !hasDocumentName) return undefined;
  return isEarlierOutput?.(openingOf(path)) ? undefined : l10n.t('a document');
}

/** Refuses an output that would replace an input under any name, a config, a baseline or a document. */
export function refuseToOverwrite(output: string, rules: OutputRules): void {
  const value = valueAt(output, rules);
  if (value) throw new InputError(l10n.t('{0} is {1}, so it was not overwritten.', output, value));
}
