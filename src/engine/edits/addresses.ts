/** The addresses of links, as they count from one document or another. Paths have `/` on every system. */
import { folderOf } from '../text/paths';

/** With a scheme, from the root of the site, or made by a template. */
export const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/{$@%]|$)/i;

function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (const segment of path.split('/')) {
    const canGoUp = segments.length > 0 && segments.at(-1) !== '..';
    if (segment === '..' && canGoUp) segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments;
}

/** The way from the folder of the file `from` to `path`. */
export function wayTo(path: string, from: string): string {
  const folder = segmentsOf(from).slice(0, -1);
  const target = segmentsOf(path);
  let shared = 0;
  while (shared < folder.length && shared < target.length - 1 && folder[shared] === target[shared]) shared++;
  return '../'.repeat(folder.length - shared) + target.slice(shared).join('/');
}

/** Escapes only what would end an address or change its meaning, so that Chinese names stay readable. */
function escapePath(path: string): string {
  const escapeCharacter = (character: string): string =>
    /[()]/.test(character) ? `%${character.charCodeAt(0).toString(16)}` : encodeURIComponent(character);
  return path.replace(/[\s()<>#?]/g, escapeCharacter);
}

/** The path of an address, and its query and fragment. */
function partsOf(address: string): { path: string; rest: string } {
  const pathLength = address.search(/[?#]|$/);
  return { path: address.slice(0, pathLength), rest: address.slice(pathLength) };
}

/** The same for every way of writing one destination, from whichever document. */
export function resolveAddress(address: string, documentPath: string): string {
  if (NOT_RELATIVE.test(address)) return address;
  const { path, rest } = partsOf(address);
  const own = escapePath(documentPath);
  return segmentsOf(path ? folderOf(own) + path : own).join('/') + rest;
}

/** An address of the document `from`, rewritten to lead to the same place from the document `to`. */
export function rebaseAddress(address: string, from: string, to: string): string {
  if (from === to || NOT_RELATIVE.test(address)) return address;
  const { path, rest } = partsOf(resolveAddress(address, from));
  if (rest.startsWith('#') && path === resolveAddress('#', to).slice(0, -1)) return rest;
  const way = wayTo(path, escapePath(to));
  const needsDot = (address.startsWith('./') || way === '') && !way.startsWith('../');
  return (needsDot ? `./${way}` : way) + rest;
}

/** The address of one document in another. */
export function addressOfDocument(path: string, from: string): string {
  return escapePath(wayTo(path, from));
}
