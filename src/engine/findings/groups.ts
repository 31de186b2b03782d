import { hashSequence, hex } from '../math/hash';
import { linkHolds, ranked } from './finding';
import { compareDistinctTexts, type Link, type DistinctText } from '../index/distinct-text';

/** Wordings around one representative. Each was verified against it, so no likeness comes through a chain. */
export interface Group {
  /** A hash of the representative's text: it survives moves, renames and edits to the other members. */
  id: string;
  representative: DistinctText;
  /** The link from the representative to each other wording of the group. */
  variants: Link[];
}

interface Candidate {
  distinctText: DistinctText;
  links: Link[];
  /** The paragraphs that it would gather. */
  reach: number;
}

function candidatesAmong(distinctTexts: readonly DistinctText[], kinds: 'links' | 'rewordings'): Candidate[] {
  const candidates: Candidate[] = [];
  for (const distinctText of distinctTexts) {
    const links = ranked(distinctText)[kinds].filter(linkHolds);
    const reach = links.reduce((sum, link) => sum + distinctText.other(link).copies.length, distinctText.copies.length);
    if (reach > 1) candidates.push({ distinctText, links, reach });
  }
  return candidates.sort(
    (a, b) =>
      b.reach - a.reach ||
      b.distinctText.copies.length - a.distinctText.copies.length ||
      compareDistinctTexts(a.distinctText, b.distinctText),
  );
}

/** Finds company for a paragraph whose matches have all joined other groups. */
function adopt({ distinctText, links }: Candidate, groupOf: Map<DistinctText, Group>): void {
  const link =
    links.find((each) => groupOf.get(distinctText.other(each))?.representative === distinctText.other(each)) ??
    links[0];
  const neighbour = distinctText.other(link);
  const theirs = groupOf.get(neighbour);
  if (!theirs) return;
  if (theirs.representative !== neighbour && (theirs.variants.length > 1 || theirs.representative.copies.length > 1)) {
    theirs.variants = theirs.variants.filter((variant) => theirs.representative.other(variant) !== neighbour);
    const group = { id: '', representative: neighbour, variants: [link] };
    groupOf.set(distinctText, group).set(neighbour, group);
    return;
  }
  // Either the neighbour leads its group already, or the group is a pair, which either end can lead.
  theirs.representative = neighbour;
  theirs.variants.push(link);
  groupOf.set(distinctText, theirs);
}

/** Each candidate that is still free gathers its free matches. Returns those that found none. */
function gatherGroups(candidates: readonly Candidate[], groupOf: Map<DistinctText, Group>): Candidate[] {
  const alone: Candidate[] = [];
  for (const candidate of candidates) {
    const { distinctText, links } = candidate;
    if (groupOf.has(distinctText)) continue;
    const variants = links.filter((link) => !groupOf.has(distinctText.other(link)));
    if (variants.length === 0 && distinctText.copies.length === 1) {
      alone.push(candidate);
      continue;
    }
    const group = { id: '', representative: distinctText, variants };
    groupOf.set(distinctText, group);
    for (const link of variants) groupOf.set(distinctText.other(link), group);
  }
  return alone;
}

/**
 * Gives each duplicated wording one group. The wording with the most matches goes first and gathers them all; the next
 * best gathers those that are left; and so on. Rewordings are grouped last, so they never change another group.
 */
export function groupTexts(distinctTexts: Iterable<DistinctText>): Map<DistinctText, Group> {
  const groupOf = new Map<DistinctText, Group>();
  const matched = [...distinctTexts].filter(({ isAlone }) => !isAlone);
  for (const candidate of gatherGroups(candidatesAmong(matched, 'links'), groupOf)) adopt(candidate, groupOf);
  const left = matched.filter((distinctText) => !groupOf.has(distinctText));
  // One whose rewordings are all taken shows the best of them as a guest, which stays in its own group too.
  for (const { distinctText, links } of gatherGroups(candidatesAmong(left, 'rewordings'), groupOf)) {
    groupOf.set(distinctText, { id: '', representative: distinctText, variants: [links[0]] });
  }

  const ids = new Set<string>();
  for (const group of new Set(groupOf.values())) {
    const { key, units } = group.representative;
    group.id = hex(key);
    for (let seed = 1; ids.has(group.id); seed++) group.id = hex(hashSequence(units, units.length, seed));
    ids.add(group.id);
  }
  return groupOf;
}
