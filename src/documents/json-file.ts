import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { LineMap } from '../engine/text/line-map';
import { InputError } from '../platform/errors';
import { diskFileSystem, type FileSystem } from '../platform/file-system';
import { readNamedText } from './read-text';

/** `CommaExpected` becomes `comma expected`. */
function inWords({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
}

/** Reads JSON that may have comments and trailing commas. An empty file gives `undefined`. */
export function readJson(path: string, fileSystem: FileSystem = diskFileSystem): unknown {
  const text = readNamedText(path, fileSystem);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length === 0) return value;
  const { line, column } = new LineMap(text).positionAt(errors[0].offset);
  throw new InputError(`${path}:${line}:${column}: not valid JSON (${inWords(errors[0])})`);
}
