/** Adds to the `exclude` list of a config file, and leaves its other keys, its comments and its layout as they are. */
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { applyEdits } from '../engine/edits/text-edit';
import { lineEndOf } from '../engine/text/line-ends';

const KEY = 'exclude';
const DEFAULT_INDENT = '  ';
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
const SPECIAL_CHARACTER = /[*?[\]{}\\]| $/g;
/** In a pattern a backslash is a separator and a last space is dropped, so only a wildcard can match these. */
const BEYOND_ESCAPING = '\\ ';

/** The pattern for one file or folder alone, from its path in the config's folder. */
export function patternFor(path: string, isFolder: boolean): string {
  const literal = path.replace(SPECIAL_CHARACTER, (sign) => (BEYOND_ESCAPING.includes(sign) ? '?' : `\\${sign}`));
  return isFolder ? `/${literal}/` : `/${literal}`;
}

function indentationAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart))?.[0] ?? '';
}

/** Adds a last entry to an array or object. It gets a line of its own if the closing bracket has one. */
function withEntry(text: string, container: Node, entry: string): string {
  const closing = container.offset + container.length - 1;
  const last = container.children?.at(-1);
  const lastEnd = last ? last.offset + last.length : container.offset + 1;
  const tail = text.slice(lastEnd, closing);
  const hasTrailingComma = tail.replace(COMMENTS, '').includes(',');
  const contentEnd = lastEnd + tail.trimEnd().length;

  let separator = last ? ' ' : '';
  if (text.slice(contentEnd, closing).includes('\n')) {
    const indentation = last ? indentationAt(text, last.offset) : indentationAt(text, closing) + DEFAULT_INDENT;
    separator = lineEndOf(text) + indentation;
  }
  return applyEdits(text, [
    { start: lastEnd, end: lastEnd, text: last && !hasTrailingComma ? ',' : '' },
    { start: contentEnd, end: contentEnd, text: separator + entry + (hasTrailingComma ? ',' : '') },
  ]);
}

/** `text` is a valid config, which may be empty or hold only comments. */
export function withExcluded(text: string, pattern: string): string {
  const entry = JSON.stringify(pattern);
  const property = `"${KEY}": [${entry}]`;
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) {
    const lines = [text.trimEnd(), '{', DEFAULT_INDENT + property, '}'].filter((line) => line !== '');
    return lines.map((line) => line + lineEndOf(text)).join('');
  }
  const list = findNodeAtLocation(root, [KEY]);
  return list ? withEntry(text, list, entry) : withEntry(text, root, property);
}
