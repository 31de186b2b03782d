/** Findings as a list to work through. Each finding is in one conflict, row or frame. */
import { isAboutOneRelease } from '../engine/conflicts/records';
import type { Finding } from '../engine/findings/finding';
import { type Group, isGroupOfTranslations, paragraphsOf } from '../engine/findings/groups';
import { comparePlaces, type Place } from '../engine/index/document';
import { finish, forEachStep, mapInSteps, type Steps } from '../engine/math/steps';
import { isFrame } from '../engine/sections/frames';
import { areSiblingEntries, areVariedItems, isGenerated, isLicence, isTestData } from '../engine/sections/intended';
import { describeRun, type Section } from '../engine/sections/section';
import { chosenRunsOf } from '../engine/sections/sections';
import { savedWordsOf, wordsOfAll } from '../engine/sections/shared-words';
import type { Workspace } from '../workspace/workspace';
import { type GroupOverview, overviewOf } from './overview';
import { type Scan } from './scan';

/** Why a row is seldom worth acting on, however many words it has. */
export type QuietReason =
  'licence' | 'generated' | 'testData' | 'releases' | 'ownSubjects' | 'siblings' | 'translation' | 'languages';

export interface SectionRow {
  kind: 'section';
  section: Section;
  findings: Finding[];
  savedWords: number;
  quiet?: QuietReason;
}

/** Its findings are those of the group that are in no section's row. */
export interface GroupRow extends GroupOverview {
  kind: 'group';
  savedWords: number;
  quiet?: QuietReason;
}

export type Row = SectionRow | GroupRow;

export interface Triage {
  /** The groups in which two places state a fact differently. */
  conflicts: GroupRow[];
  /** What merging would save most comes first, and quiet rows come after all the others. */
  rows: Row[];
  /** Sentence frames that many pages fill in. */
  frames: GroupRow[];
}

/** A row's saving takes a comparison of its texts, which is made when it is first read. */
function groupRowOf({ group, original, findings, words, hasConflict }: GroupOverview): GroupRow {
  let savedWords: number | undefined;
  return {
    kind: 'group',
    group,
    original,
    findings,
    words,
    hasConflict,
    get savedWords() {
      savedWords ??= savedWordsOfGroup(group, findings);
      return savedWords;
    },
  };
}

function savedWordsOfGroup(group: Group, findings: readonly Finding[]): number {
  const paragraphs = findings.map(({ paragraph }) => paragraph);
  const hasOtherCopy = paragraphs.length < paragraphsOf(group).length;
  return Math.round(savedWordsOf(paragraphs, group, hasOtherCopy));
}

function sectionRowOf(section: Section, findings: Finding[]): SectionRow {
  return {
    kind: 'section',
    section,
    findings,
    get savedWords() {
      return section.savedWords;
    },
  };
}

function savedWordsAtMost(row: Row): number {
  if (row.kind === 'section') return row.section.savedWordsAtMost;
  return Math.round(wordsOfAll(row.findings.map(({ paragraph }) => paragraph)));
}

/** A section of which only one group is reported, say because the others are accepted, is left to that group. */
function* sectionRowsOf(workspace: Workspace, findings: readonly Finding[]): Steps<SectionRow[]> {
  const haveSeveralGroups = (some: readonly Finding[]): boolean =>
    some.some(({ paragraph }) => workspace.view.groupOf(paragraph) !== workspace.view.groupOf(some[0].paragraph));
  if (!haveSeveralGroups(findings)) return [];
  const findingOf = new Map(findings.map((finding) => [finding.paragraph, finding]));
  const rows: SectionRow[] = [];
  const runs = yield* chosenRunsOf(workspace, workspace.isOneSided ? [...findingOf.keys()] : undefined);
  yield* forEachStep(runs, (run) => {
    const ownParagraphs = run.steps.flatMap((step) => step.ownParagraphs);
    const own = ownParagraphs.flatMap((paragraph) => findingOf.get(paragraph) ?? []);
    if (haveSeveralGroups(own)) rows.push(sectionRowOf(describeRun(run), own));
  });
  return rows;
}

export function firstPlaceOf(row: Row): Place {
  return row.kind === 'section' ? row.section.places[0] : row.original;
}

function quietReasonOf(workspace: Workspace, row: Row): QuietReason | undefined {
  if (row.kind === 'group' && isGroupOfTranslations(row.group)) return 'languages';
  const places = row.kind === 'section' ? row.section.places : paragraphsOf(row.group);
  const paragraphs = row.kind === 'section' ? row.section.steps.map((step) => step.paragraphs[0]) : [row.original];
  if (paragraphs.filter(isLicence).length > paragraphs.length / 2) return 'licence';
  if (places.filter(({ document }) => !isGenerated(document)).length <= 1) return 'generated';
  if (places.filter(({ document }) => !isTestData(document)).length <= 1) return 'testData';
  if (places.every(({ document }) => isAboutOneRelease(document.path))) return 'releases';
  if (row.savedWords === 0) return 'ownSubjects';
  if (areSiblingEntries(places) || areVariedItems(places)) return 'siblings';
  // Merging starts in the source language, and the translations follow.
  if (places.every(({ document }) => workspace.tree.sourceOf(document.path) !== undefined)) return 'translation';
  return undefined;
}

function mostSavedFirst(a: Row, b: Row): number {
  const quietLast = Number(a.quiet !== undefined) - Number(b.quiet !== undefined);
  return quietLast || b.savedWords - a.savedWords || comparePlaces(firstPlaceOf(a), firstPlaceOf(b));
}

function* inOrder<SomeRow extends Row>(workspace: Workspace, rows: readonly SomeRow[]): Steps<SomeRow[]> {
  const weighed = yield* mapInSteps(rows, (row) => ({ ...row, quiet: quietReasonOf(workspace, row) }));
  return weighed.sort(mostSavedFirst);
}

/** The first so many are those of `inOrder`. The rows that cannot be among them follow, and are not weighed. */
function* withFirstInOrder(workspace: Workspace, rows: readonly Row[], count: number): Steps<Row[]> {
  const bounded = rows.map((row) => ({ row, atMost: savedWordsAtMost(row) })).sort((a, b) => b.atMost - a.atMost);
  const likeliestFirst = bounded.map(({ row }) => row);
  for (let weighed = count; weighed < rows.length; weighed *= 2) {
    const ordered = yield* inOrder(workspace, likeliestFirst.slice(0, weighed));
    const { quiet, savedWords } = ordered[count - 1];
    if (!quiet && savedWords > bounded[weighed].atMost) return [...ordered, ...likeliestFirst.slice(weighed)];
  }
  return yield* inOrder(workspace, rows);
}

function agreeingFindingsOf(overviews: readonly GroupOverview[]): Finding[] {
  return overviews.filter(({ hasConflict }) => !hasConflict).flatMap(({ findings }) => findings);
}

/** With a limit, only so many of the rows are sure to be in order and to say whether they are quiet. */
export function* triageOf(workspace: Workspace, findings: readonly Finding[], limit = 0): Steps<Triage> {
  const overviews = yield* overviewOf(workspace, findings);
  const agreeing = agreeingFindingsOf(overviews);
  const sectionRows = yield* sectionRowsOf(workspace, agreeing);
  const inSections = new Set(sectionRows.flatMap((row) => row.findings));
  const single = agreeing.filter((finding) => !inSections.has(finding));
  const rows: Row[] = [...sectionRows];
  const frames: GroupRow[] = [];
  const singleGroups = yield* overviewOf(workspace, single);
  yield* forEachStep(singleGroups, (overview) => {
    (isFrame(overview.group) ? frames : rows).push(groupRowOf(overview));
  });
  const orderedRows = yield* limit === 0 ? inOrder(workspace, rows) : withFirstInOrder(workspace, rows, limit);
  return {
    conflicts: overviews.filter(({ hasConflict }) => hasConflict).map(groupRowOf),
    rows: orderedRows,
    frames: frames.sort(mostSavedFirst),
  };
}

/** The rows of the triage that are sections, without the work for the others. Nothing is merged with a library. */
export function sectionRowsIn({ workspace, findings }: Scan): SectionRow[] {
  if (workspace.library.length > 0) return [];
  const agreeing = agreeingFindingsOf(finish(overviewOf(workspace, findings)));
  const rows = finish(sectionRowsOf(workspace, agreeing));
  return finish(inOrder(workspace, rows));
}
