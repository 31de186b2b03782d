/** Creates a file on the disk together with the changes that refer to it: all of them, or none. */
import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as l10n from '@vscode/l10n';
import { InputError, reasonOf } from '../platform/errors';
import { diskFileSystem } from '../platform/file-system';
import { type Change, writeAllOrNone } from './file-changes';

export interface NewFile {
  file: string;
  text: string;
}

/** Innermost first. */
function missingFoldersOf(file: string): string[] {
  const folder = dirname(file);
  return existsSync(folder) ? [] : [folder, ...missingFoldersOf(folder)];
}

function removeFolders(folders: readonly string[]): void {
  for (const folder of folders.filter((each) => existsSync(each))) rmdirSync(folder);
}

function create({ file, text }: NewFile, missingFolders: readonly string[]): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx', flush: true });
  } catch (error) {
    const isOwnPart = (error as NodeJS.ErrnoException).code !== 'EEXIST' && existsSync(file);
    if (isOwnPart) rmSync(file);
    removeFolders(missingFolders);
    const problem = l10n.t('Cannot create {0}: {1}', file, reasonOf(error));
    throw new InputError(`${problem}\n${l10n.t('No file was edited.')}`);
  }
}

/** The new file comes first and goes last, so that no changed file is ever without it. */
export function writeWithNewFile(changes: readonly Change<Buffer>[], newFile: NewFile): void {
  const missingFolders = missingFoldersOf(newFile.file);
  create(newFile, missingFolders);
  try {
    writeAllOrNone(changes, diskFileSystem);
  } catch (error) {
    const isNeeded = changes.some(({ file, after }) => existsSync(file) && readFileSync(file).equals(after));
    if (!isNeeded) {
      rmSync(newFile.file);
      removeFolders(missingFolders);
    }
    throw error;
  }
}
