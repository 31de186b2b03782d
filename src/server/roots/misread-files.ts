import { isAbsolute } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type EncodedFiles, withEncoding } from '../../documents/encoded-files';
import { encodingOfFile, readText } from '../../documents/read-text';
import type { Environment } from '../environment';
import { showWarning } from '../messages';

/** What a decoder puts in place of bytes that make no sense to it. */
const REPLACEMENT_CHARACTER = '\ufffd';

function replacementsIn(text: string): number {
  return text.split(REPLACEMENT_CHARACTER).length - 1;
}

/** The encoding of a file, if an editor's text of it is garbled from having been read as UTF-8. */
function misreadEncodingOf(file: string, editorText: string, fileSystem: EncodedFiles): string | undefined {
  if (!editorText.includes(REPLACEMENT_CHARACTER) || !isAbsolute(file)) return undefined;
  try {
    if (readText(file, fileSystem).includes(REPLACEMENT_CHARACTER)) return undefined;
    const expected = replacementsIn(fileSystem.readFile(file).toString());
    // Typing changes the count a little, while a stray character in a well-read text comes nowhere near it.
    const isGarbled = expected > 0 && replacementsIn(editorText) >= expected / 2;
    return isGarbled ? encodingOfFile(file, fileSystem) : undefined;
  } catch {
    // With no readable file behind it, the editor's text is all there is.
    return undefined;
  }
}

function misreadMessage(path: string, encoding: string): string {
  return [
    l10n.t('Reopen {0} with the encoding {1}: read as UTF-8, its text is garbled.', path, encoding),
    l10n.t('Until then, DupLens checks the saved file and makes no edits to it.'),
  ].join(' ');
}

/** The open files that the editor shows garbled. Their text is taken from the disk, and no edit goes to them. */
export class MisreadFiles {
  readonly #environment: Environment;
  readonly #misread = new Map<string, { encoding: string; editorText: string }>();
  readonly #announced = new Set<string>();
  #files: EncodedFiles;

  constructor(environment: Environment) {
    this.#environment = environment;
    this.#files = environment.fileSystem;
  }

  /** Follows the `encoding` option, which may be read only after a file was opened. */
  useEncoding(encoding: string): void {
    this.#files = withEncoding(this.#environment.fileSystem, encoding);
    for (const [file, { editorText }] of [...this.#misread]) this.check(file, editorText);
  }

  /** The encoding that a file should have been read in, if it is misread. */
  encodingOf(file: string): string | undefined {
    return this.#misread.get(file)?.encoding;
  }

  /** Takes note of the editor's text of a file, or with `undefined` of its closing. */
  check(file: string, editorText = ''): void {
    const encoding = misreadEncodingOf(file, editorText, this.#files);
    if (encoding) {
      this.#misread.set(file, { encoding, editorText });
      return;
    }
    this.#misread.delete(file);
    this.#announced.delete(file);
  }

  /** Tells the user if a file is misread, once for each time that it is opened. */
  announce(file: string, path: string): void {
    const encoding = this.encodingOf(file);
    if (!encoding || this.#announced.has(file)) return;
    this.#announced.add(file);
    showWarning(this.#environment.connection, misreadMessage(path, encoding));
  }
}
