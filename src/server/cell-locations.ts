/** Where the editor finds a place that may be in a notebook. */
import { type Location, Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Place } from '../engine/index/document';
import { CELL_SCHEME, cellPath } from '../protocol/locations';
import type { Environment } from './environment';
import { cellOf, fileOfUri, rangeOf } from './locations';

/** `uri` is that of the place's whole document. */
export function locationIn(uri: string, place: Place, { notebooks, options, fileSystem }: Environment): Location {
  const range = rangeOf(place);
  const cell = cellOf(place);
  if (cell === undefined) return { uri, range };
  const openCell = notebooks.cellsOf(fileOfUri(uri, fileSystem))?.at(cell - 1);
  if (openCell) return { uri: openCell.uri, range };
  // Only the extension can lead from a stand-in to its cell.
  if (!options.hasCommands) return { uri, range: Range.create(0, 0, 0, 0) };
  const notebook = URI.parse(uri);
  return { uri: notebook.with({ scheme: CELL_SCHEME, path: cellPath(notebook.path, cell) }).toString(), range };
}
