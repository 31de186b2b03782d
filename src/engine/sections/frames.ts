/** Sentence frames: the same words around a slot, which each of many places fills with a name of its own. */
import { type Group, paragraphsOf } from '../findings/groups';
import { slotFillingsOf } from './slots';

const FEWEST_NAMES = 3;
/** Where names are fewer than this share of the places, many of the places are true copies of one another. */
const LEAST_NAMES_PER_PLACE = 0.6;

export function isFrame(group: Group): boolean {
  const fewestNames = Math.max(FEWEST_NAMES, paragraphsOf(group).length * LEAST_NAMES_PER_PLACE);
  // The representative has a name too. Counting the variants first spares most groups a reading of their texts.
  return group.variants.length + 1 >= fewestNames && slotFillingsOf(group).size + 1 >= fewestNames;
}
