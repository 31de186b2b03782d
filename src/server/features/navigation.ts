import { comparePaths, comparePlaces, type Place } from '../../engine/index/document';
import { COPIES_REQUEST, STEP_REQUEST, type StepParams } from '../../protocol/messages';
import { OUTERMOST_REQUEST } from '../../protocol/navigation';
import type { Workspace } from '../../workspace/workspace';
import type { Context } from '../context';
import { cellOf, isBefore, rangeOf } from '../locations';
import { type Underlined, underlinedAt } from '../look-up';

const MOST_PEEKED = 500;

interface Step extends StepParams {
  /** The cell that has the cursor, in a notebook. */
  cell: number | undefined;
}

/** The underlined place, and then its copies. */
function placeAndCopies({ workspace, finding, outOfSyncCopy }: Underlined): Place[] {
  if (outOfSyncCopy) return [outOfSyncCopy.place, ...outOfSyncCopy.others];
  const fullFinding = finding && workspace.view.findingOf(finding.paragraph, MOST_PEEKED);
  if (!fullFinding) return [];
  return [fullFinding.place, ...fullFinding.matches.map(({ place }) => place)];
}

/** The underlined places of a document, from its top. */
function placesIn(workspace: Workspace, path: string): Place[] {
  const found = workspace.findings(path).map(({ place }) => place);
  const outOfSync = workspace.outOfSync(path).map(({ place }) => place);
  return [...found, ...outOfSync].sort(comparePlaces);
}

function inDirection<Item>(items: Item[], backwards: boolean): Item[] {
  return backwards ? items.toReversed() : items;
}

/** The first underlined place of some documents, or with `backwards` the last. */
function outermostPlace(workspace: Workspace, paths: string[], backwards: boolean): Place | undefined {
  for (const path of inDirection(paths, backwards)) {
    const place = inDirection(placesIn(workspace, path), backwards).at(0);
    if (place) return place;
  }
  return undefined;
}

/** Looks in the rest of this document, in the other documents, and then in this one again from its far end. */
function nextPlace(workspace: Workspace, path: string, { range, cell, backwards }: Step): Place | undefined {
  const isAhead = (place: Place): boolean => {
    const cellsBelow = (cellOf(place) ?? 0) - (cell ?? 0);
    if (cellsBelow !== 0) return backwards ? cellsBelow < 0 : cellsBelow > 0;
    const { start } = rangeOf(place);
    return backwards ? isBefore(start, range.start) : isBefore(range.start, start);
  };
  const placesHere = inDirection(placesIn(workspace, path), backwards);
  const nextHere = placesHere.find(isAhead);
  if (nextHere) return nextHere;

  const paths = workspace.index.paths().sort(comparePaths);
  const later = paths.filter((other) => other > path);
  const earlier = paths.filter((other) => other < path);
  return outermostPlace(workspace, [...later, ...earlier], backwards) ?? placesHere.at(0);
}

export function addNavigation(context: Context): void {
  const { connection, roots, documents, notebooks } = context;

  connection.onRequest(COPIES_REQUEST, (location) => {
    const underlined = underlinedAt(context, location);
    return underlined ? placeAndCopies(underlined).map((place) => underlined.root.locationOf(place)) : [];
  });

  connection.onRequest(STEP_REQUEST, async (params) => {
    const { root, workspace } = await roots.ready(params.uri);
    documents.flush();
    const step = { ...params, cell: notebooks.cellNumberOf(params.uri) };
    const next = nextPlace(workspace, workspace.pathOf(roots.fileOf(params.uri)), step);
    return next ? root.locationOf(next) : null;
  });

  connection.onRequest(OUTERMOST_REQUEST, async ({ backwards }) => {
    await roots.ready();
    documents.flush();
    for (const root of inDirection(roots.all(), backwards)) {
      const { workspace } = root;
      const place = workspace && outermostPlace(workspace, workspace.index.paths().sort(comparePaths), backwards);
      if (place) return root.locationOf(place);
    }
    return null;
  });
}
