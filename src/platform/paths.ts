import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || folder.endsWith(sep) || path[folder.length] === sep)
  );
}

/** The way from `folder` to `path`, with `/` on every system. */
export function relativePath(folder: string, path: string): string {
  const way =
    path[folder.length] === sep && path.startsWith(folder) ? path.slice(folder.length + 1) : relative(folder, path);
  return sep === '/' ? way : way.replaceAll(sep, '/');
}

/** The path with every link resolved, as far as it exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** A folder and its ancestors, nearest first, as far as the top of its Git repository or of the disk. */
export function foldersUpToRepository(folder: string): string[] {
  return isRepository(folder) || dirname(folder) === folder
    ? [folder]
    : [folder, ...foldersUpToRepository(dirname(folder))];
}

/** The deepest folder that holds all of these. */
export function commonFolder(folders: readonly string[]): string {
  let common = folders[0];
  while (dirname(common) !== common && !folders.every((folder) => isWithin(common, folder))) common = dirname(common);
  return common;
}
