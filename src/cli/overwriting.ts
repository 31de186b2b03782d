import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { formatOfPath } from '../engine/formats/formats';
import { BASELINE_FILE, CONFIG_FILE } from '../config/config';
import { InputError } from '../platform/errors';
import { isUnreadDocument } from '../documents/listing';
import { realPath } from '../platform/paths';
import { decode, named } from '../documents/read-text';

export interface OutputRules {
  /** The files that the output is made from. */
  inputs?: Iterable<string>;
  formats?: Record<string, string>;
  /** Whether a file with a document's name, which opens with this text, may be an earlier output. */
  isEarlierOutput?: (opening: string) => boolean;
}

/** Refuses an output that would replace an input under any name, a config, a baseline or a document. */
export function refuseToOverwrite(output: string, { inputs = [], formats, isEarlierOutput }: OutputRules): void {
  const target = existsSync(output) ? statSync(output, { bigint: true }) : undefined;
  if (!target?.isFile()) return;
  const refusal = (what: string): InputError => new InputError(`${output} is ${what}, so it was not overwritten.`);
  for (const input of inputs) {
    const source = statSync(input, { throwIfNoEntry: false, bigint: true });
    if (source?.ino === target.ino && source.dev === target.dev) throw refusal('an input');
  }
  const name = basename(realPath(resolve(output)));
  if ([CONFIG_FILE, BASELINE_FILE].includes(name)) throw refusal('a file of settings');
  if (target.size === 0n || !(formatOfPath(name, formats) ?? isUnreadDocument(name))) return;
  if (!isEarlierOutput?.(decode(named(output, (path) => readFileSync(path)).subarray(0, 200), 'utf8')))
    throw refusal('a document');
}
