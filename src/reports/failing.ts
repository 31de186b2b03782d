/** Whether a scan fails. */
import { type Problem, SEVERITIES, type Severity, severityOf } from '../config/options';
import { failsOnTranslations } from '../workspace/translations';
import { problemOf } from './messages';
import { bareRatesOf } from './report';
import { lagsOf, outOfSyncOf, type Scan } from './scan';

export interface FailingRules {
  /** The highest duplication rate that passes, as a share. */
  maxRate?: number;
  /** The least severity that fails. */
  failOn?: Severity;
}

function reachesSeverity(scan: Scan, least: Severity): boolean {
  const fails = (problem: Problem): boolean =>
    SEVERITIES.indexOf(severityOf(scan.workspace.config, problem)) <= SEVERITIES.indexOf(least);
  if (scan.findings.some((finding) => fails(problemOf(finding)))) return true;
  if (fails('outOfSync') && outOfSyncOf(scan).length > 0) return true;
  return fails('lagging') && lagsOf(scan).length > 0;
}

/** A page that lags cannot be accepted, so it fails a scan only if its severity says so, or it was asked for. */
function failsOnLags(scan: Scan): boolean {
  return scan.only ? lagsOf(scan).length > 0 : failsOnTranslations(scan.workspace);
}

export function passes(scan: Scan, { maxRate, failOn }: FailingRules): boolean {
  if (maxRate !== undefined && bareRatesOf(scan).some((rate) => rate > maxRate)) return false;
  if (failOn !== undefined) return !reachesSeverity(scan, failOn);
  if (maxRate === undefined && scan.findings.length > 0) return false;
  return outOfSyncOf(scan).length === 0 && !failsOnLags(scan);
}
