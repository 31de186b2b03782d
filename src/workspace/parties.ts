/** The parties whose submissions are checked against each other. */
import { dirname, join, resolve } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Config, configuredPath } from '../config/config';
import { Patterns } from '../documents/patterns';
import { decode, named } from '../documents/read-text';
import { isSystemEntry } from '../documents/unread-kinds';
import { InputError } from '../platform/errors';
import { type FileSystem, isFolder } from '../platform/file-system';
import { commonFolder, isWithin, realPath, relativePath } from '../platform/paths';

export interface Party {
  /** Its path from the folder that holds all the parties. */
  name: string;
  /** The real path of its file or folder. */
  root: string;
}

export interface PartyRules {
  config: Config;
  fileSystem: FileSystem;
  /** Whether a file that opens with this text is an earlier report. */
  isReport: (opening: string) => boolean;
}

const REPORT_ENDING = /\.(?:html?|txt|json|csv|sarif)$/i;
const OPENING_BYTES = 200;
/** It puts 2 before 10, and Chinese names in the order of their pinyin. */
const NAME_ORDER = 'zh-u-kn';

function isEarlierReport(path: string, { fileSystem, isReport }: PartyRules): boolean {
  if (!REPORT_ENDING.test(path)) return false;
  try {
    return isReport(decode(fileSystem.readFile(path).subarray(0, OPENING_BYTES), 'utf8'));
  } catch {
    // The scan itself reports a file that cannot be read.
    return false;
  }
}

function entriesOf(folder: string, { config, fileSystem }: PartyRules): string[] {
  const excluded = new Patterns(config.folder, config.exclude);
  return named(folder, () => fileSystem.readFolder(folder))
    .map(({ name }) => name)
    .filter((name) => !isSystemEntry(name))
    .sort(new Intl.Collator(NAME_ORDER).compare)
    .map((name) => join(folder, name))
    .filter((path) => !excluded.matches(path, isFolder(path, fileSystem)));
}

function tooFewParties(parties: readonly Party[]): InputError {
  const advice = l10n.t('Name a file or a folder for each party, or one folder that holds them all.');
  const problem =
    parties.length === 0
      ? l10n.t('There is no submission to compare.')
      : l10n.t('There is only one submission, {0}, and nothing to compare it with.', parties[0].name);
  return new InputError(`${problem} ${advice}`);
}

/**
 * A party for each of some real paths, or for each entry if they are one folder. Boilerplate and earlier reports are
 * no parties. It is an error if there are fewer than two.
 */
export function partiesAt(paths: readonly string[], rules: PartyRules): Party[] {
  const { config, fileSystem } = rules;
  const boilerplate = config.boilerplate.map((path) => configuredPath(config, path, fileSystem));
  const isSubmission = (path: string): boolean =>
    !boilerplate.some((each) => isWithin(each, realPath(path, fileSystem))) && !isEarlierReport(path, rules);

  const given = [...new Set(paths)].filter(isSubmission);
  const isOneFolder = given.length === 1 && isFolder(given[0], fileSystem);
  const submissions = isOneFolder ? entriesOf(given[0], rules).filter(isSubmission) : given;
  if (submissions.length === 0) throw tooFewParties([]);
  const top = commonFolder(submissions.map((path) => dirname(path)));
  const parties = submissions
    .map((path) => ({ name: relativePath(top, path), root: realPath(path, fileSystem) }))
    .filter((party, i, all) => all.findIndex(({ root }) => root === party.root) === i);
  if (parties.length < 2) throw tooFewParties(parties);
  return parties;
}

/** Gives the innermost party that holds a document. The index's paths are relative to `base`. */
export function partyFinder(parties: readonly Party[], base: string): (path: string) => Party | undefined {
  const innermostFirst = parties.toSorted((a, b) => b.root.length - a.root.length);
  const known = new Map<string, Party | undefined>();
  return (path) => {
    if (!known.has(path)) {
      const file = resolve(base, path);
      const party = innermostFirst.find(({ root }) => isWithin(root, file));
      known.set(path, party);
    }
    return known.get(path);
  };
}
