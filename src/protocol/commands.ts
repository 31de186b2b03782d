/** The commands that one side carries out and the other refers to. */
import type { PlainLocation } from './locations';

/** The server accepts the group of duplicates at a location. */
export const ACCEPT_COMMAND = 'duplens.server.accept';
export type AcceptArguments = [location: PlainLocation, keepInSync?: boolean | null];

/** The server remembers that the copies which an edit left behind are meant to differ. The location is either side. */
export const ACCEPT_DIFFERENCE_COMMAND = 'duplens.server.acceptDifference';
export type AcceptDifferenceArguments = [location: PlainLocation];

/** The server takes a group out of a root's baseline, so that it is reported again. */
export const RESTORE_COMMAND = 'duplens.server.restore';
export type RestoreArguments = [rootUri: string, groupId: string];

/**
 * The server moves the paragraph at a location, or the section that it belongs to, to a shared snippet. The location
 * starts in a duplicated paragraph.
 */
export const EXTRACT_COMMAND = 'duplens.server.extract';
export type ExtractArguments = [location: PlainLocation, kind: 'paragraph' | 'section'];

/** The extension shows two locations in the panel. */
export const COMPARE_PLACES_COMMAND = 'duplens.comparePlaces';

/** The extension shows two locations in the diff editor. */
export const DIFF_PLACES_COMMAND = 'duplens.diffPlaces';

/** The extension lists the copies of the duplicate at the cursor. */
export const PEEK_COPIES_COMMAND = 'duplens.peekCopies';
/** Opens a location. A hover links to it where the editor would not follow a link to the location's own URI. */
export const OPEN_PLACE_COMMAND = 'duplens.openPlace';
