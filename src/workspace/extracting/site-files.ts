import { sep } from 'node:path';
import { readNamedText } from '../../documents/read-text';
import { type FileSystem, isFolder } from '../../platform/file-system';

/** An absolute path as the engine takes it, with `/` on every system. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** The same for a folder, which ends with a slash. */
export function asFolder(path: string): string {
  return withSlashes(path).replace(/\/?$/, '/');
}

/** The configs of sites, which are only ever read as text. */
export class SiteFiles {
  readonly #fileSystem: FileSystem;

  constructor(fileSystem: FileSystem) {
    this.#fileSystem = fileSystem;
  }

  readonly exists = (path: string): boolean => this.#fileSystem.exists(path);

  isFolder(path: string): boolean {
    return isFolder(path, this.#fileSystem);
  }

  text(file: string): string {
    return readNamedText(file, this.#fileSystem);
  }

  /** The files right in a folder whose names fit a pattern. There are none if there is no such folder. */
  filesIn(folder: string, pattern: RegExp): string[] {
    if (!this.isFolder(folder)) return [];
    const entries = this.#fileSystem.readFolder(folder).filter((entry) => !entry.isDirectory());
    return entries.filter(({ name }) => pattern.test(name)).map(({ name }) => folder + name);
  }
}

/** The strings in what a config in Python or JavaScript gives a setting: one string, or a list or table of them. */
export function stringsOfSetting(config: string, name: string): string[] {
  const withoutComments = config.replace(/^\s*(?:#|\/\/).*|\s#\s.*/gm, '');
  const setting = new RegExp(String.raw`\b${name}\s*\+?[=:]\s*(\[[^\]]*|\{[^}]*|\([^)]*|.*)`, 'g');
  const values = Array.from(withoutComments.matchAll(setting), ([, value]) => value);
  return values.flatMap((value) => Array.from(value.matchAll(/['"]([^'"]*)['"]/g), ([, string]) => string));
}
