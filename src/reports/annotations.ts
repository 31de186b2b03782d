/** A scan as remarks on the lines of a repository's files, for a service that shows them there. */
import { dirname } from 'node:path';
import * as l10n from '@vscode/l10n';
import { type Problem, SEVERITIES, type Severity, severityOf } from '../config/options';
import { conflictsFirst, type Finding } from '../engine/findings/finding';
import type { Place } from '../engine/index/document';
import type { OutOfSyncCopy } from '../engine/sync/out-of-sync';
import { commonFolder, foldersUpToRepository, isRepository } from '../platform/paths';
import type { LaggingTranslation } from '../workspace/translations';
import type { Workspace } from '../workspace/workspace';
import { describeMatch, labelOf, messageOf, outOfSyncMessage, problemOf, relationOf } from './messages';
import { lagsOf, outOfSyncOf, type Scan } from './scan';
import { describeLag, lagDetails } from './translation-messages';

const MOST_RELATED = 10;

export interface Remark {
  place: Place;
  message: string;
}

export interface Annotation {
  problem: Problem;
  severity: Severity;
  /** Its words are made only if it is shown. */
  describe(): Remark & { related: Remark[] };
}

type Description = ReturnType<Annotation['describe']>;

export function descriptionOf(problem: Problem): string {
  return {
    identical: l10n.t('A paragraph is the same as another.'),
    edited: l10n.t('A paragraph is an edited copy of another.'),
    contained: l10n.t('A passage stands in another paragraph too.'),
    reworded: l10n.t('A paragraph says the same as another in other words.'),
    translated: l10n.t('A paragraph says the same as one in another language.'),
    conflict: l10n.t('Two copies disagree on a fact.'),
    outOfSync: l10n.t('A copy lacks an edit that was made to another.'),
    lagging: l10n.t('A translated page lacks something of its source.'),
  }[problem];
}

/** The top of the repository that holds what was checked, or else the working folder. */
export function rootOfAnnotations({ base, targets, library, listing, fileSystem }: Workspace): string {
  const checked = targets.filter((target) => !library.includes(target));
  const folders = checked.map((target) => (listing.folders.has(target) ? target : dirname(target)));
  // The working folder comes first, so that a submodule's files are named as its superproject has them.
  const candidates = [commonFolder([base, ...folders]), commonFolder(folders)];
  const above = candidates.flatMap((folder) => foldersUpToRepository(folder, fileSystem));
  return above.find((folder) => isRepository(folder, fileSystem)) ?? base;
}

function describeCopy(copy: OutOfSyncCopy): Description {
  const related = copy.others
    .slice(0, MOST_RELATED)
    .map((other) => ({ place: other, message: `${labelOf(other)}: ${relationOf(copy)}` }));
  return { place: copy.place, message: outOfSyncMessage(copy), related };
}

function describeFinding(finding: Finding): Description {
  const related = finding.matches.map((match) => ({
    place: match.place,
    message: describeMatch(match, finding.place),
  }));
  return { place: finding.place, message: messageOf(finding), related };
}

function describeLagging(lag: LaggingTranslation): Description {
  return { place: lag.place, message: describeLag(lag), related: lagDetails(lag).slice(0, MOST_RELATED) };
}

/** The most severe come first, since a service shows only so many. */
export function annotationsOf(scan: Scan): Annotation[] {
  const annotation = (problem: Problem, describe: Annotation['describe']): Annotation => ({
    problem,
    severity: severityOf(scan.workspace.config, problem),
    describe,
  });
  const annotations = [
    ...outOfSyncOf(scan).map((copy) => annotation('outOfSync', () => describeCopy(copy))),
    ...conflictsFirst(scan.findings).map((finding) => annotation(problemOf(finding), () => describeFinding(finding))),
    ...lagsOf(scan).map((lag) => annotation('lagging', () => describeLagging(lag))),
  ];
  return annotations.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
