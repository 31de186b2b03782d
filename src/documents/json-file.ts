import * as l10n from '@vscode/l10n';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { LineMap } from '../engine/text/line-map';
import { InputError } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import { readNamedText } from './read-text';

const MERGE_MARKER = /^(?:<{7}|={7}|>{7})(?: |$)/m;

/** `CommaExpected` becomes `comma expected`. */
function inWords({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

/** Parses JSON that may have comments and trailing commas. An empty text gives `undefined`. Errors name `path`. */
export function parseJson(text: string, path: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length === 0) return value;
  const marker = MERGE_MARKER.exec(text);
  const cause = marker ? l10n.t('it has the markers of a merge conflict; resolve that first') : inWords(errors[0]);
  const { line, column } = new LineMap(text).positionAt(marker?.index ?? errors[0].offset);
  throw new InputError(`${path}:${line}:${column}: ${l10n.t('not valid JSON ({0})', cause)}`);
}

export function readJson(path: string, fileSystem: FileSystem = diskFileSystem): unknown {
  return parseJson(readNamedText(path, fileSystem), path);
}
