import { comparePaths, comparePlaces } from '../../engine/index/document';
import { COPIES_REQUEST, type PlainLocation, STEP_REQUEST, type StepParams } from '../../protocol/messages';
import type { Context } from '../context';
import { outOfSyncAt, findingsAt, isBefore } from '../findings-at';
import { fileOfUri, rangeOf } from '../locations';

const MOST_PEEKED = 500;

export function addNavigation(context: Context): void {
  context.connection.onRequest(COPIES_REQUEST, ({ uri, range }: PlainLocation): PlainLocation[] => {
    const drifted = outOfSyncAt(context, uri, range).at(0);
    if (drifted)
      return [drifted.outOfSyncCopy.paragraph, ...drifted.outOfSyncCopy.others].map((place) =>
        drifted.root.locationOf(place),
      );
    const found = findingsAt(context, uri, range).at(0);
    const finding = found?.workspace.view.findingOf(found.finding.paragraph, MOST_PEEKED);
    return found && finding ? [finding, ...finding.matches].map(({ place }) => found.root.locationOf(place)) : [];
  });

  context.connection.onRequest(
    STEP_REQUEST,
    async ({ uri, range: { start }, backwards }: StepParams): Promise<PlainLocation | null> => {
      const { root, workspace } = await context.roots.ready(fileOfUri(uri));
      context.documents.flush();
      const here = workspace.pathOf(fileOfUri(uri));
      const inOrder = <Item>(items: Item[]): Item[] => (backwards ? items.reverse() : items);
      const paths = workspace.index.paths().sort(comparePaths);
      // The rest of this document, the other documents, and then this one again from its far end.
      const round = [
        here,
        ...inOrder([...paths.filter((path) => path > here), ...paths.filter((path) => path < here)]),
        here,
      ];
      for (const [i, path] of round.entries()) {
        const places = [
          ...workspace.findings(path).map(({ place }) => place),
          ...workspace.outOfSync(path).map(({ paragraph }) => paragraph),
        ].sort(comparePlaces);
        const next = inOrder(places).find(
          (place) =>
            i > 0 || (backwards ? isBefore(rangeOf(place).start, start) : isBefore(start, rangeOf(place).start)),
        );
        if (next) return root.locationOf(next);
      }
      return null;
    },
  );
}
