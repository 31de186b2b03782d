/** What the Marketplace and npm show of a package. Neither can follow a link or find a picture by a relative path. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../package.json';

const RELATIVE_TARGET = /\((?![a-z]+:|#)(?<path>[^()\s]+)\)/;
const PICTURE = new RegExp(String.raw`!\[(?<label>[^\]]*)\]${RELATIVE_TARGET.source}(?<gap>\n*)`, 'g');
const LINK = new RegExp(String.raw`\[(?<label>[^\]]*)\]${RELATIVE_TARGET.source}`, 'g');

/** The address of the repository whose workflow makes the package, if one does. */
export function repositoryAddress({ GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env): string | undefined {
  return GITHUB_SERVER_URL && GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : undefined;
}

/** Links lead to this release in the repository. Without one, they become the names of the files, and pictures go. */
export function standingAlone(markdown: string, repository: string | undefined): string {
  if (repository === undefined) return markdown.replace(PICTURE, '').replace(LINK, '$<label> (`$<path>`)');
  return markdown
    .replace(PICTURE, `![$<label>](${repository}/raw/v${version}/$<path>)$<gap>`)
    .replace(LINK, `[$<label>](${repository}/blob/v${version}/$<path>)`);
}

/** Rewrites the pages and the manifest in a folder that is about to be packed. `fields` replace the manifest's own. */
export function preparePages(folder: string, fields: object): void {
  const repository = repositoryAddress();
  for (const page of ['README.md', 'CHANGELOG.md'].map((name) => join(folder, name))) {
    writeFileSync(page, standingAlone(readFileSync(page, 'utf8'), repository));
  }
  const file = join(folder, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as object;
  const source = repository && { type: 'git', url: `${repository}.git` };
  writeFileSync(file, JSON.stringify({ ...manifest, ...fields, repository: source }, undefined, 2));
}
