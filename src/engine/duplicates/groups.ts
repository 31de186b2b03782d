import { hashSequence, hex } from '../math/hash';
import { linkHolds, ranked } from './finding';
import { compareWordings, type Link, type Wording } from './wording';

/** Wordings around one representative. Each was verified against it, so no likeness comes through a chain. */
export interface Group {
  /** A hash of the representative's text: it survives moves, renames and edits to the other members. */
  id: string;
  representative: Wording;
  /** The link from the representative to each other wording of the group. */
  variants: Link[];
}

interface Candidate {
  wording: Wording;
  links: Link[];
  /** The paragraphs that it would gather. */
  reach: number;
}

function candidatesAmong(wordings: readonly Wording[], kinds: 'links' | 'rewordings'): Candidate[] {
  const candidates: Candidate[] = [];
  for (const wording of wordings) {
    const links = ranked(wording)[kinds].filter(linkHolds);
    const reach = links.reduce((sum, link) => sum + wording.other(link).copies.length, wording.copies.length);
    if (reach > 1) candidates.push({ wording, links, reach });
  }
  return candidates.sort(
    (a, b) =>
      b.reach - a.reach || b.wording.copies.length - a.wording.copies.length || compareWordings(a.wording, b.wording),
  );
}

/** Finds company for a paragraph whose matches have all joined other groups. */
function adopt({ wording, links }: Candidate, groupOf: Map<Wording, Group>): void {
  const link =
    links.find((each) => groupOf.get(wording.other(each))?.representative === wording.other(each)) ?? links[0];
  const neighbour = wording.other(link);
  const theirs = groupOf.get(neighbour);
  if (!theirs) return;
  if (theirs.representative !== neighbour && (theirs.variants.length > 1 || theirs.representative.copies.length > 1)) {
    theirs.variants = theirs.variants.filter((variant) => theirs.representative.other(variant) !== neighbour);
    const group = { id: '', representative: neighbour, variants: [link] };
    groupOf.set(wording, group).set(neighbour, group);
    return;
  }
  // Either the neighbour leads its group already, or the group is a pair, which either end can lead.
  theirs.representative = neighbour;
  theirs.variants.push(link);
  groupOf.set(wording, theirs);
}

/** Each candidate that is still free gathers its free matches. Returns those that found none. */
function gatherGroups(candidates: readonly Candidate[], groupOf: Map<Wording, Group>): Candidate[] {
  const alone: Candidate[] = [];
  for (const candidate of candidates) {
    const { wording, links } = candidate;
    if (groupOf.has(wording)) continue;
    const variants = links.filter((link) => !groupOf.has(wording.other(link)));
    if (variants.length === 0 && wording.copies.length === 1) {
      alone.push(candidate);
      continue;
    }
    const group = { id: '', representative: wording, variants };
    groupOf.set(wording, group);
    for (const link of variants) groupOf.set(wording.other(link), group);
  }
  return alone;
}

/**
 * Gives each duplicated wording one group. The wording with the most matches goes first and gathers them all; the next
 * best gathers those that are left; and so on. Rewordings are grouped last, so they never change another group.
 */
export function groupWordings(wordings: Iterable<Wording>): Map<Wording, Group> {
  const groupOf = new Map<Wording, Group>();
  const matched = [...wordings].filter(({ isAlone }) => !isAlone);
  for (const candidate of gatherGroups(candidatesAmong(matched, 'links'), groupOf)) adopt(candidate, groupOf);
  const left = matched.filter((wording) => !groupOf.has(wording));
  // One whose rewordings are all taken shows the best of them as a guest, which stays in its own group too.
  for (const { wording, links } of gatherGroups(candidatesAmong(left, 'rewordings'), groupOf)) {
    groupOf.set(wording, { id: '', representative: wording, variants: [links[0]] });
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
