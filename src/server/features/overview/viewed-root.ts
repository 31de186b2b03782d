import type { Place } from '../../../engine/index/document';
import { fileNameOf } from '../../../engine/text/paths';
import { labelOf } from '../../../reports/messages';
import type { Workspace } from '../../../workspace/workspace';
import type { Root } from '../../roots/root';
import { ShortPaths } from './short-paths';

/** A root that has been read, and the names that the view gives to its files and places. */
export class ViewedRoot {
  readonly #shortPaths: ShortPaths;

  constructor(
    readonly root: Root,
    readonly workspace: Workspace,
  ) {
    this.#shortPaths = new ShortPaths(workspace.index.paths());
  }

  shortPathOf(path: string): string {
    return this.#shortPaths.of(path);
  }

  /** As `labelOf`, with only the folders that tell the file from others. */
  shortLabelOf(place: Place): string {
    const { path } = place.document;
    const folders = this.shortPathOf(path).slice(0, -fileNameOf(path).length);
    return folders + labelOf(place, place);
  }
}
