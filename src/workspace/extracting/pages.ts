import { basename, dirname, extname, isAbsolute } from 'node:path';
import { encodingOfFile } from '../../documents/read-text';
import type { FileCheck } from '../../engine/edits/plan';
import type { Refusal } from '../../engine/edits/refusal';
import type { Obstacle } from '../../engine/extraction/obstacle';
import { namesIncludedInPart } from '../../engine/extraction/partial-includes';
import type { Passage } from '../../engine/extraction/passage';
import type { Pages } from '../../engine/extraction/selection';
import type { Site } from '../../engine/extraction/site';
import type { Document } from '../../engine/index/document';
import { foldersUpToRepository, isRepository, isWithin } from '../../platform/paths';
import type { Workspace } from '../workspace';
import { findSite } from './find-site';
import { asFolder, SiteFiles, withSlashes } from './site-files';

/** Code hosts and package registries show these by themselves, and follow no include. */
const SHOWN_WITHOUT_SITE = /^(?:README|CONTRIBUTING)\./;
const NOT_ASCII = /\P{ASCII}/u;

/** The files behind a workspace's documents. It reads each folder's configs once, so make one for each request. */
export class WorkspacePages implements Pages {
  readonly #workspace: Workspace;
  readonly #checkFile: FileCheck;
  readonly #sites = new Map<string, Site | Obstacle>();

  constructor(workspace: Workspace, checkFile: FileCheck) {
    this.#workspace = workspace;
    this.#checkFile = checkFile;
  }

  fileOf({ path }: Document): string {
    return withSlashes(this.#workspace.fileOf(path));
  }

  siteOf({ path, format }: Document): Site | Obstacle {
    const file = this.#workspace.fileOf(path);
    if (!isAbsolute(file) || SHOWN_WITHOUT_SITE.test(basename(file))) return { reason: 'noIncludes' };
    const key = JSON.stringify([dirname(file), extname(file), format.name]);
    const site = this.#sites.get(key) ?? this.#findSite(file, format.name);
    this.#sites.set(key, site);
    return site;
  }

  check(passage: Passage): Obstacle | Refusal | undefined {
    const { document, start, end } = passage;
    const name = basename(document.path);
    const includer = this.#workspace.index.documents().find((other) => namesIncludedInPart(other).has(name));
    if (includer) return { reason: 'includedInPart', quote: includer.path };
    return this.#checkFile(document, [{ start, end, text: '' }]) ?? this.#checkEncoding(passage);
  }

  /** A snippet is written in UTF-8, and a tool reads it in the encoding of the page. */
  #checkEncoding(passage: Passage): Refusal | undefined {
    const { fileSystem } = this.#workspace;
    if (!fileSystem.exists(passage.page)) return undefined;
    const encoding = encodingOfFile(passage.page, fileSystem);
    if (encoding === 'utf8') return undefined;
    const readsAlike = !/^utf/i.test(encoding) && !NOT_ASCII.test(passage.document.source(passage));
    return readsAlike ? undefined : { reason: 'encoding', quote: encoding };
  }

  #findSite(file: string, formatName: string): Site | Obstacle {
    const { base, fileSystem } = this.#workspace;
    const folders = foldersUpToRepository(dirname(file), fileSystem);
    const repository = folders.find((folder) => isRepository(folder, fileSystem));
    const top = repository ?? folders.find((folder) => isWithin(folder, base)) ?? dirname(file);
    const files = new SiteFiles(fileSystem);
    const search = { folder: asFolder(dirname(file)), ending: extname(file), top: asFolder(top), files };
    return findSite(formatName, folders.map(asFolder), search);
  }
}
