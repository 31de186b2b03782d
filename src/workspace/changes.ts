/** What a change did to a workspace's documents, for `scan --changed`. */
import { isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import type { Config } from '../config/config';
import { Listing } from '../documents/listing';
import type { Finding } from '../engine/findings/finding';
import type { Format } from '../engine/formats/format';
import { Document, type Place } from '../engine/index/document';
import type { DuplicateIndex } from '../engine/index/duplicate-index';
import type { MatchSettings } from '../engine/matching/settings';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { type EarlierTexts, earlierTextsOf } from '../git/earlier-texts';
import { ignoredFilesOf } from '../git/ignored';
import { repositoriesOf } from '../git/repositories';
import { InputError } from '../platform/errors';
import { diskFileSystem } from '../platform/file-system';
import { isWithin } from '../platform/paths';
import { type BlockChanges, compareBlocks } from './block-changes';
import { EarlierForms } from './earlier-forms';
import { EditsInStep } from './edits-in-step';
import { isInLibrary } from './library';

/** What is needed of a workspace. */
interface Scanned {
  base: string;
  targets: readonly string[];
  library: readonly string[];
  config: Config;
  settings: MatchSettings;
  index: DuplicateIndex;
  pathOf(file: string): string;
  fileOf(path: string): string;
  formatOf(file: string): Format | undefined;
}

/** The paths of the documents whose history Git could not tell. */
export interface HistoryGaps {
  /** They are in no repository, and count as unchanged. */
  unversioned: string[];
  /** Git ignores them, and they count as unchanged. */
  ignored: string[];
  /** They have changed, but their earlier text could not be read, so they count as new. */
  unreadable: string[];
}

export class Changes {
  readonly #workspace: Scanned;
  readonly #forms: EarlierForms;
  /** Missing against a library, where a borrowed paragraph matters however it came about. */
  readonly #inStep: EditsInStep | undefined;

  constructor(
    /** By path in the index. It holds nothing of a reference library. */
    readonly earlierTexts: EarlierTexts,
    readonly gaps: HistoryGaps,
    workspace: Scanned,
  ) {
    this.#workspace = workspace;
    this.#forms = new EarlierForms(blockChangesOf(earlierTexts, workspace));
    this.#inStep = workspace.library.length === 0 ? new EditsInStep(this.#forms, workspace.settings) : undefined;
  }

  /** Whether a document differs from the base. */
  includes(path: string): boolean {
    return this.earlierTexts.changed.has(path);
  }

  /** Whether a place lies in a block that is new or edited. */
  touches(place: Place): boolean {
    return this.#forms.isWritten(place);
  }

  /** Whether the change answers for a finding. One that only keeps old copies in step does not. */
  causes(finding: Finding): boolean {
    return this.touches(finding.paragraph) && !this.#inStep?.includes(finding);
  }

  /** Whether the change touched either side of a copy that is out of sync. */
  concerns({ place, others, lostIn }: OutOfSyncCopy): boolean {
    const { targets, library } = this.#workspace;
    if (isInLibrary(this.#workspace.fileOf(place.document.path), targets, library)) return false;
    if (this.touches(place)) return true;
    if (lostIn !== undefined) return this.#forms.hasRemovedCopyOf(place);
    return others.some((other) => this.touches(other));
  }
}

/** Whether the config would let a file be scanned, if it still existed. */
function isAdmitted(file: string, config: Config): boolean {
  if (config.confinedTo !== undefined && !isWithin(config.confinedTo, file)) return false;
  const status = { size: 0, isFile: () => true, isDirectory: () => false };
  return new Listing([file], config, [], { ...diskFileSystem, stat: () => status }).files.has(file);
}

function byPath<Text>(texts: ReadonlyMap<string, Text>, workspace: Scanned): Map<string, Text> {
  return new Map(Array.from(texts, ([file, text]) => [workspace.pathOf(file), text]));
}

function blockChangesOf({ changed, deleted }: EarlierTexts, workspace: Scanned): BlockChanges {
  const earlier = [...changed, ...deleted].flatMap(([path, text]) => {
    const format = workspace.formatOf(workspace.fileOf(path));
    return text !== undefined && format ? new Document(path, text, format) : [];
  });
  const present = [...changed.keys()].flatMap((path) => workspace.index.document(path) ?? []);
  return compareBlocks(earlier, present);
}

/** The last commit's text of each document that differs from it, by path. A new document has none. */
export async function readUncommittedTexts(workspace: Scanned): Promise<Map<string, string | undefined>> {
  const files = workspace.index.paths().map((path) => workspace.fileOf(path));
  const { formats, encoding } = workspace.config;
  const options = { formats, encoding, workingFolder: workspace.base };
  const { changed } = await earlierTextsOf(files.filter(isAbsolute), undefined, options);
  return byPath(changed, workspace);
}

/** How the documents differ from some earlier texts of them all, by path. It needs no Git. */
export function changesSince(texts: ReadonlyMap<string, string>, workspace: Scanned): Changes {
  const { index } = workspace;
  const differing = index.documents().filter(({ path, text }) => texts.get(path) !== text);
  const earlierTexts = {
    changed: new Map(differing.map(({ path }) => [path, texts.get(path)])),
    deleted: new Map([...texts].filter(([path]) => !index.document(path))),
  };
  const gaps = { unversioned: [], ignored: [], unreadable: [] };
  return new Changes(earlierTexts, gaps, workspace);
}

/** How the documents differ from where the work branched off `ref`, or else from the last commit. */
export async function readChanges(workspace: Scanned, ref: string | undefined): Promise<Changes> {
  const { base, targets, library, config, index } = workspace;
  const isChecked = (file: string): boolean => !isInLibrary(file, targets, library);
  const indexed = index.paths().map((path) => workspace.fileOf(path));
  const files = indexed.filter(isChecked);
  const repositories = repositoriesOf(files);
  const versioned = new Set([...repositories.values()].flat());
  if (versioned.size === 0)
    throw new InputError(l10n.t('--changed needs Git: the scanned files are in no repository.'));
  const unversioned = files.filter((file) => !versioned.has(file)).map((file) => workspace.pathOf(file));
  const ignored = (await ignoredFilesOf(repositories, targets)).map((file) => workspace.pathOf(file));
  const gaps: HistoryGaps = { unversioned, ignored, unreadable: [] };

  const { changed, deleted } = await earlierTextsOf(files, ref, {
    formats: config.formats,
    encoding: config.encoding,
    workingFolder: base,
    passesOverMerged: true,
    wasDocument: (file) => isChecked(file) && isAdmitted(file, config),
    onUnknown: (file) => gaps.unreadable.push(workspace.pathOf(file)),
  });
  const earlierTexts = { changed: byPath(changed, workspace), deleted: byPath(deleted, workspace) };
  return new Changes(earlierTexts, gaps, workspace);
}
